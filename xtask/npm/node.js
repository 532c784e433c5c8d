// Node cannot fetch a file, so there `init()` reads the wasm from the disk.

import { readFile } from "node:fs/promises";
import initFrom from "./dryfork.js";

export * from "./dryfork.js";

/** @type {typeof initFrom} */
const init = (options) =>
  initFrom(options ?? { module_or_path: readFile(new URL("dryfork_bg.wasm", import.meta.url)) });

export default init;
