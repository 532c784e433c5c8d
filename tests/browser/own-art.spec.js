// A game's own pictures, face and music, on both pages.

import { readSiteFile } from "../../xtask/scripts/site.js";
import { button, buttonWith, expect, openGame, press, send, test } from "./main-helpers.js";
import { serve } from "./scenarios.js";

const PACK = await readSiteFile("tests/samples/art-1.pack");

/** How many pixels of a canvas pass a test, which is given red, green and blue. */
const pixelsOf = (canvas, isWanted) =>
  canvas.evaluate((canvas, source) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isWanted = new Function(`return ${source}`)();
    return data.filter((_, at) => at % 4 === 0 && isWanted(...data.slice(at, at + 3))).length;
  }, `${isWanted}`);

const isMagenta = (red, green, blue) => red > 150 && green < 100 && blue > 150;

test("the title has the game's name, author, credits, theme and icon", async ({ page, site }) => {
  serve(site, PACK);
  await page.goto("./");
  await expect(page.getByText("by The <b>Dry Fork</b> project")).toBeVisible();
  await page.getByText("Credits").click();
  await expect(page.getByText("Pictures made for the tests.")).toBeVisible();
  await expect(page).toHaveTitle("Own Art");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "grove");
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", /^data:image\/png/);
  const manifest = await page.evaluate(async () =>
    (await fetch(document.querySelector("link[rel=manifest]").href)).json(),
  );
  expect(manifest).toMatchObject({ name: "Own Art", start_url: site.url });
});

test("the main page shows an author's prop, portrait and slide", async ({ page, site }) => {
  serve(site, PACK);
  await openGame(page, "?new");
  await press(page, "ENTER");
  await expect.poll(() => pixelsOf(page.locator("#stage"), isMagenta)).toBeGreaterThan(50);
  await expect(page.locator("#party canvas[data-own]")).toHaveCount(1);
  await send(page, "RIGHT", "A", "A", "A", "A", "A", "A", "RIGHT");
  await press(page, "ENTER", "ENTER");
  await expect(page.locator("canvas.slide[data-own]")).toBeVisible();
});

test("the classic page shows an author's tile in its own colours", async ({ page, site }) => {
  serve(site, PACK);
  await openGame(page, "web/?new");
  await press(page, "ENTER");
  await expect
    .poll(() => pixelsOf(page.locator("canvas:visible").first(), isMagenta))
    .toBeGreaterThan(20);
});

test.describe("with the sound on", () => {
  test.use({ settings: "Volume=0;Music=2" });

  test("music has a volume of its own, and a fight brings the scenario's recording", async ({
    page,
    site,
  }) => {
    await page.addInitScript(() => {
      window.heard = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...values) {
        window.heard.push([Math.round(this.buffer.duration * 10), this.loop]);
        start.apply(this, values);
      };
    });
    const heard = () => page.evaluate(() => window.heard);
    serve(site, PACK);
    await openGame(page, "?new");
    await press(page, "ENTER");
    // Its tune lasts ten seconds, and rings on for three and a half.
    await expect.poll(heard).toEqual([[135, false]]);
    await press(page, "RIGHT");
    await expect.poll(heard).toContainEqual([5, true]);
    await expect(buttonWith(page, "Auto").or(button(page, "Skip")).first()).toBeVisible();
    expect((await heard()).filter(([tenths]) => ![135, 5].includes(tenths))).toEqual([]);
  });
});
