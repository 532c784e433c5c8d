// Seeing and hearing the main page: display scales, motion, screen readers, rest and sound.

import {
  button,
  expect,
  expectState,
  nextFrame,
  openAfter,
  openGame,
  openTitle,
  PHONE,
  pointOf,
  press,
  state,
  stopTheClock,
  TO,
  test,
} from "./main-helpers.js";

async function expectEvenPixelsAndTrueClicks(page) {
  await nextFrame(page);
  await nextFrame(page);
  const stage = await page.locator("#stage").evaluate((canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    return {
      scales: [width / canvas.width, height / canvas.height].map((zoom) => zoom * devicePixelRatio),
      fillsTheWindow: width > innerWidth - 1 && height > innerHeight - 1,
      rendering: getComputedStyle(canvas).imageRendering,
    };
  });
  expect(stage).toMatchObject({ fillsTheWindow: true, rendering: "pixelated" });
  for (const scale of stage.scales) expect(scale).toBeCloseTo(Math.round(stage.scales[0]), 3);

  // There and back, each time near a corner of the cell.
  for (const way of [1, -1]) {
    const { x, y } = await state(page);
    await page.mouse.click(...(await pointOf(page, 3.4 * way, -0.4 * way)));
    await expectState(page, { x: x + 3 * way, y });
    for (let frame = 0; frame < 6; frame++) await nextFrame(page);
    await expectState(page, { x: x + 3 * way, y });
  }
}

for (const deviceScaleFactor of [1.25, 1.5, 3]) {
  test.describe(`at a display scale of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1001, height: 603 } });

    test("pixels are even and clicks true, after a resize too", async ({ page }) => {
      await openAfter(page);
      await expectEvenPixelsAndTrueClicks(page);
      await page.setViewportSize({ width: 733, height: 811 });
      await expectEvenPixelsAndTrueClicks(page);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test("pixels are even and clicks true either way up", async ({ page }) => {
    await openAfter(page);
    await expectEvenPixelsAndTrueClicks(page);
    await page.setViewportSize({ width: 844, height: 390 });
    await expectEvenPixelsAndTrueClicks(page);
  });
});

/** Notes, of each picture that is drawn, how many pixels are nearly white. */
function notePictures(page) {
  return page.addInitScript(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    window.pictures = [];
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...where) {
      if (this.canvas.id === "stage") {
        const pixels = new Uint32Array(image.data.buffer);
        const isWhite = (pixel) => (pixel & 0xc0e0e0) === 0xc0e0e0;
        window.pictures.push(pixels.reduce((count, pixel) => count + isWhite(pixel), 0));
      }
      putImageData.call(this, image, ...where);
    };
  });
}

async function picturesDuring(page, milliseconds) {
  await page.evaluate(() => window.pictures.splice(0));
  await page.clock.runFor(milliseconds);
  return page.evaluate(() => window.pictures);
}

for (const [reducedMotion, isStill] of [
  ["reduce", true],
  ["no-preference", false],
]) {
  test(`with motion set to ${reducedMotion}, ${isStill ? "no" : "the"} card types and ${isStill ? "no" : "the"} blow flashes`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await stopTheClock(page);
    await notePictures(page);
    await openGame(page, "?new");
    expect((await page.locator("#untyped").textContent()) === "").toBe(isStill);

    await openAfter(page, TO.fight);
    await page.clock.runFor(50);
    await press(page, "a");
    const whites = await picturesDuring(page, 1500);
    // A figure that flashes is some 600 pixels. The numbers and the smoke are under 300.
    const drops = whites.slice(1).map((count, index) => whites[index] - count);
    expect(drops.length).toBeGreaterThan(50);
    expect(Math.max(...drops) < 400, `white pixels: ${whites}`).toBe(isStill);
    if (isStill) expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
}

test("a screen reader hears events, and can ask for the surroundings and exits", async ({
  page,
}) => {
  const said = page.getByRole("log").locator("p");
  await openGame(page, "?new");
  await expect(said.last()).toContainText("Saltwell's pump gives a cup");
  await press(page, "ENTER", "i");
  await expect(said.last()).toContainText(/Saltwell, day 1 08:00\. North: .+ West: .+ To do: Call/);

  await openAfter(page, TO.fight.slice(0, -23));
  await press(page, "i");
  await expect(said.last()).toContainText(/(gate|overworld)[^.]*: \d south/i);

  await openAfter(page, TO.shop.slice(0, -1));
  await press(page, "UP", "b", "c", "3");
  await expect(said).toContainText([/Dry Goods/, /Buy what/, /Who gets/, /Maro.+Pistol rounds/]);
});

test("drawing slows to a trickle when left alone, and wakes at a key", async ({ page }) => {
  // A calm page draws every other frame, which is 7 in this time.
  const AWAKE = 5;
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await stopTheClock(page);
  await notePictures(page);
  await openAfter(page);
  expect((await picturesDuring(page, 250)).length).toBeGreaterThan(AWAKE);
  for (let jump = 0; jump < 2; jump++) await page.clock.fastForward(30_000);
  expect((await picturesDuring(page, 5000)).length).toBeLessThanOrEqual(6);
  await press(page, "UP");
  expect((await picturesDuring(page, 250)).length).toBeGreaterThan(AWAKE);
});

/** A headless tab cannot be hidden, so this does what a browser does: it holds frames back. */
function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    window.whileShown ??= { request: requestAnimationFrame, waiting: [] };
    const { request, waiting } = window.whileShown;
    window.requestAnimationFrame = hidden ? (frame) => waiting.push(frame) : request;
    for (const frame of waiting.splice(0)) requestAnimationFrame(frame);
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

test("a hidden tab draws nothing", async ({ page }) => {
  await stopTheClock(page);
  await notePictures(page);
  await openGame(page, "?replay=walkthrough");
  await setHidden(page, true);
  await page.clock.runFor(50);
  expect(await picturesDuring(page, 10_000)).toEqual([]);
  await setHidden(page, false);
  expect(await picturesDuring(page, 100)).not.toEqual([]);
});

test.describe("with the sound on", () => {
  test.use({ settings: "Volume=2" });

  test("sound starts at the first gesture, and comes back with the tab", async ({ page }) => {
    await page.addInitScript(() => {
      window.audio = { contexts: [], started: 0 };
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio.contexts.push(this);
        }
        createBufferSource() {
          window.audio.started++;
          return super.createBufferSource();
        }
      };
    });
    const states = () => page.evaluate(() => window.audio.contexts.map((sound) => sound.state));
    await openTitle(page);
    await nextFrame(page);
    expect(await states()).toEqual([]);
    await button(page, "New game").click();
    await expect.poll(states).toEqual(["running"]);
    await expect.poll(() => page.evaluate(() => window.audio.started)).toBeGreaterThan(0);
    await setHidden(page, true);
    await expect.poll(states).toEqual(["suspended"]);
    await setHidden(page, false);
    await expect.poll(states).toEqual(["running"]);
  });
});

test("settings last", async ({ page }) => {
  const chosen = {
    Sounds: "Low",
    Music: "High",
    "Text size": "Largest",
    Motion: "Full",
    Speed: "Slow",
  };
  const option = (name) => button(page.getByRole("group", { name }), chosen[name]);
  const textSize = () =>
    page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize));
  await openTitle(page);
  const normal = await textSize();
  await button(page, "Settings").click();
  for (const name in chosen) await option(name).click();

  await openGame(page, "?new");
  await button(page, "Settings").click();
  for (const name in chosen) await expect(option(name)).toHaveAttribute("aria-pressed", "true");
  expect(await textSize()).toBeGreaterThan(1.3 * normal);
  await expect(page.locator("#game")).not.toHaveAttribute("data-still");
});
