// Measures the studio for `cargo xtask bench`: its download, a stroke, and an edit with the game running beside it.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "./site.js";
import { copyOf } from "./watching.js";

/** @import { Page } from "@playwright/test" */

const EDITS = 11;

/** @param {string} what @param {number} measured @param {number | undefined} most @param {string} unit */
const row = (what, measured, most, unit) =>
  console.log([what, measured, most === undefined ? "" : "<=", most ?? 0, unit].join("\t"));

/** @param {number[]} times @param {number} share */
const percentile = (times, share) =>
  times.toSorted((one, other) => one - other)[Math.floor((times.length - 1) * share)];

/** @param {Page} page @param {string} name */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page */
const judged = (page) => page.locator("#verdict[data-pending=false]").waitFor({ timeout: 300_000 });

/** @param {Page} page */
async function play(page) {
  await click(page, "Play");
  await page.waitForFunction("frames[0]?.dryfork");
}

const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);

async function newPage() {
  // The service worker would fetch all that is for later.
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
  });
  await page.addInitScript("delete window.showDirectoryPicker");
  await page.goto(`${site.url}studio/`);
  return page;
}

async function downloads() {
  let known = 0;
  const more = () => {
    const total =
      [...site.sent.values()].reduce(
        (sum, bytes) => sum + gzipSync(bytes, { level: 9 }).length,
        0,
      ) / 1000;
    const added = total - known;
    known = total;
    return added;
  };
  const page = await newPage();
  await click(page, "New game");
  await judged(page);
  row("The studio's download to a new game's verdict, gzipped", more(), 1500, "KB");
  await click(page, "Files");
  await page.locator(".cm-editor").waitFor();
  row("  and CodeMirror, when text is first shown", more(), undefined, "KB");
  await play(page);
  row("  and the players' page, at the first Play", more(), undefined, "KB");
  await page.close();
}

/** High Water, with copies of its maps added up to `count`. @param {number} count */
async function openHighWater(count) {
  const source = copyOf("scenario/high-water");
  const own = readdirSync(`${source.folder}/maps`);
  for (let number = own.length; number < count; number++) {
    const text = readFileSync(`${source.folder}/maps/${own[number % own.length]}`, "utf8");
    writeFileSync(
      `${source.folder}/maps/copy-${number}.toml`,
      text.replace(/^name = .*/m, `name = "Copy ${number}"`),
    );
    source.edit("scenario.toml", "maps = [", `maps = ["copy-${number}", `);
  }
  const page = await newPage();
  await page.getByLabel("Open a copy of a folder").setInputFiles(source.folder);
  await judged(page);
  source.remove();
  await play(page);
  return page;
}

/** From each edit's last event to the frame after the problems and the game have both followed it. @param {Page} page @param {(count: number) => Promise<void>} edit */
async function timeEdits(page, edit) {
  const times = [];
  for (let count = 0; count < EDITS; count++) {
    await page.waitForTimeout(900);
    await page.evaluate(`window.followed = new Promise((resolve) => {
      let began;
      setTimeout(resolve, 10000);
      for (const kind of ["keydown", "pointerup"]) addEventListener(kind, (event) => { began = event.timeStamp; }, { capture: true, once: true });
      const reopen = frames[0].dryforkReopen;
      frames[0].dryforkReopen = (...values) => {
        (frames[0].dryforkReopen = reopen)(...values);
        frames[0].requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
      };
    }), 0`);
    await edit(count);
    const time = Number(await page.evaluate("window.followed"));
    if (!time) throw new Error(`the game never followed edit ${count + 1}`);
    times.push(time);
  }
  return percentile(times, 0.5);
}

/** @param {Page} page @param {string} name @param {number} budget */
async function edits(page, name, budget) {
  const box = /** @type {{ x: number, y: number, width: number, height: number }} */ (
    await page.locator("#easel").boundingBox()
  );
  await click(page, "stairs");
  // Each click is a cell or more from the last, or it would change nothing.
  const paint = (/** @type {number} */ count) =>
    page.mouse.click(
      box.x + box.width / 2 + (count % 2) * 24,
      box.y + box.height / 2 + (count - 5) * 24,
    );
  row(`From a stroke to the running game, ${name}`, await timeEdits(page, paint), budget, "ms");
  await click(page, "Talk");
  await page.getByLabel("What is said").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("\nSo");
  row(
    `From a key to its problems and the game, ${name}`,
    await timeEdits(page, () => page.keyboard.press("o")),
    budget,
    "ms",
  );
}

/** From each key, typed at eight a second, to the frame that shows it. @param {Page} page */
async function typing(page) {
  await page.evaluate(`window.waits = [], addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - timeStamp))), true)`);
  const keys = [];
  for (const letter of " the water came up the street at about a walking pace".repeat(2)) {
    keys.push(page.keyboard.type(letter));
    await new Promise((resolve) => setTimeout(resolve, 125));
  }
  await Promise.all(keys);
  row(
    "From a typed key to its frame, 95th percentile",
    percentile(await page.evaluate("window.waits"), 0.95),
    50,
    "ms",
  );
}

/** Drags the brush a cell in each frame, and looks at the picture just after that frame's work. @param {Page} page */
async function strokes(page) {
  await click(page, "Maps");
  await click(page, "deep water");
  await judged(page);
  const box = /** @type {{ x: number, y: number }} */ (await page.locator("#easel").boundingBox());
  await page.mouse.move(box.x + 100, box.y + 250);
  await page.mouse.down();
  const { late, times } = await page.evaluate(async ({ x, y }) => {
    const easel = /** @type {HTMLElement} */ (document.getElementById("easel"));
    const picture = /** @type {HTMLCanvasElement} */ (easel.firstElementChild);
    const frame = () => new Promise(requestAnimationFrame);
    const result = { late: 0, times: /** @type {number[]} */ ([]) };
    for (let step = 1; step <= 20; step++) {
      const before = picture.toDataURL();
      const began = frame().then(() => performance.now());
      easel.dispatchEvent(
        new PointerEvent("pointermove", {
          pointerId: 1,
          clientX: x + 100 + step * 16,
          clientY: y + 250 + step * 16,
        }),
      );
      await frame();
      result.times.push(performance.now() - (await began));
      result.late += Number(picture.toDataURL() === before);
    }
    return result;
  }, box);
  await page.mouse.up();
  row("Strokes of 20 that are not in the next frame", late, 0, "");
  row("That frame's work, median", percentile(times, 0.5), 16, "ms");
}

try {
  await downloads();
  const page = await openHighWater(0);
  await edits(page, "High Water", 200);
  await typing(page);
  await strokes(page);
  await page.close();
  await edits(await openHighWater(40), "40 maps", 1000);
} finally {
  await browser.close();
  site.close();
}
