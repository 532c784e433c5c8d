// The arena's results page.

import { readSiteFile } from "../../xtask/scripts/site.js";
import { button, expect, expectAccessible, test } from "./helpers.js";

const published = async () => JSON.parse(await readSiteFile("results/published.json"));

const openFile = (page, name, text) =>
  page.locator("#file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(text) });

async function watchFirstRow(page) {
  await page.locator("summary", { hasText: "valid pass" }).first().click();
  await page.getByRole("button", { name: /^Watch .* repetition 1$/ }).click();
}

test("the published run shows its exact frames, one after another", async ({ page }) => {
  const { cohorts } = await published();
  const { frames, pictures } = cohorts[0].cells[0].rows[0].replay;
  await page.goto("results/");
  await expect(page.locator(".cohort")).toHaveCount(cohorts.length);
  await expect(page.getByRole("button", { name: "reference run: walkthrough" })).toHaveCount(
    cohorts.length,
  );
  await expectAccessible(page);

  await watchFirstRow(page);
  const shown = () => page.locator("#text-frame").textContent();
  expect(await shown()).toBe(frames[0].text);
  for (const name of ["Next", "Next", "Previous"]) await button(page, name).click();
  expect(await shown()).toBe(frames[1].text);
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Turn 1 of");
  await expect(page.getByRole("dialog").getByRole("img")).toHaveCount(pictures.length);
  await expectAccessible(page);
});

/** The text frame at the end of the replay that the main page has open. */
async function lastFrameInTheGame(page) {
  await page.locator("#scrubber").press("End");
  return page.evaluate(() => window.dryfork.textFrame());
}

test("a published episode opens as a replay in the game", async ({ page }) => {
  const { frames } = (await published()).cohorts[0].cells[0].rows[0].replay;
  await page.goto("results/");
  await expect(page.getByText("replies held to the valid keys").first()).toBeVisible();
  await page.locator("summary", { hasText: "valid pass" }).first().click();
  await page.getByRole("link", { name: /^Replay in the game.* repetition 1$/ }).click();
  await expect.poll(() => lastFrameInTheGame(page)).toBe(frames.at(-1).text);
});

test("so does one in a generated world, which the export brings with it", async ({ page }) => {
  const text = await readSiteFile("tests/samples/arena-export-2.json");
  const { frames } = JSON.parse(text).cohorts[0].references[0].replay;
  await page.goto("results/");
  await openFile(page, "mine.json", text);
  await button(page, "Replay in the game: solver").click();
  await expect.poll(() => lastFrameInTheGame(page)).toBe(frames.at(-1).text);
});

test("an export from before there were links still opens", async ({ page }) => {
  await page.goto("results/");
  await openFile(page, "old.json", await readSiteFile("tests/samples/arena-export-1.json"));
  await expect(page.locator("#status")).toContainText("old.json, from engine 0.1.0: 0 valid pass");
  await expect(page.getByText("Replay in the game")).toHaveCount(0);
});

test("with nothing published it says so, and opens a local export whose words stay text", async ({
  page,
  site,
}) => {
  const matrix = await published();
  const { replay } = matrix.cohorts[0].cells[0].rows[0];
  replay.frames[1].words = "<img src=x><b>UP</b>";
  replay.pictures = [{ turn: 0, png: `${site.url}beacon.png` }];
  site.replaced.set("results/published.json", null);
  await page.goto("results/");
  await expect(page.locator("#status")).toContainText("No results are published");

  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await openFile(page, "mine.json", `\uFEFF${JSON.stringify(matrix)}`);
  await watchFirstRow(page);
  await button(page, "Next").click();
  await expect(page.locator("#words")).toHaveText("The model said: <img src=x><b>UP</b>");
  expect(asked).toEqual([]);
});

test("a file that is no export is named, and the page keeps what it had", async ({ page }) => {
  await page.goto("results/");
  await expect(page.locator(".cohort").first()).toBeVisible();
  for (const [index, text] of ["{", "null", '{"format":"model-harness-matrix-v1"}'].entries()) {
    await openFile(page, `bad-${index}.json`, text);
    await expect(page.locator("#status")).toContainText(`bad-${index}.json cannot be shown`);
    await expect(page.locator(".cohort").first()).toBeVisible();
  }
});

test("a file that is not JSON is said to be so, in plain words", async ({ page }) => {
  await page.goto("results/");
  await expect(page.locator(".cohort").first()).toBeVisible();
  await openFile(page, "run.toml", "tasks = []");
  await expect(page.locator("#status")).toContainText("run.toml cannot be shown: it is not JSON");
  await expect(page.locator("#status")).not.toContainText("token");
});

test("a turn with no key says why, and no interval passes its budget", async ({ page }) => {
  const matrix = await published();
  const [{ budgets, cells }] = matrix.cohorts;
  Object.assign(budgets, { output_tokens: 640, actions: 20 });
  cells[0].dimensions.output_tokens = { mean: 498, interval: [11, 2000] };
  cells[0].dimensions.wasted_actions = { mean: 19, interval: [12, 26] };
  Object.assign(cells[0].rows[0].replay.frames[1], { key: null, unusable: "no_key" });
  await page.goto("results/");
  await openFile(page, "mine.json", JSON.stringify(matrix));
  await expect(page.locator("#status")).toContainText("mine.json");
  for (const interval of ["11–640", "12–20"])
    await expect(page.getByText(interval, { exact: true })).toBeVisible();
  await watchFirstRow(page);
  await button(page, "Next").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(
    ": the reply was not one key.",
  );
});
