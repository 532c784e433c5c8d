// A worker with the engine in it, so that no compile or search holds up a key.

import { forWorkers } from "./engine.js";
import { changesBetween } from "./values.js";

/** @import { Workshop } from "dryfork-studio" */
/** @import { Files } from "./types.js" */

export class Stopped extends Error {}

export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** The address of an empty script. The worker gives up its search once this is revoked. */
  #lifeline = "";
  /** Those that the worker has. @type {Files} */
  #files = new Map();
  /** It answers in the order of asking. @type {{ resolve: (answer: any) => void, reject: (why: Error) => void }[]} */
  #waiting = [];

  /**
   * @param {Files | undefined} files With none, the worker keeps those that it has.
   * @param {keyof Workshop | "sample" | "swatches"} method @param {unknown[]} values
   * @returns {Promise<any>}
   */
  ask(files, method, ...values) {
    const module = this.#worker ? undefined : forWorkers.module;
    this.#worker ??= this.#start();
    const changes = changesBetween(this.#files, files ?? this.#files);
    this.#files = files ?? this.#files;
    this.#worker.postMessage({ module, lifeline: this.#lifeline, changes, method, values });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #start() {
    this.#lifeline = URL.createObjectURL(new Blob([""], { type: "text/javascript" }));
    const worker = new Worker(forWorkers.script);
    const broken = (/** @type {string} */ why) =>
      this.stop(new Error(`the engine has hit a bug of its own (${why}). Your work is safe`));
    worker.onerror = (event) => {
      event.preventDefault();
      broken(event.message);
    };
    worker.onmessage = ({ data: { answer, trouble, hasStopped } }) => {
      if (hasStopped) broken(trouble);
      else if (trouble) this.#waiting.shift()?.reject(new Error(trouble));
      else this.#waiting.shift()?.resolve(answer);
    };
    return worker;
  }

  /** Ends any work in hand. The next question starts another worker. @param {Error} why */
  stop(why = new Stopped()) {
    if (this.#waiting.length === 0 || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    URL.revokeObjectURL(this.#lifeline);
    [this.#worker, this.#files] = [undefined, new Map()];
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }
}
