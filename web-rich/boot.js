// Starts the main page. The page itself is Rust; this only fetches it and hands it the scenario.

import init, * as page from "../assets-generated/page/page.js";
import { keepOffline } from "../web/offline.js";
import { fail } from "./host.js";

const PACK = new URL("../assets-generated/page/scenario.pack", import.meta.url);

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

/** @param {import("../assets-generated/page/page.js").Key} key */
function send(key) {
  try {
    return page.send(key);
  } catch (error) {
    stopIfTrapped(error);
    throw error;
  }
}

async function fetchScenario() {
  const response = await fetch(PACK);
  if (!response.ok) throw new Error(`The scenario could not be fetched (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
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
}

addEventListener("error", (event) => stopIfTrapped(event.error));
addEventListener("unhandledrejection", (event) => stopIfTrapped(event.reason));

try {
  const [{ memory }, scenario] = await Promise.all([init(), fetchScenario()]);
  page.start(scenario);
  publish(memory);
  keepOffline();
} catch (error) {
  fail("Dry Fork could not start.", error instanceof Error ? error.message : String(error));
}
