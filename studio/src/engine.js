// Fetches the engine, once for the page and all of its workers, and other files of the site.

import init, { vocabulary } from "dryfork-studio";

/** @import { Bytes, Files, Vocabulary } from "./types.js" */

const FOLDER = "assets-generated/studio/";

/** @type {Vocabulary} */
export let words;
/** @type {{ module: WebAssembly.Module, script: string }} */
export let forWorkers;

/** @param {string} path From the site's root. */
export const urlOf = (path) => new URL(`../${path}`, location.href).href;

/** @param {string} path @returns {Promise<Bytes>} */
export async function fetchFile(path) {
  const response = await fetch(urlOf(path)).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be fetched. It may need a network.`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadEngine() {
  // The page fetches the workers' script too, as its own requests are the ones that work offline.
  const [wasm, script] = await Promise.all(
    ["engine_bg.wasm", "worker.js"].map((name) => fetchFile(FOLDER + name)),
  );
  const module = await WebAssembly.compile(wasm);
  await init({ module_or_path: module });
  words = JSON.parse(vocabulary());
  forWorkers = {
    module,
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  };
}

/** @type {Files | undefined} */
let player;

/** The files of the main page. They are fetched when a game is first played or published. */
export async function playerFiles() {
  const fetched = async (/** @type {string} */ path) =>
    /** @type {const} */ ([path, await fetchFile(path)]);
  player ??= new Map(await Promise.all(words.site.map(fetched)));
  return player;
}
