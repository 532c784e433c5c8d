// Starts the main page. The page itself is Rust; this only fetches it and hands it files.
// `cargo xtask build page` joins it with what it imports, once for each build of the wasm.

import init, * as page from "dryfork-page";
import { keepOffline } from "../web/offline.js";
import { fail } from "./host.js";
import {
  chosenPack,
  embedded,
  fallbackPack,
  isPack,
  openPack,
  scenarioAddress,
} from "./scenarios.js";

/** @import { Key } from "dryfork-page" */

/** Past any pack or save that the engine opens. See docs/limits.md. */
const LARGEST_FILE = 80 << 20;

const wasm = embedded?.["assets-generated/page-full/page_bg.wasm"];

const READING_METHODS = /** @type {const} */ ([
  "state",
  "mapWindow",
  "party",
  "combat",
  "choices",
  "textFrame",
  "save",
]);

/** A panic in the wasm arrives as a trap. @param {unknown} error */
function stopIfTrapped(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    fail("Dry Fork has hit a bug of its own, and has stopped.", error.message);
  }
}

/** @param {Key} key */
function send(key) {
  try {
    return page.send(key);
  } catch (error) {
    stopIfTrapped(error);
    throw error;
  }
}

/** @param {unknown} error */
const inWords = (error) => (error instanceof Error ? error.message : String(error));

/** @param {File} file */
const bytesOf = async (file) => new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer());

/** @param {Promise<File>} pack */
async function start(pack) {
  const file = await pack;
  page.start(file.name, await bytesOf(file));
}

/** Opens a pack or a save. @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  try {
    if (await isPack(file)) await openPack(file.size > LARGEST_FILE ? tooLarge(file) : file);
    else page.openSave(file.name, await bytesOf(file));
  } catch (error) {
    stopIfTrapped(error);
    page.tell(inWords(error));
  }
}

/** @param {File} file @returns {never} */
function tooLarge({ name }) {
  throw new Error(`${name} is too large to be a scenario pack.`);
}

function listenForFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  const picker = /** @type {HTMLInputElement} */ (document.getElementById("import-save"));
  picker.addEventListener("change", async () => {
    await open(picker.files?.[0]);
    picker.value = "";
  });
}

/** Makes `window.dryfork`, which is there whenever a game is on screen. @param {WebAssembly.Memory} memory */
function publish(memory) {
  const readers = READING_METHODS.map((name) => [
    name,
    /** @param {unknown[]} values */
    (...values) => {
      const driver = page.driver();
      try {
        return Reflect.apply(driver[name], driver, values);
      } finally {
        driver.free();
      }
    },
  ]);
  const dryfork = {
    ...Object.fromEntries(readers),
    send,
    seek: page.seek,
    timings: () => ({ ...page.timings(), memory: memory.buffer.byteLength }),
  };
  Object.defineProperty(window, "dryfork", { get: () => (page.isPlaying() ? dryfork : undefined) });
  // For `dryfork serve --watch`.
  Reflect.set(window, "dryforkReopen", page.reopen);
}

addEventListener("error", (event) => stopIfTrapped(event.error));
addEventListener("unhandledrejection", (event) => stopIfTrapped(event.reason));

try {
  const pack = chosenPack();
  pack.catch(() => {}); // It is awaited once the wasm is ready.
  const { memory } = await init(wasm && { module_or_path: wasm });
  await start(pack).catch(async (error) => {
    await start(fallbackPack());
    page.tell(inWords(error));
  });
  publish(memory);
  listenForFiles();
  if (!embedded) keepOffline([scenarioAddress(), "web/"], "sw.js");
} catch (error) {
  fail("Dry Fork could not start.", inWords(error));
}
