// Takes the ten standard scenes of the main page, at the size of a desktop and of a phone both ways up.

import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "./site.js";

/** @import { Page } from "@playwright/test" */

const PHONE = { deviceScaleFactor: 3, hasTouch: true, isMobile: true };

const SIZES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { ...PHONE, viewport: { width: 390, height: 844 } },
  sideways: { ...PHONE, viewport: { width: 667, height: 331 } },
};

/** Long enough for the camera, the roofs and the light to settle. */
const SETTLE_MS = 1200;

/** The walkthrough at a step, taken over so that it looks as it does to a player. */
const atStep =
  (/** @type {number} */ step, /** @type {string[]} */ ...keys) =>
  async (/** @type {Page} */ page) => {
    await page.goto(`?replay=walkthrough&step=${step}`);
    await page.getByRole("button", { name: "Take over from here" }).click();
    for (const key of keys) await page.keyboard.press(key);
  };

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const SCENES = {
  "01-title": (page) => page.goto("./"),
  "02-opening": async (page) => {
    await page.goto("?new");
    await page.locator(".card").waitFor();
    await page.keyboard.press("Enter");
  },
  "03-saltwell": atStep(17),
  "04-shop": atStep(24, "b", "d"),
  "04-shop-sheet": atStep(24, "2"),
  "05-road": atStep(76),
  "06-ambush": atStep(79),
  "07-low-sun": atStep(161),
  "08-lamps": atStep(213),
  "09-crawlers": atStep(259),
  "10-water": atStep(358, "ArrowUp"),
  "11-high-water": (page) => page.goto("?adventure=high-water"),
};

const folder = process.env.SHOTS_DIR ?? "shots";
await mkdir(folder, { recursive: true });
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
for (const [size, options] of Object.entries(SIZES)) {
  for (const [scene, reach] of Object.entries(SCENES)) {
    const page = await browser.newPage({ ...options, baseURL: site.url, serviceWorkers: "block" });
    await reach(page);
    await page.mouse.move(-1, -1);
    await page.waitForTimeout(SETTLE_MS);
    const path = join(folder, `${scene}-${size}.png`);
    await page.screenshot({ path });
    console.log(path);
    await page.close();
  }
}
await browser.close();
site.close();
