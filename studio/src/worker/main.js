// A worker of the studio. It is told what has changed in the project, and then asked one thing.

import { initSync, sample, searchWhile, swatches, Workshop } from "dryfork-studio";

/** @type {Workshop} */
let workshop;

/** @type {Record<string, Function>} */
const PICTURES = { sample, swatches };

const LOOK_UP_MS = 40;

/**
 * The page revokes this address to say that the work is not wanted. A busy worker hears no message,
 * and a static site cannot ask for the headers that shared memory needs.
 * @param {string} lifeline
 */
function holds(lifeline) {
  let asked = 0;
  return () => {
    if (performance.now() - asked < LOOK_UP_MS) return true;
    try {
      Reflect.get(self, "importScripts")(lifeline);
    } catch {
      return false;
    }
    asked = performance.now();
    return true;
  };
}

self.onmessage = ({ data: { module, lifeline, changes, method, values } }) => {
  try {
    if (module) {
      initSync({ module });
      searchWhile(holds(lifeline));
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
