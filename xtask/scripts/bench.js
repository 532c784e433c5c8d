// Measures the driver and the pages for `cargo xtask bench`, and prints one row for each budget.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import init, { Driver } from "../../assets-generated/driver/dryfork.js";
import { launchOptions, readSiteFile, serveSite } from "./site.js";

/** @import { BrowserContextOptions, Page } from "@playwright/test" */

/**
 * What the main page offers as `window.dryfork`.
 * @typedef {object} Hooks
 * @property {(key: string) => unknown} send
 * @property {(count: number) => void} seek
 * @property {() => { steps: number }} state
 * @property {() => { ready: number, memory: number, draws: number[], autosaves: number[], seeks: number[] }} timings
 */

const LONG_GAME = 100_000;

/** 9 Mbit/s, in bytes, with 60 ms of latency. */
const SLOW_LINE = {
  offline: false,
  latency: 60,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: -1,
};

/**
 * @param {string} what @param {number} measured
 * @param {"<=" | ">=" | ""} sign With none, the figure is only shown. @param {number} limit
 */
function row(what, measured, sign, limit, unit = "") {
  if (!Number.isFinite(measured)) throw new Error(`Nothing was measured for: ${what}`);
  console.log([what, measured, sign, limit, unit].join("\t"));
}

/** @param {number[]} samples @param {number} share */
const percentile = (samples, share) =>
  samples.toSorted((one, other) => one - other)[Math.floor(samples.length * share)];

await init({ module_or_path: await readSiteFile("assets-generated/driver/dryfork_bg.wasm") });
const walkthrough = new Driver().walkthrough();
const KEYS = walkthrough.game().keys();

function sendRate() {
  const GAMES = 100;
  const start = performance.now();
  for (let count = 0; count < GAMES; count++) {
    const game = new Driver();
    for (const key of KEYS) game.send(key);
    game.free();
  }
  return ((GAMES * KEYS.length) / (performance.now() - start)) * 1000;
}

row(
  "`Driver.send` calls a second, in Node",
  percentile(Array.from({ length: 9 }, sendRate), 0.5),
  ">=",
  200_000,
);

const site = await serveSite();
const browser = await chromium.launch(launchOptions);

/** @param {Page} page */
async function hooksOf(page) {
  const handle = await page.waitForFunction(() => Reflect.get(window, "dryfork"));
  return /** @type {import("@playwright/test").JSHandle<Hooks>} */ (handle);
}

/**
 * Opens an address as a first visit does.
 * @template T @param {string | undefined} address @param {(page: Page) => Promise<T>} measure
 * @param {BrowserContextOptions} [options]
 */
async function visit(address, measure, options) {
  const viewport = { width: 1280, height: 720 };
  const context = await browser.newContext({ viewport, serviceWorkers: "block", ...options });
  const page = await context.newPage();
  if (address !== undefined) await page.goto(site.url + address);
  const result = await measure(page);
  await context.close();
  return result;
}

/** @param {Page} page */
const timings = async (page) => (await hooksOf(page)).evaluate((hooks) => hooks.timings());

/** Every file that the browser asks for, each gzipped by itself. @param {string} address */
function kilobytes(address) {
  site.sent.clear();
  return visit(`${address}?new`, async (page) => {
    await hooksOf(page);
    await page.waitForLoadState("networkidle");
    return gzippedKilobytes([...site.sent.values()]);
  });
}

/** @param {Buffer[]} files */
const gzippedKilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;

/** When the page first paints, which is its title, and when it first takes keys. @param {string} address */
function onSlowLine(address) {
  return visit(undefined, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_LINE);
    await page.goto(site.url + address);
    await page.locator("#game:not([data-view=loading])").waitFor();
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
    const painted = await page.evaluate(
      () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
    );
    return { painted, ready: address ? (await timings(page)).ready : Number.NaN };
  });
}

/** @param {() => Promise<number>} measure */
async function medianOfFive(measure) {
  const samples = [];
  for (let count = 0; count < 5; count++) samples.push(await measure());
  return percentile(samples, 0.5);
}

/** @param {Page} page */
async function drawTime(page) {
  await hooksOf(page);
  // The first frames of a scene paint its ground, and are counted like any other.
  await page.waitForTimeout(15_000);
  return percentile((await timings(page)).draws, 0.95);
}

/** With no motion, nothing but a key changes the picture. @param {Page} page */
async function framesToPicture(page) {
  return (await hooksOf(page)).evaluate(async (hooks) => {
    const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const picture = () => document.querySelector("canvas")?.toDataURL();
    hooks.send("UP");
    let most = 0;
    for (const key of ["ArrowUp", "ArrowDown", "ArrowUp", "ArrowDown"]) {
      await new Promise((done) => setTimeout(done, 500));
      const before = picture();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      document.body.dispatchEvent(new KeyboardEvent("keyup", { key, bubbles: true }));
      let frames = 0;
      do await nextFrame();
      while (++frames < 60 && picture() === before);
      most = Math.max(most, frames);
    }
    return most;
  });
}

/** The memory after each replay, drawn at every fourth key. @param {Page} page */
async function memoryOverReplays(page) {
  return (await hooksOf(page)).evaluate(async (hooks, length) => {
    const sizes = [];
    for (let replay = 0; replay < 10; replay++) {
      for (let count = 0; count <= length; count++) {
        hooks.seek(count);
        if (count % 4 === 0) await new Promise(requestAnimationFrame);
      }
      sizes.push(hooks.timings().memory / 1e6);
    }
    return sizes;
  }, KEYS.length);
}

/** Half the walkthrough, and then a great deal of pacing up and down. @param {Page} page */
async function longGame(page) {
  const game = new Driver();
  const opening = KEYS.slice(0, walkthrough.keysToStep(200));
  const back =
    opening.at(-1) === "UP" || opening.at(-1) === "DOWN" ? ["UP", "DOWN"] : ["LEFT", "RIGHT"];
  if (back[0] === opening.at(-1)) back.reverse();
  for (let count = 0; count < LONG_GAME; count++) {
    game.send(opening[count] ?? back[(count - opening.length) % 2]);
  }
  const buffer = Buffer.from(game.save());
  await page.getByRole("button", { name: "New game" }).waitFor();
  await page.setInputFiles("#import-save", { name: "long.sav", mimeType: "", buffer });
  return (await hooksOf(page)).evaluate(
    async (hooks, [length, steps]) => {
      if (hooks.state().steps !== steps) throw new Error("The long game did not open.");
      for (let count = 0; count < 40; count++) {
        hooks.send("R");
        await new Promise((done) => setTimeout(done, 50));
      }
      for (let count = 0; count < 40; count++) hooks.seek((count * 61_813) % length);
      return hooks.timings();
    },
    [LONG_GAME, game.state().steps],
  );
}

/** Draws a round, and then the next one's intents. @param {Page} page */
async function largestFight(page) {
  const hooks = await hooksOf(page);
  await page.keyboard.press("Enter");
  await hooks.evaluate((hooks) => ["RIGHT", "RIGHT", "RIGHT", "RIGHT", "A"].map(hooks.send));
  const time = await drawTime(page);
  await page.getByText("Round 2. What does").first().waitFor();
  return time;
}

/** How long each key of High Water takes, one to a frame, while the solver looks ahead. @param {Page} page */
async function keysBesideTheSearch(page) {
  const scenario = await readSiteFile("assets-generated/scenarios/high-water.pack");
  const keys = new Driver({ scenario }).walkthrough().game().keys().slice(0, 600);
  return (await hooksOf(page)).evaluate(async (hooks, keys) => {
    const times = [];
    for (const key of keys) {
      const start = performance.now();
      hooks.send(key);
      times.push(performance.now() - start);
      await new Promise(requestAnimationFrame);
    }
    return times;
  }, keys);
}

/** The longest wait between two frames while the worker is fetched and makes a theme and an air. @param {Page} page */
async function framesBesideMusic(page) {
  await hooksOf(page);
  await page.waitForTimeout(2000);
  const watching = page.evaluate(async () => {
    let [longest, heard] = [0, 0];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...values) {
      heard = Math.max(heard, this.buffer?.duration ?? 0);
      start.apply(this, values);
    };
    const next = () => /** @type {Promise<number>} */ (new Promise(requestAnimationFrame));
    // The browser's own start of its audio comes with the gesture, before any music is made.
    await new Promise((done) => addEventListener("keyup", done));
    for (let [last, count] = [await next(), 0]; count < 300; count++) {
      const now = await next();
      [longest, last] = [Math.max(longest, now - last), now];
    }
    return heard > 20 ? Math.round(longest / (1000 / 60)) - 1 : Number.NaN;
  });
  await page.waitForTimeout(200);
  await page.keyboard.press("Enter");
  return watching;
}

try {
  row("All that the classic page downloads, gzipped", await kilobytes("web/"), "<=", 300, "KB");
  row("All that the main page downloads, gzipped", await kilobytes(""), "<=", 500, "KB");
  const solver = ["worker.js", "hints_bg.wasm"].map((file) =>
    readSiteFile(`assets-generated/hints/${file}`),
  );
  row("The solver, which follows it", gzippedKilobytes(await Promise.all(solver)), "", 0, "KB");

  const onLoopback = await medianOfFive(async () => (await visit("?new", timings)).ready);
  row("From the address to a game that takes keys", onLoopback, "<=", 500, "ms");
  site.gzipped = new Map();
  await onSlowLine("?new");
  const ready = await medianOfFive(async () => (await onSlowLine("?new")).ready);
  row("The same at 9 Mbit/s with 60 ms of latency", ready, "<=", 1500, "ms");
  const second = await medianOfFive(
    async () => (await onSlowLine("?adventure=high-water&new")).ready,
  );
  row("High Water, with nothing cached, on that line", second, "<=", 2000, "ms");
  const painted = await medianOfFive(async () => (await onSlowLine("")).painted);
  row("The title is on screen, on that line", painted, "<=", 500, "ms");
  site.gzipped = undefined;

  for (const [scene, step] of Object.entries({ "at night": 213, "in a fight": 259 })) {
    const time = await visit(`?replay=walkthrough&step=${step}`, drawTime);
    row(`Drawing a frame ${scene}, 95th percentile`, time, "<=", 4, "ms");
  }
  const frames = await visit("?new", framesToPicture, { reducedMotion: "reduce" });
  row("From a key to the picture", frames, "<=", 1, "frame");

  const memory = await visit("?replay=walkthrough&step=0", memoryOverReplays);
  row("Wasm memory after ten replays", memory[9], "<=", 64, "MB");
  row("Its growth over the last five", memory[9] - memory[4], "<=", 0, "MB");

  const { autosaves, seeks } = await visit("", longGame);
  row("An autosave in a game of 100,000 keys, median", percentile(autosaves, 0.5), "<=", 2, "ms");
  row("Seeking in that game, the slowest of 40", Math.max(...seeks), "<=", 50, "ms");

  const times = await visit("?adventure=high-water&new", keysBesideTheSearch);
  row("A key while dead ends are sought, 99th percentile", percentile(times, 0.99), "<=", 16, "ms");

  row(
    "Frames dropped in a row while music is made",
    await medianOfFive(() => visit("?new", framesBesideMusic)),
    "<=",
    0,
  );

  const [fight, pictures] = process.argv.slice(2).map((path) => readFileSync(path));
  site.replaced.set("assets-generated/page/scenario.pack", pictures);
  const opened = await medianOfFive(async () => (await visit("?new", timings)).ready);
  row("Opening a pack of 500 pictures", opened, "<=", 1000, "ms");
  row(
    "Drawing 200 of them at night, 95th percentile",
    await visit("?new", drawTime),
    "<=",
    4,
    "ms",
  );
  site.replaced.set("assets-generated/page/scenario.pack", fight);
  row(
    "Drawing the largest tactical fight, 95th percentile",
    await visit("?new", largestFight),
    "<=",
    4,
    "ms",
  );
} finally {
  await browser.close();
  site.close();
}
