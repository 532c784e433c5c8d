// What the tests of the studio share.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { button, expect, test } from "./helpers.js";

export const field = (page, name) => page.getByLabel(name, { exact: true });
export const verdict = (page) => page.locator("#verdict");
export const game = (page) => page.frameLocator("#trial iframe");

export async function settled(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(verdict(page)).toHaveAttribute("data-pending", "false", { timeout: 90_000 });
}

export async function newGame(page, { isBare = false, title = "" } = {}) {
  await page.goto("studio/");
  await field(page, "Title").fill(title);
  if (isBare) await page.getByLabel("Almost nothing").check();
  await button(page, "New game").click();
  await settled(page);
}

export const goTo = (page, section) =>
  page.getByRole("navigation").getByRole("button", { name: section }).click();

/** Finds a cell as an author does: by moving the pointer, and reading what is said to be under it. */
export async function pointOf(page, [x, y]) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const box = await page.locator("#easel").boundingBox();
  const side = await page
    .locator("#easel .picture")
    .evaluate((it) => (16 * Number.parseFloat(it.style.width)) / it.width);
  const middle = [box.x + box.width / 2 + 3, box.y + box.height / 2 + 3];
  await page.mouse.move(...middle);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const [, ...under] = (await page.locator("#under-cursor").textContent()).match(/(\d+), (\d+)$/);
  return [middle[0] + (x - under[0]) * side, middle[1] + (y - under[1]) * side];
}

export const clickCell = async (page, cell) => page.mouse.click(...(await pointOf(page, cell)));

export async function drag(page, from, to) {
  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 3 });
  await page.mouse.up();
}

export async function place(page, thing, cell) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await button(page, "Things").click();
  await button(page, thing).click();
  await clickCell(page, cell);
}

/** Answers the dialog that asks for a name. */
export async function name(page, text) {
  await page.getByRole("dialog").getByLabel("Name").fill(text);
  await page.keyboard.press("Enter");
}

/** Gives the path of the file. */
export async function exported(page, way) {
  await button(page, "Export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 60_000 }),
    page.getByRole("button", { name: way }).click(),
  ]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  await button(page, "Close").click();
  return path;
}

/** Gives the folder. */
export function unzip(zip) {
  const folder = `${zip}-${Math.random().toString(36).slice(2)}`;
  execFileSync(process.env.UNZIP_PROGRAM ?? "unzip", ["-q", zip, "-d", folder]);
  return folder;
}

export const sourceOf = async (page, file) =>
  readFileSync(`${unzip(await exported(page, "Source zip"))}/${file}`, "utf8");

export async function openFile(page, file) {
  await goTo(page, "Files");
  await button(page, file).click();
  await field(page, file).click();
}

/** The state of the game beside the work. */
export const trial = (page) =>
  page.evaluate(() => document.querySelector("#trial iframe")?.contentWindow.dryfork?.state());

export async function play(page) {
  await button(page, "Play").click();
  await expect.poll(() => trial(page), { timeout: 60_000 }).toBeTruthy();
}
