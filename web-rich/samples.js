// Asking for samples, from a worker that is fetched at the first sound.

import { urlOf } from "./scenarios.js";

/** @typedef {{ samples: Float32Array<ArrayBuffer>, rate: number }} Samples */

/** @type {Promise<Worker> | undefined} */
let worker;
/** @type {Map<number, (answer: Samples) => void>} */
const waiting = new Map();
let asked = 0;

/** @param {string} name */
async function fetchPart(name) {
  const response = await fetch(urlOf(`assets-generated/audio/${name}`));
  if (!response.ok) throw new Error(`${name} is missing.`);
  return response.arrayBuffer();
}

async function hire() {
  const [script, wasm] = await Promise.all(["worker.js", "audio_bg.wasm"].map(fetchPart));
  const hired = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  hired.onmessage = ({ data }) => {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  hired.postMessage({ wasm, id: 0, words: "" });
  return hired;
}

/**
 * A sound by its words, or a tune's passage by its number. Without the worker there is silence.
 * @param {string} words @param {number} [number] @returns {Promise<Samples | undefined>}
 */
export async function samplesOf(words, number) {
  worker ??= hire();
  const hired = await worker.catch(() => undefined);
  if (!hired) return undefined;
  const id = ++asked;
  hired.postMessage({ id, words, number });
  return new Promise((resolve) => waiting.set(id, resolve));
}
