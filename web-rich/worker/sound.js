// Makes music and sounds in a worker, so that none of it holds up a frame. The build joins this to
// the module's glue as a plain script, which a page can start even when it is one file on a disk.

import init, { passage, rate, sound } from "dryfork-audio";

/** @type {Promise<unknown> | undefined} */
let ready;

/** @param {MessageEvent<{ wasm?: ArrayBuffer, id: number, words: string, number?: number }>} event */
self.onmessage = async ({ data: { wasm, id, words, number } }) => {
  if (wasm) ready = init({ module_or_path: wasm });
  await ready;
  const samples = number === undefined ? sound(words) : passage(words, number);
  self.postMessage({ id, samples, rate: rate() }, { transfer: [samples.buffer] });
};
