// Vite's development server may copy this script into node_modules/.vite/deps/, without the wasm.

import initFrom from "./dryfork.js";

export * from "./dryfork.js";

const [modules, copy] = import.meta.url.split("/.vite/deps/");
const original = copy ? { module_or_path: `${modules}/dryfork/dryfork_bg.wasm` } : undefined;

/** @type {typeof initFrom} */
const init = (options) => initFrom(options ?? original);

export default init;
