// Any way of playing, on both pages: other keys, other alphabets, Back, full screen, and old browsers.

import {
  button,
  dialog,
  expect,
  expectState,
  gameAfter,
  gameReady,
  openAfter,
  openGame,
  press,
  send,
  state,
  TO,
  test,
} from "./main-helpers.js";

const pressAs = (page, key, code, more) =>
  page.dispatchEvent("body", "keydown", { key, code, ...more });

/** Each page, and the buttons that lead to its keys. */
const PAGES = { "./": ["Settings", "Change keys"], "web/": ["More", "Keys"] };

for (const [address, toKeys] of Object.entries(PAGES)) {
  test.describe(`at ${address}`, () => {
    async function begin(page, ...keys) {
      await openGame(page, `${address}?new`);
      await send(page, "ESC", ...keys);
    }
    const journal = (page) => dialog(page, "Journal");

    test("W, A, S and D walk, the fight keeps its letters, and it outlasts a reload", async ({
      page,
    }) => {
      await begin(page);
      for (const name of [...toKeys, "W, A, S, D"]) await button(page, name).click();
      await begin(page);
      const { x, y } = await state(page);
      await press(page, "w", "w", "a", "s", "d", "d", "UP");
      await expectState(page, { x: x + 1, y: y - 2, steps: 7 });
      await pressAs(page, "z", "KeyW");
      await expectState(page, { y: y - 3 });
      await press(page, "q");
      expect(await page.evaluate(() => window.dryfork.textFrame())).toMatch(/saved/i);

      await begin(page, ...TO.fight);
      await press(page, "w", "a");
      expect(await state(page)).toEqual(gameAfter([...TO.fight, "W", "A"]).state());
    });

    test("a command takes any key, and the one that had it gets the old one", async ({ page }) => {
      await begin(page);
      for (const name of toKeys) await button(page, name).click();
      await page.getByRole("button", { name: /^Rest an hour/ }).click();
      await page.waitForTimeout(50);
      await press(page, "3", "j");
      await expect(page.getByRole("button", { name: /^Journal ?[:,] ?R$/ })).toBeVisible();
      await begin(page);
      await press(page, "j");
      await expectState(page, { hour: 9 });
      await press(page, "r");
      await expect(journal(page)).toBeVisible();
    });

    test("where a layout has no Latin letter, the key's place counts", async ({ page }) => {
      await begin(page);
      for (const letter of ["к", "ρ", "ר", "Dead"]) await pressAs(page, letter, "KeyR");
      await expectState(page, { hour: 12 });
      // Dvorak has Latin letters, so they count.
      await pressAs(page, "r", "KeyO");
      await expectState(page, { hour: 13 });
      await send(page, "U", "4");
      await pressAs(page, "№", "Digit3", { shiftKey: true });
      await expectState(page, { mode: "use_target" });
      await send(page, "ESC", "ESC", "ESC");
      await pressAs(page, "о", "KeyJ");
      await expect(journal(page)).toBeVisible();
    });

    test("Back closes what is open, and then leaves", async ({ page }) => {
      await page.goto("viewer/");
      await begin(page, ...TO.shop, "B", "c");
      await page.goBack();
      await expectState(page, { mode: "map", steps: 24 });
      for (const close of [() => page.goBack(), () => press(page, "ESC")]) {
        await button(page, "Journal").click();
        await expect(journal(page)).toBeVisible();
        await close();
        await expect(journal(page)).toBeHidden();
        await expectState(page, { steps: 24 });
      }
      expect(page.url()).not.toContain("new");
      await page.evaluate(() => history.back());
      await page.waitForURL(/viewer/);
    });

    test("a button fills the screen", async ({ page }) => {
      await page.goto(address);
      await button(page, "Full screen").click();
      await page.waitForFunction(() => document.fullscreenElement);
    });

    test("every line of a long round is in the messages, after a reload too", async ({ page }) => {
      const keys = [...TO.fight, "W", "W", "W", "W", "W"];
      const lines = gameAfter(keys)
        .history()
        .map(({ text }) => text);
      const round = lines.slice(lines.lastIndexOf("Round 1."));
      expect(round.length).toBeGreaterThan(6);
      await begin(page, ...keys);
      await page.reload();
      await button(page, "Continue").click();
      await press(page, "b");
      await expect(dialog(page, "Messages").locator("p")).toContainText(round);
    });

    test("the text frame outlasts a reload", async ({ page }) => {
      await begin(page, "UP");
      await button(page, "Text frame").click();
      await page.reload();
      await button(page, "Continue").click();
      await expect(page.locator("#text-frame")).toBeVisible();
    });

    test("a replay's keys are as the manual says, wherever the focus is", async ({ page }) => {
      await openGame(page, `${address}?replay=walkthrough&step=17`);
      await press(page, "RIGHT", "RIGHT", "LEFT");
      await expectState(page, { steps: 18 });
      await page.getByRole("slider").focus();
      await press(page, "v");
      await expect(page.locator("#text-frame")).toBeVisible();
      await page.keyboard.press("Space");
      await expect(button(page, "Pause")).toBeVisible();
      await press(page, "ESC");
      await expect(button(page, "New game")).toBeVisible();
    });

    test("a browser without SIMD is told that it is too old, and which ones work", async ({
      page,
    }) => {
      await page.addInitScript(() => {
        WebAssembly.validate = () => false;
      });
      await page.goto(address);
      await expect(page.getByRole("alert").last()).toHaveText(
        /too old.+Chrome.+111.+Firefox 121.+Safari 16\.4/,
      );
      await expect(page.getByRole("link")).toHaveCount(0);
    });

    test("another scenario never goes by the name of Dry Fork", async ({ page }) => {
      const { promise: held, resolve: release } = withResolvers();
      await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
      await page.goto(`${address}?adventure=high-water&new`, { waitUntil: "domcontentloaded" });
      expect(`${await page.title()} ${await page.locator("body").innerText()}`).not.toContain(
        "Dry Fork",
      );
      release();
      await gameReady(page);
      await expect(page).toHaveTitle(/^High Water/);
    });
  });
}

function withResolvers() {
  let resolve;
  const promise = new Promise((given) => {
    resolve = given;
  });
  return { promise, resolve };
}

test("G opens the saves with the scrubber focused", async ({ page }) => {
  await openAfter(page, TO.shop.slice(0, 5));
  await press(page, "h");
  await expect(page.getByRole("slider")).toBeFocused();
  await press(page, "g");
  await expect(dialog(page, "Saves")).toBeVisible();
});

test("an element listens for clicks, as an iPhone needs", async ({ page }) => {
  await openAfter(page);
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send("Runtime.evaluate", {
    expression: "document.querySelector('#stage').closest('#game')",
  });
  const { listeners } = await devtools.send("DOMDebugger.getEventListeners", {
    objectId: result.objectId,
  });
  expect(listeners.map(({ type }) => type)).toContain("click");
});

test("in forced colours a health bar still shows how full it is", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openAfter(page);
  const colours = await page
    .locator("#party .gauge")
    .first()
    .evaluate((gauge) =>
      [gauge, gauge.firstChild].map((part) => getComputedStyle(part).backgroundColor),
    );
  expect(colours[1]).toBe("rgb(111, 154, 74)");
  expect(colours[0]).not.toBe(colours[1]);
});

test("on the classic page, a click on a row of a replay's shop takes nothing over", async ({
  page,
}) => {
  await openGame(page, "web/?replay=walkthrough&step=24");
  await press(page, "RIGHT");
  await page.locator("#panel button").first().click({ force: true });
  await expect(button(page, "Take over from here")).toBeVisible();
  expect(
    await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => key.startsWith("dryfork/")),
    ),
  ).toEqual([]);
});
