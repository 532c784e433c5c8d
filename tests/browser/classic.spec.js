// The classic page, played by real key presses, clicks and taps.

import { keysToStep, WALKTHROUGH_KEYS } from "../node/driver.js";
import {
  button,
  expect,
  expectAccessible,
  gameReady,
  openGame,
  PHONE,
  press,
  send,
  state,
  test,
} from "./helpers.js";

const SHOP = keysToStep(24);
const AMBUSH = keysToStep(79);

const keyButton = (page, key) => page.locator(`button[value="${key}"]`);
const mapPixels = (page) => page.locator("#map canvas").evaluate((canvas) => canvas.toDataURL());

test("a new game opens on its first paragraph, and the arrows walk", async ({ page }) => {
  await page.goto("web/");
  await expect(button(page, "New game")).toBeVisible();
  await expect(button(page, "Continue")).toHaveCount(0);
  await button(page, "New game").click();
  await expect(page.getByRole("dialog")).toContainText("valve");
  await press(page, "ENTER");
  await expect(page.getByRole("dialog")).toBeHidden();

  const [before, picture] = [await state(page), await mapPixels(page)];
  await press(page, "ENTER");
  expect(await state(page)).toEqual(before);
  await press(page, "UP");
  expect(await state(page)).toMatchObject({ y: before.y - 1, steps: 1 });
  expect(await mapPixels(page)).not.toBe(picture);
});

test("a shop sells, and the sheet shows what was bought", async ({ page }) => {
  await openGame(page, "web/?new");
  await press(page, ...SHOP, "b");
  await expect(keyButton(page, "d")).toContainText("Hide vest");
  await press(page, "d", "2");
  await expect(page.getByRole("log")).toContainText("Hide vest");
  await press(page, "x", "c", "2");
  await expect(page.locator("#panel")).toContainText("d) Hide vest");
});

test("a fight is won by orders", async ({ page }) => {
  await openGame(page, "web/?new");
  await send(page, ...AMBUSH);
  await expect(page.locator("#panel")).toContainText("Enemies left: 3");
  await press(page, "ENTER", "f");
  await expect(keyButton(page, "a")).toContainText("% to hit");
  await press(page, "a");
  await expect(page.locator("#prompt")).toContainText("Tobin Ash");
  while ((await state(page)).mode === "combat") await press(page, "a");
  expect((await state(page)).mode).toBe("map");
  await expect(page.locator("#panel")).toBeHidden();
});

test("the whole game is won from the keyboard", async ({ page }) => {
  await openGame(page, "web/?new");
  await press(page, ...WALKTHROUGH_KEYS);
  expect(await state(page)).toMatchObject({ mode: "won", steps: 358 });
});

test("the toggle shows the text frame, and play goes on in it", async ({ page }) => {
  await openGame(page, "web/?new");
  const frame = page.locator("#text-frame");
  await expect(frame).toBeHidden();
  await button(page, "Text frame").click();
  await press(page, "ENTER", "UP");
  await expect(frame).toBeVisible();
  const lines = (await frame.textContent()).split("\n");
  expect(lines.map((line) => line.length)).toEqual(Array(24).fill(80));
  expect(lines[0]).toContain("Steps 1");
  await button(page, "Text frame").click();
  await expect(frame).toBeHidden();
});

test("the replay reaches step 358 on day 2 at 07:08", async ({ page }) => {
  await openGame(page, "web/?replay=walkthrough");
  await expect(page.locator("#caption")).not.toBeEmpty();
  await button(page, "Speed x1").click();
  await button(page, "Speed x4").click();
  await expect(page.locator("#clock")).toHaveText("Day 2 07:08 Steps 358", { timeout: 60_000 });
  expect((await state(page)).mode).toBe("won");
  await expect(button(page, "Play")).toBeVisible();
});

test("a replay waits at a step, and can be taken over", async ({ page }) => {
  await openGame(page, "web/?replay=walkthrough&step=17&view=text");
  await expect(page.locator("#text-frame")).toContainText("Steps 17");
  await press(page, "LEFT");
  expect((await state(page)).steps).toBe(16);
  await press(page, "RIGHT", "r");
  expect((await state(page)).steps).toBe(17);
  await button(page, "Take over from here").click();
  await press(page, "LEFT");
  expect((await state(page)).steps).toBe(18);
});

test("a created party's names stay text, and unused skills are marked", async ({ page }) => {
  const name = '<b>&"x';
  await page.goto("web/");
  await button(page, "Create a party").click();
  await page.getByLabel("Name").fill("Zoë");
  await expect(page.locator("#notices")).toContainText('Left out "ë"');
  await press(page, "ERASE", "ERASE");
  for (let member = 0; member < 4; member++) {
    await page.keyboard.type(name);
    await press(page, "ENTER", "f", "0", "a");
    await expect(page.locator("#panel h2")).toHaveText(name);
    await expect(page.locator("#panel")).toContainText("no use here");
    await press(page, "ENTER", "y");
  }
  expect((await state(page)).party.map((member) => member.name)).toEqual(Array(4).fill(name));
  await expect(page.locator("#party")).toContainText(name);
  await expect(page.locator("b")).toHaveCount(0);
});

test("the new commands have buttons and letters", async ({ page }) => {
  await openGame(page, "web/?new");
  await press(page, "c", "1");
  for (const [word, letter] of Object.entries({ GIVE: "g", DROP: "p", UNEQUIP: "n", ORDER: "o" })) {
    for (const choose of [() => press(page, letter), () => keyButton(page, word).click()]) {
      await choose();
      expect((await state(page)).mode).toBe(`char_${word.toLowerCase()}`);
      await press(page, "ESC");
    }
  }
});

test("shortcuts are the browser's, and a held key leaves a card unread", async ({ page }) => {
  await openGame(page, "web/?new");
  const before = await state(page);
  await page.dispatchEvent("body", "keydown", { key: "ArrowUp", repeat: true });
  await page.dispatchEvent("body", "keydown", { key: "r", ctrlKey: true });
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await state(page)).toEqual(before);

  await press(page, "c");
  await page.dispatchEvent("body", "keydown", { key: "é", code: "Digit2" });
  await expect(page.locator("#panel h2")).toHaveText(before.party[1].name);
});

for (const seed of ["4294967296", "12abc", "-1", ""]) {
  test(`the seed "${seed}" is refused`, async ({ page }) => {
    await page.goto(`web/?new&seed=${seed}`);
    await expect(page.locator("#notices")).toContainText("seed must be a whole number");
    await expect(button(page, "New game")).toBeVisible();
  });
}

for (const path of [
  "assets-generated/driver/dryfork_bg.wasm",
  "assets-generated/classic/classic.js",
]) {
  test(`without ${path} the page says so`, async ({ page, site }) => {
    site.replaced.set(path, null);
    await page.goto("web/");
    await expect(page.getByText(/The game could not be (loaded|fetched)/)).toBeVisible();
  });
}

test("the pack that scenario.json names is the one that is opened", async ({ page, site }) => {
  site.replaced.set(
    "web/scenario.json",
    '{ "pack": "../assets-generated/scenarios/dry-fork.pack" }',
  );
  await openGame(page, "web/?new");
  site.replaced.set("assets-generated/scenarios/dry-fork.pack", "DRYFPACK");
  await page.reload();
  await expect(page.locator("#failure-reason")).toContainText("too short for the pack");
});

test("axe finds nothing serious", async ({ page }) => {
  await page.goto("web/");
  await expect(button(page, "New game")).toBeVisible();
  await expectAccessible(page);
  await button(page, "New game").click();
  await gameReady(page);
  for (const keys of [[], ["C", "1"], ["X", ...SHOP, "B"], ["X", ...AMBUSH.slice(SHOP.length)]]) {
    await send(page, ...keys);
    await expectAccessible(page);
  }
  await openGame(page, "web/?replay=walkthrough&step=999");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 2.625 });

  test("taps walk, everything fits, and pixels are even", async ({ page }) => {
    await openGame(page, "web/?new");
    await button(page, "Close [Enter]").tap();
    await keyButton(page, "UP").tap();
    const stage = await page.locator("#stage").boundingBox();
    await page.touchscreen.tap(stage.x + stage.width / 2, stage.y + 20);
    await expect(page.locator("#clock")).toContainText("Steps 2");

    for (const target of await page.getByRole("button").all()) {
      const { x, y, width, height } = await target.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect([x + width <= 390, y + height <= 844]).toEqual([true, true]);
    }
    const scale = await page
      .locator("#map canvas")
      .evaluate((map) => (map.getBoundingClientRect().width * devicePixelRatio) / map.width);
    expect(scale).toBeCloseTo(Math.round(scale), 2);
  });
});
