// No work is lost in the studio: to a reload, another tab, full storage, a broken project or a change on disk.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { copyOf, serve } from "../../xtask/scripts/watching.js";
import { button, expect, test } from "./helpers.js";
import {
  exported,
  field,
  goTo,
  newGame,
  openFile,
  play,
  settled,
  sourceOf,
  unzip,
  verdict,
} from "./studio-helpers.js";

async function kept(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(page.locator("#home")).toHaveAttribute("data-safe", "true");
}

async function retitle(page, title) {
  await goTo(page, "Game");
  await field(page, "Title").fill(title);
}

/** While it is full, each write fails as a browser's does. */
const fillStorage = (page, isFull) =>
  page.evaluate((isFull) => {
    window.realPut ??= IDBObjectStore.prototype.put;
    const refuse = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = isFull ? refuse : window.realPut;
  }, isFull);

test("work outlasts its tab, goes back to an earlier version, and opens with no network", async ({
  page,
  context,
  site,
}) => {
  await newGame(page);
  await retitle(page, "Second");
  await field(page, "By").fill("Me");
  await kept(page);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 60_000 });
  const address = page.url();
  await page.close();

  site.isReachable = false;
  const later = await context.newPage();
  await later.goto(address);
  await expect(later.getByRole("heading", { name: "Second" })).toBeVisible();
  await button(later, "Earlier versions").click();
  await expect(later.getByRole("dialog")).toContainText("lives in this browser");
  await later.getByRole("button", { name: "Go back to before" }).last().click();
  await expect(later.getByRole("heading", { name: "My Game" })).toBeVisible();
  await button(later, "Undo").click();
  await expect(later.getByRole("heading", { name: "Second" })).toBeVisible();
  await settled(later);
  await play(later);
  expect(readFileSync(await exported(later, "Web page"), "utf8")).toContain(
    "<title>Second</title>",
  );
});

test("two tabs follow each other, and full storage loses nothing of either", async ({
  page,
  context,
}) => {
  await newGame(page);
  await kept(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await retitle(other, "Theirs");
  await expect(page.getByRole("heading", { name: "Theirs" })).toBeVisible();

  await fillStorage(page, true);
  await retitle(page, "Mine");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await sourceOf(page, "scenario.toml")).toContain('title = "Mine"');
  await retitle(other, "Theirs again");
  await field(other, "By").fill("Them");
  await expect(
    page.getByText("The same lines of scenario.toml were changed in another tab"),
  ).toBeVisible();
  await fillStorage(page, false);
  await expect(other.getByRole("heading", { name: "Mine" })).toBeVisible();
  await expect(field(page, "By")).toHaveValue("Them");
  expect(await sourceOf(other, "scenario.toml.other-1")).toContain('title = "Theirs again"');
});

test("with storage blocked it still works, and says so", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("No", "SecurityError");
    };
  });
  await newGame(page);
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await retitle(page, "Brief");
  expect(await sourceOf(page, "scenario.toml")).toContain("Brief");
});

test("a project that will not compile opens and is exported, even with no engine", async ({
  page,
  site,
}) => {
  await newGame(page);
  await openFile(page, "scenario.toml");
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText('maps = [7, "town"]\nparty = {\nobjectives = "x"');
  await kept(page);
  await page.reload();
  await expect(verdict(page)).toContainText("mistake");
  expect(await sourceOf(page, "scenario.toml")).toContain("party = {");

  site.replaced.set("assets-generated/studio/engine_bg.wasm", "broken");
  await page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.unregister());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not start");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "scenario.toml").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("party = {");
});

test("an adventure's zip is opened and saved with no byte changed, and a bad zip is refused", async ({
  page,
}) => {
  await page.goto("studio/");
  await field(page, "Open a zip").setInputFiles({
    name: "notes.zip",
    mimeType: "application/zip",
    buffer: Buffer.from("Hello"),
  });
  await expect(page.getByText("notes.zip cannot be opened")).toBeVisible();
  await field(page, "Open a zip").setInputFiles("assets-generated/studio/dry-fork.zip");
  for (const section of ["People", "Story", "Game", "Files"]) await goTo(page, section);
  expect(
    execFileSync("diff", ["-r", unzip(await exported(page, "Source zip")), "scenario/dry-fork"], {
      encoding: "utf8",
    }),
  ).toBe("");
});

test("a folder that the browser is given has each change, and gives its own", async ({ page }) => {
  await page.addInitScript(() => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle("game", { create: true });
  });
  const onDisk = (text) =>
    page
      .evaluate(async (text) => {
        const file = await (await window.showDirectoryPicker()).getFileHandle("scenario.toml");
        if (!text) return (await file.getFile()).text();
        const stream = await file.createWritable();
        await stream.write(text);
        return stream.close();
      }, text)
      .catch(() => "");
  await newGame(page);
  await button(page, "Export").click();
  await page.getByRole("button", { name: "Keep it in a folder" }).click();
  await button(page, "Close").click();
  await retitle(page, "Filed");
  await expect.poll(() => onDisk()).toContain("Filed");
  await onDisk((await onDisk()).replace("Filed", "Edited"));
  await expect(field(page, "Title")).toHaveValue("Edited");
});

const served = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  source: async ({}, use) => {
    const source = copyOf("tests/samples/story-2");
    await use(source);
    source.remove();
  },
  site: async ({ source }, use) => {
    const server = await serve(["studio", source.folder]);
    await use({ ...server, url: server.url.replace("studio/", "") });
    server.close();
  },
});

served(
  "`dryfork studio` writes to its folder, follows it, and catches up after it was stopped",
  async ({ page, source, site }) => {
    const read = (file) => readFileSync(`${source.folder}/${file}`, "utf8");
    const before = read("scenario.toml");
    const [, title] = before.match(/^title = "(.*)"/m);
    await page.goto("studio/");
    await retitle(page, "Ours");
    await expect.poll(() => read("scenario.toml")).toBe(before.replace(`"${title}"`, '"Ours"'));
    source.edit("scenario.toml", '"Ours"', '"From an editor"');
    await expect(field(page, "Title")).toHaveValue("From an editor");

    site.close();
    await expect(page.getByRole("alert")).toContainText("is not running");
    await retitle(page, "Meanwhile");
    await kept(page);
    await page.goto("about:blank");
    source.edit("scenario.toml", "maps = ", "# A note.\nmaps = ");
    const again = await serve(["studio", source.folder], { port: new URL(site.url).port });
    try {
      await page.goto("studio/");
      await expect.poll(() => read("scenario.toml")).toMatch(/"Meanwhile".*# A note/s);
    } finally {
      again.close();
    }
  },
);
