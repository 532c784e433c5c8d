// A worker of the studio. It is told what has changed in the project, and then asked one thing.

import { initSync, sample, swatches, Workshop } from "dryfork-studio";

/** @type {Workshop} */
let workshop;

/** @type {Record<string, Function>} */
const PICTURES = { sample, swatches };

self.onmessage = ({ data: { module, changes, method, values } }) => {
  try {
    if (module) {
      initSync({ module });
      workshop = new Workshop();
    }
    workshop.update(changes);
    const work = PICTURES[method] ?? Reflect.get(workshop, method);
    self.postMessage({ answer: work.apply(workshop, values) });
  } catch (error) {
    const hasStopped = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    self.postMessage({
      trouble: error instanceof Error ? error.message : String(error),
      hasStopped,
    });
  }
};
