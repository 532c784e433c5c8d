// Asking the solver, which is fetched when it is first needed and runs in a worker.

/** @typedef {{ kind: "hints" | "outlook", save: Uint8Array, wasm?: ArrayBuffer, pack?: Uint8Array }} Question */

const FOLDER = "assets-generated/hints/";

/** After a failure, the story goes unguarded for this long. A hint can be asked for at once. */
const REST_MS = 30_000;

/** @type {(path: string) => string} */
let urlOf = (path) => path;
/** @type {Worker | undefined} */
let worker;
/** The worker takes one question at a time. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {{ id: string, bytes: Uint8Array } | undefined} */
let scenario;
/** @type {string | undefined} The scenario that the worker has. */
let sent;

/** @param {typeof urlOf} locate Gives the address of a file of the site. */
export function findSolverBy(locate) {
  urlOf = locate;
}

/** @param {string} id Tells one scenario from another. */
export const solverHas = (id) => scenario?.id === id;

/** @param {string} id @param {Uint8Array} pack */
export function giveSolver(id, pack) {
  // The bytes may be a view of a wasm's memory, which can move.
  scenario = { id, bytes: pack.slice() };
}

/** @param {string} name */
async function fetchPart(name) {
  const response = await fetch(urlOf(FOLDER + name));
  if (!response.ok) throw new Error(`${name} is missing.`);
  return response.arrayBuffer();
}

/** @param {Question} question @param {typeof scenario} about */
async function put(question, about) {
  if (!worker) {
    // The page fetches both, as its own requests are the ones that are sure to work offline.
    const [script, wasm] = await Promise.all(["worker.js", "hints_bg.wasm"].map(fetchPart));
    worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    [question.wasm, sent] = [wasm, undefined];
  }
  if (sent !== about?.id) [question.pack, sent] = [about?.bytes, about?.id];
  const own = worker;
  const answer = await new Promise((resolve) => {
    own.onmessage = ({ data }) => resolve(data);
    own.onerror = () => resolve(undefined);
    own.postMessage(question);
  });
  if (answer === undefined) {
    own.terminate();
    worker = undefined;
  }
  return answer;
}

/** Gives `undefined` if the solver cannot be reached. @param {Question["kind"]} kind @param {Uint8Array} save */
function ask(kind, save) {
  const [question, about] = [{ kind, save: save.slice() }, scenario];
  queue = queue.then(() => put(question, about)).catch(() => undefined);
  return queue;
}

/** No hints at all means that it could not be reached. @param {Uint8Array} save @param {(hints: unknown) => void} then */
export async function findHints(save, then) {
  then((await ask("hints", save)) ?? []);
}

/** Calls back with what the game should heed, or with no bytes. @param {Uint8Array} save @param {(outlook: Uint8Array) => void} then */
export async function findOutlook(save, then) {
  // In the studio the author is told of dead ends, and may want to walk into one.
  if ("isTrial" in self) return;
  const outlook = await ask("outlook", save);
  if (outlook instanceof Uint8Array) then(outlook);
  else setTimeout(() => then(new Uint8Array()), REST_MS);
}
