// Starts the main page. The page itself is Rust; this only fetches it and hands it files.
// `cargo xtask build page` joins it with what it imports.

import init, * as page from "dryfork-page";
import { setAddress, watchBack } from "../web/back.js";
import { watchGamepads } from "../web/gamepad.js";
import { dropSecondClicks } from "../web/gestures.js";
import { keepOffline } from "../web/offline.js";
import { crash, fail } from "./host.js";
import { markOverflow, scrollByArrow } from "./layout.js";
import {
  adoptPack,
  chosenPack,
  embedded,
  fallbackPack,
  isPack,
  scenarioAddress,
  watchShelf,
} from "./scenarios.js";

/** @import { Key } from "dryfork-page" */

/** Past any pack or save that the engine opens. See docs/limits.md. */
const LARGEST_FILE = 80 << 20;

const wasm = embedded?.["assets-generated/page/page_bg.wasm"];

const READING_METHODS = /** @type {const} */ ([
  "state",
  "mapWindow",
  "party",
  "combat",
  "choices",
  "textFrame",
  "save",
]);

/** A panic has spoken for itself by now, but any other trap has not. @param {unknown} error */
function stopIfTrapped(error) {
  if (error instanceof WebAssembly.RuntimeError) crash(error.message);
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

/** @param {Promise<{ file: string, bytes: Uint8Array }>} pack */
async function start(pack) {
  const { file, bytes } = await pack;
  page.start(file, bytes);
}

/** @param {File} file */
async function openPack(file) {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is too large to be a scenario pack.`);
  const bytes = await bytesOf(file);
  const isKept = await adoptPack(file.name, bytes, page.describePack);
  // A link that was waiting for its pack opens now.
  setAddress(scenarioAddress() + (page.isPlaying() ? "" : location.hash));
  page.reopen(bytes);
  page.followAddress();
  if (!isKept) page.tell("This browser's storage will not hold the pack. Open it again next time.");
}

/** Opens a pack or a save. @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  try {
    if (await isPack(file)) await openPack(file);
    else page.openSave(file.name, await bytesOf(file));
  } catch (error) {
    stopIfTrapped(error);
    page.tell(inWords(error));
  }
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

async function boot() {
  const { memory } = await init(wasm && { module_or_path: wasm });
  await start(chosenPack(page.describePack)).catch(async (error) => {
    await start(fallbackPack());
    page.tell(inWords(error));
  });
  publish(memory);
  listenForFiles();
  dropSecondClicks();
  watchBack(page.closeWhatIsOpen);
  watchGamepads(page.isWalking);
  addEventListener("scroll", markOverflow, true);
  addEventListener("click", scrollByArrow, true);
  watchShelf(page.describePack, page.refresh);
  if (!embedded) keepOffline("sw.js");
}

if (!("unsupported" in document.documentElement.dataset)) {
  boot().catch((error) => fail("The game could not start.", inWords(error)));
}
