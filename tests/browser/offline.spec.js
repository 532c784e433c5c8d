// The service worker: playing with no network, and how a new version arrives.

import { readSiteFile } from "../../xtask/scripts/site.js";
import { button, expect, openGame, press, send, state, test } from "./helpers.js";

const PACK = "assets-generated/page/scenario.pack";
const CLASSIC = "assets-generated/classic/classic.js";

async function visit(page, address) {
  await openGame(page, `${address}?new`);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
}

/** Changes two files, each of which then says which version it belongs to. */
async function publish(site, version) {
  for (const [path, name] of [
    [CLASSIC, "mainVersion"],
    ["web/support.js", "supportVersion"],
  ]) {
    site.replaced.set(path, `${await readSiteFile(path)}\nwindow.${name} = ${version};`);
  }
}

const versions = (page) => page.evaluate(() => [window.mainVersion, window.supportVersion]);
const fetchText = (page, path) => page.evaluate(async (url) => (await fetch(url)).text(), path);

for (const subPath of ["/", "/games/dry-fork/"]) {
  test.describe(`under ${subPath}`, () => {
    test.use({ subPath });

    for (const address of ["./", "web/"]) {
      test(`${address} plays with no network after one visit`, async ({ page, site }) => {
        await visit(page, address);
        site.isReachable = false;
        for (const offline of new Set([address, "web/"])) {
          await openGame(page, `${offline}index.html?new&seed=5`);
          await send(page, "R");
          expect((await state(page)).hour).toBe(9);
        }
      });
    }
  });
}

test("a new version arrives whole or not at all", async ({ page, site }) => {
  await publish(site, 1);
  await visit(page, "web/");

  await publish(site, 2);
  site.replaced.set("web/style.css", null);
  await openGame(page, "web/?new");
  expect(await versions(page)).toEqual([1, 1]);

  site.replaced.delete("web/style.css");
  await openGame(page, "web/?new");
  expect(await versions(page)).toEqual([2, 2]);

  site.isReachable = false;
  await openGame(page, "web/?new");
  expect(await versions(page)).toEqual([2, 2]);
});

test("a game in progress keeps its version", async ({ page, context, site }) => {
  await publish(site, 1);
  await visit(page, "web/");
  await visit(page, "web/");
  await send(page, "R");

  await publish(site, 2);
  const newer = await context.newPage();
  await visit(newer, "web/");
  expect(await versions(newer)).toEqual([2, 2]);

  expect(await versions(page)).toEqual([1, 1]);
  expect(await fetchText(page, `../${CLASSIC}`)).toContain("mainVersion = 1");
  expect((await state(page)).hour).toBe(9);
});

test("another pack at the same address is used on the very next visit", async ({ page, site }) => {
  await visit(page, "./");
  site.replaced.set(PACK, "another scenario");
  await page.goto("./");
  expect(await fetchText(page, PACK)).toBe("another scenario");
});

test("another site that takes over the address is left alone", async ({ page, site }) => {
  await visit(page, "web/");
  site.replaced.set("assets-generated/site.json", null);
  site.replaced.set("web/index.html", "<title>Another site</title>");
  await page.goto("web/");
  await expect(page).toHaveTitle("Another site");
});

for (const address of ["./", "web/"]) {
  test(`${address} has a manifest that lets it be installed`, async ({ page, context, site }) => {
    await visit(page, address);
    const devtools = await context.newCDPSession(page);
    const { url, errors, data } = await devtools.send("Page.getAppManifest");
    expect([url, errors]).toEqual([`${site.url}manifest.webmanifest`, []]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = await readSiteFile(src);
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  });
}

for (const first of ["index.html", "web/index.html"]) {
  test(`after a visit to ${first} alone, on a host with no folder addresses, all plays offline`, async ({
    page,
    site,
  }) => {
    site.hasFolders = false;
    await visit(page, first);
    site.isReachable = false;
    for (const address of [
      "./?",
      "web?",
      "index.html?adventure=high-water&",
      "web/?adventure=high-water&",
    ]) {
      await openGame(page, `${address}new`);
      expect((await state(page)).mode).toBe("map");
    }
    await page.goto("index.html");
    await page.getByRole("link", { name: "High Water" }).click();
    await expect(page.locator("#title h1")).toHaveText("High Water");
    const buffer = await readSiteFile("tests/samples/pack-1.pack");
    await page.locator("#import-save").setInputFiles({ name: "gulch.pack", mimeType: "", buffer });
    await expect(page.locator("#title h1")).toHaveText("The Gulch");
    await page.reload();
    await button(page, "New game").click();
    await send(page, "ESC");
    await button(page, "Hint").click();
    await expect(button(page, "Tell me more")).toBeVisible();

    await page.goto("viewer/index.html");
    await expect(page.getByText("needs a network")).toBeVisible();
  });
}

test("the tab of a first visit can fetch a hint once the network is gone", async ({
  page,
  site,
}) => {
  await visit(page, "./");
  site.isReachable = false;
  await send(page, "ESC");
  await button(page, "Hint").click();
  await expect(button(page, "Tell me more")).toBeVisible();
});

test("no link of any page names a bare folder", async ({ page, site }) => {
  site.hasFolders = false;
  for (const address of ["", "web/", "viewer/", "results/"]) {
    await page.goto(`${address}index.html`);
    await page.waitForLoadState("networkidle");
    const links = await page
      .locator("a[href]")
      .evaluateAll((all) => all.map(({ pathname }) => pathname));
    expect(
      links.filter((path) => path.endsWith("/")),
      address,
    ).toEqual([]);
  }
});

test("in a sandboxed frame, a pack is opened, played by keys and kept", async ({ page, site }) => {
  site.hasFolders = false;
  site.replaced.set(
    "store.html",
    '<iframe src="index.html" width="900" height="600" sandbox="allow-scripts allow-same-origin"></iframe>',
  );
  await page.goto("store.html");
  const frame = page.frameLocator("iframe");
  const buffer = await readSiteFile("tests/samples/pack-1.pack");
  await expect(button(frame, "New game")).toBeVisible();
  await frame.locator("#import-save").setInputFiles({ name: "gulch.pack", mimeType: "", buffer });
  await expect(frame.locator("#title h1")).toHaveText("The Gulch");
  await button(frame, "New game").click();
  await press(page, "r");
  await expect(frame.locator("#place")).toContainText("07:00");

  await page.goto("store.html?again");
  await frame.getByRole("link", { name: "The Gulch" }).click();
  await expect(frame.locator("#latest")).toContainText("07:00");
  await frame.getByRole("link", { name: "Classic page" }).click();
  await expect(frame.getByRole("link", { name: "The Gulch" })).toBeVisible();
});
