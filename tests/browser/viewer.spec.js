// The data viewer.

import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { dropOn } from "../../xtask/scripts/site.js";
import { PROGRAM } from "../../xtask/scripts/watching.js";
import { button, expect, expectAccessible, PHONE, test } from "./helpers.js";

function compiled(source, folder) {
  const path = fileURLToPath(new URL(`../../${source}`, import.meta.url));
  execFileSync(PROGRAM, ["compile", path, "--out", folder]);
  return folder;
}

async function openViewer(page) {
  await page.goto("viewer/");
  await expect(page.locator("h1")).toContainText("Dry Fork");
}

async function clickCell(page, x, y, size) {
  const { width } = await page.locator("#chart").boundingBox();
  const [across, down] = [x, y].map((cell) => ((cell + 0.5) * width) / size);
  await page.locator("#chart").click({ position: { x: across, y: down } });
}

test("it opens on Dry Fork, and every view has something in it", async ({ page }) => {
  await openViewer(page);
  await page.getByRole("combobox", { name: "Map" }).selectOption("1: Saltwell");
  await clickCell(page, 6, 5, 32);
  await expect(page.locator("#cell")).toContainText("Saltwell Dry Goods");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#cell")).toContainText("at 6, 6");
  await expectAccessible(page);

  const words = { Strings: "Text", Party: "Hessa Brand", Shops: "Hide vest", Files: "GAME1" };
  for (const [view, expected] of Object.entries(words)) {
    await button(page, view).click();
    await expect(page.locator("#view")).toContainText(expected);
    await expectAccessible(page);
  }
  for (const view of ["Pictures", "Animations"]) {
    await button(page, view).click();
    await expect(page.locator("#view img").first()).not.toHaveJSProperty("naturalWidth", 0);
  }
});

test("a dropped folder opens, in any letter case, and nothing is sent", async ({ page }, info) => {
  const folder = compiled("scenario/high-water", info.outputPath("data"));
  renameSync(join(folder, "GAME1"), join(folder, "game1"));
  writeFileSync(join(folder, "notes.txt"), "stray");
  await openViewer(page);
  const asked = [];
  page.on("request", (request) => request.url().startsWith("blob:") || asked.push(request.url()));
  await dropOn(page, folder);
  await expect(page.locator("h1")).toContainText("High Water");
  await expect(page.locator("#status")).toHaveText("No damage.");
  await clickCell(page, 16, 37, 64);
  await button(page, "Go to Tolerable").click();
  await clickCell(page, 13, 18, 32);
  await expect(page.locator("#cell")).toContainText("Was there something?");
  expect(asked).toEqual([]);
});

test("a picked folder says what is damaged, and one with no data changes nothing", async ({
  page,
}, info) => {
  const folder = compiled("tests/samples/source-1", info.outputPath("data"));
  truncateSync(join(folder, "TITLE.PIC"), 100);
  await openViewer(page);
  await page.locator("#folder").setInputFiles(folder);
  await expect(page.locator("#status")).toContainText("Damage in");
  await button(page, "Files").click();
  await expect(page.getByRole("row", { name: "damage TITLE.PIC" }).first()).toBeVisible();

  mkdirSync(info.outputPath("other"));
  writeFileSync(info.outputPath("other/notes.txt"), "stray");
  await dropOn(page, info.outputPath("other"));
  await expect(page.locator("#status")).toContainText("no data files");
  await expect(page.locator("#view")).toContainText("GAME1");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no view is wider than the screen", async ({ page }) => {
    await openViewer(page);
    for (const tab of await page.locator("#tabs button").all()) {
      await tab.tap();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
});

test("a search says when it finds nothing, and choosing a table ends it", async ({ page }) => {
  await openViewer(page);
  await button(page, "Strings").click();
  const [search, view] = [page.getByRole("searchbox"), page.locator("#view")];
  await search.fill("xyzzy");
  await expect(view.getByRole("status")).toHaveText("No string has “xyzzy” in it.");
  await expect(view.getByRole("table")).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole("combobox", { name: "Table" }).selectOption("Paragraphs");
  await expect(search).toHaveValue("");
  await expect(view.getByRole("cell").first()).toHaveText("Paragraphs");
});
