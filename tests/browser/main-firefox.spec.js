// The main page and the studio in the system's own Firefox. Playwright drives only its own patched build, so this
// uses Puppeteer, over WebDriver BiDi.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { onPath, serveSite } from "../../xtask/scripts/site.js";
import { gameAfter, TO } from "./main-helpers.js";
import { useStudio } from "./studio-elsewhere.js";

const ARROWS = { UP: "ArrowUp", DOWN: "ArrowDown", LEFT: "ArrowLeft", RIGHT: "ArrowRight" };

let site;
let firefox;

test.beforeAll(async () => {
  site = await serveSite();
  firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox"),
    defaultViewport: { width: 1280, height: 720 },
    timeout: 100_000,
  });
});

test.afterAll(async () => {
  await firefox?.close();
  site.close();
});

test("a new game, a shop and a fight are played in Firefox", async () => {
  test.setTimeout(400_000);
  const page = await firefox.newPage();
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const press = async (keys) => {
    for (const key of keys) await page.keyboard.press(ARROWS[key] ?? key);
  };
  const look = async (text, picture) => {
    await page.waitForFunction(
      (text) => document.querySelector("#play").textContent.includes(text),
      {},
      text,
    );
    await page.screenshot({ path: test.info().outputPath(picture) });
    const colours = await page.$eval("#stage", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours, picture).toBeGreaterThan(20);
  };

  await page.goto(`${site.url}?new`);
  await look("Saltwell's pump", "start.png");
  await press([...TO.shop, "B", "c"]);
  await look("Buy it for", "shop.png");
  await press([...TO.fight.slice(TO.shop.length + 2), "Escape", "Escape"]);
  await look("enemies left", "fight.png");
  await press(TO.victory.slice(TO.fight.length));
  await look("The fight is won", "spoils.png");

  await page.reload();
  await page.locator("button::-p-text(Continue)").click();
  await page.waitForFunction(() => window.dryfork);
  expect(await page.evaluate(() => window.dryfork.state())).toEqual(gameAfter(TO.victory).state());
  expect(faults).toEqual([]);
});

test("a game is painted, written, judged, kept and played in the studio in Firefox", async () => {
  test.setTimeout(400_000);
  const page = await firefox.newPage();
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(`${site.url}studio/`);
  await useStudio({
    click: (name) => page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click(),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    evaluate: (script) => page.evaluate(script),
    reload: () => page.reload(),
  });
  await page.screenshot({ path: test.info().outputPath("studio.png") });
  expect(faults).toEqual([]);
});
