// The solver in a worker, so that no search holds up a step or a frame. The build joins this to the
// solver's glue as a plain script, which a page can start even when it is one file on a disk.

import init, { Solver } from "dryfork-hints";

/** @import { Question } from "../solver.js" */

/** @type {Promise<unknown> | undefined} */
let ready;
/** @type {Solver | undefined} */
let solver;

/** @param {MessageEvent<Question>} event */
self.onmessage = async ({ data: { wasm, pack, kind, save } }) => {
  try {
    if (wasm) ready = init({ module_or_path: wasm });
    await ready;
    if (pack) {
      solver?.free();
      solver = undefined;
      solver = new Solver(pack);
    }
    self.postMessage(solver?.[kind](save));
  } catch {
    self.postMessage(undefined);
  }
};
