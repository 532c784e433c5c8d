// What `cargo xtask dist` and `dryfork pack` make, tried outside the checkout as a user gets it.

import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { serveSite } from "../../xtask/scripts/site.js";
import { copyOf, PROGRAM } from "../../xtask/scripts/watching.js";
import { test as base, button, expect, gameReady, openGame, send, state } from "./helpers.js";

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const DIST = process.env.DRYFORK_DIST ?? inCheckout("target/dist");

const made = (ending) =>
  join(
    DIST,
    readdirSync(DIST).find((name) => name.endsWith(ending)),
  );

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads this pattern.
  elsewhere: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "dryfork-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  site: async ({ elsewhere, subPath }, use) => {
    const site = await serveSite(subPath, pathToFileURL(`${elsewhere}/`));
    await use(site);
    site.close();
  },
});

/** Opens a page from the disk, and gives every other address that it goes on to ask for. */
async function openAlone(page, file) {
  const [url, asked] = [pathToFileURL(file).href, []];
  page.on("request", (request) => {
    if (!request.url().startsWith(url) && !/^(data|blob):/.test(request.url()))
      asked.push(request.url());
  });
  await page.goto(url);
  return asked;
}

test("the zip plays under a sub-path, and has every file that it asks for", async ({
  page,
  elsewhere,
}) => {
  execFileSync(process.env.UNZIP_PROGRAM ?? "unzip", ["-q", made(".zip"), "-d", elsewhere]);
  const missing = [];
  page.on("response", (response) => response.ok() || missing.push(response.url()));
  for (const address of ["", "web/"]) {
    await openGame(page, `${address}?replay=walkthrough&step=358`);
    expect((await state(page)).steps).toBe(358);
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  }
  expect(missing).toEqual([]);
});

test("the single file plays and keeps a game, with nothing beside it", async ({
  page,
  elsewhere,
}) => {
  const file = join(elsewhere, "a game.html");
  copyFileSync(made(".html"), file);
  const asked = await openAlone(page, file);
  await button(page, "New game").click();
  await gameReady(page);
  await send(page, "UP", "UP");
  await page.reload();
  await button(page, "Continue").click();
  await gameReady(page);
  expect((await state(page)).steps).toBe(2);
  await expect(page.getByRole("link", { name: /classic/i })).toHaveCount(0);
  expect(asked).toEqual([]);
});

test("an author's page is won, and the scenario's words stay words", async ({
  page,
  elsewhere,
}) => {
  const title = "</script><img src=x>";
  const [source, file] = [copyOf("tests/samples/source-1"), join(elsewhere, "mine.html")];
  source.edit("scenario.toml", "The Gulch", title);
  execFileSync(PROGRAM, ["pack", source.folder, "--html", "--out", file]);
  source.remove();
  const asked = await openAlone(page, file);
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await expect(page).toHaveTitle(title);
  await button(page, "New game").click();
  await gameReady(page);
  await send(page, ...Array(6).fill("RIGHT"), "UP", "DOWN", "RIGHT", "RIGHT", "RIGHT", "UP");
  expect((await state(page)).mode).toBe("won");
  expect(asked).toEqual([]);
});

test("the tarball installs, its example runs in Node, and its types are found", ({ elsewhere }) => {
  const env = { ...process.env, FORCE_COLOR: "0" };
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: elsewhere, encoding: "utf8", env });
  writeFileSync(join(elsewhere, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", made(".tgz"));
  const example = readFileSync(join(elsewhere, "node_modules/dryfork/example.js"), "utf8");
  writeFileSync(join(elsewhere, "mine.js"), example);
  expect(run(process.execPath, "mine.js")).toMatch(/Saltwell {2}Day 1.*\n1\n$/s);

  const misuse = "// @ts-expect-error\ngame.state().stepz;\n";
  writeFileSync(join(elsewhere, "mine.ts"), example + misuse);
  const strict = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  run(process.execPath, inCheckout("node_modules/typescript/bin/tsc"), ...strict, "mine.ts");
});
