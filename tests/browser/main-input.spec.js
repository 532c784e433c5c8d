// Keyboards, pointers and fingers on the main page.

import {
  button,
  dialog,
  expect,
  expectState,
  fillPack,
  gameAfter,
  nextFrame,
  openAfter,
  openGame,
  openSave,
  openTitle,
  PHONE,
  pointOf,
  press,
  saveWithParty,
  send,
  state,
  stopTheClock,
  TO,
  test,
} from "./main-helpers.js";

/** A key press that Playwright's own keyboard cannot make. Gives whether the page took it. */
function pressOddly(page, press) {
  return page.evaluate((press) => {
    const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...press });
    return !document.activeElement.dispatchEvent(event);
  }, press);
}

const pockets = (page) =>
  page.evaluate(() => window.dryfork.party()[0].items.map(({ key }) => key));

async function clickCell(page, across, down) {
  await page.clock.runFor(50);
  await page.mouse.click(...(await pointOf(page, across, down)));
}

test("commands work in either case, and between two items Shift decides", async ({ page }) => {
  await openSave(page, saveWithParty(["UP"], fillPack));
  await press(page, "r");
  await pressOddly(page, { key: "R", modifierCapsLock: true });
  await expectState(page, { hour: 10 });

  await press(page, "c", "1", "p");
  await pressOddly(page, { key: "D", modifierCapsLock: true });
  expect(await pockets(page)).not.toContain("d");
  expect(await pockets(page)).toContain("D");
  await press(page, "p");
  await pressOddly(page, { key: "b", shiftKey: true, modifierCapsLock: true });
  expect(await pockets(page)).not.toContain("B");
  expect(await pockets(page)).toContain("b");
});

test("members and Bonesetting can be chosen on a French keyboard", async ({ page }) => {
  await openAfter(page);
  await press(page, "u");
  await pressOddly(page, { key: "4", code: "Digit4", shiftKey: true });
  const altGr = { ctrlKey: true, altKey: true, modifierAltGraph: true };
  await pressOddly(page, { key: "#", code: "Digit3", ...altGr });
  await expect(dialog(page, /^Bonesetting.* on whom/)).toBeVisible();

  await press(page, "ESC", "ESC", "ESC", "c");
  await pressOddly(page, { key: "é", code: "Digit2" });
  await expect(dialog(page, "Tobin Ash")).toBeVisible();
});

test("the browser keeps its own keys", async ({ page }) => {
  await openAfter(page);
  const before = await state(page);
  const shortcuts = ["ctrlKey", "altKey", "metaKey"].flatMap((modifier) =>
    ["r", "ArrowLeft"].map((key) => ({ key, [modifier]: true })),
  );
  for (const shortcut of [...shortcuts, { key: "F5" }, { key: "F12" }, { key: "Tab" }]) {
    expect(await pressOddly(page, shortcut), JSON.stringify(shortcut)).toBe(false);
  }
  await page.keyboard.press("Tab");
  await expect(page.locator("button:focus")).toBeVisible();
  expect(await state(page)).toEqual(before);
  expect(await pressOddly(page, { key: "r" })).toBe(true);
});

test("a name is pasted into a real field, and letters it cannot have are named", async ({
  page,
}) => {
  await openTitle(page);
  await button(page, "Make your own party").click();
  const field = page.getByRole("textbox", { name: "What is character 1 called?" });
  await expect(field).toBeFocused();
  await page.keyboard.insertText("Zoë Ñu");
  await expect(page.getByRole("status")).toContainText("no ë, Ñ");
  await field.fill("Bartholomew the Long");
  await expect(page.getByRole("status")).toContainText("at most 13");
  await field.fill("Zoe");
  await expect(page.getByRole("status")).toBeEmpty();
  await press(page, "ENTER", "f", "0", "a", "ENTER", "y");
  await expectState(page, { party: [{ name: "Zoe" }] });
  await expect(page.getByRole("textbox", { name: "What is character 2 called?" })).toBeEmpty();
});

test.describe("with time in hand", () => {
  test.use({ settings: "Volume=0" });
  test.beforeEach(({ page }) => stopTheClock(page));

  const releases = {
    "the arrow is let go": (page) => page.keyboard.up("ArrowUp"),
    "the window loses focus": (page) => page.evaluate(() => dispatchEvent(new Event("blur"))),
  };
  for (const [when, release] of Object.entries(releases)) {
    test(`a held arrow walks, and the party stops at once when ${when}`, async ({ page }) => {
      await openAfter(page);
      for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("ArrowUp");
      await page.clock.runFor(500);
      await release(page);
      const { steps } = await state(page);
      expect(steps).toBeGreaterThan(1);
      expect(steps).toBeLessThan(6);
      await page.clock.runFor(600);
      expect((await state(page)).steps).toBe(steps);
    });
  }

  test("a walk to a clicked cell stops when something happens", async ({ page }) => {
    await openAfter(page, TO.card.slice(0, -1));
    await clickCell(page, 0, -3);
    await page.clock.runFor(1000);
    await expect(button(page, "Go on")).toBeVisible();
    await expectState(page, { mode: "map", steps: TO.card.length });
  });

  test("a walk never goes through a fight that was not clicked", async ({ page }) => {
    await openAfter(page, TO.fight.slice(0, -2));
    const [start, fight] = [await state(page), gameAfter(TO.fight).state()];
    await clickCell(page, 4, 0);
    await page.clock.runFor(1000);
    const { mode, steps, x, y } = await state(page);
    expect(mode).toBe("map");
    expect(steps).toBeGreaterThan(start.steps);
    await clickCell(page, fight.x - x, fight.y - y);
    await page.clock.runFor(500);
    await expectState(page, { mode: "combat" });
  });

  test("a walk never goes through an exit that was not clicked", async ({ page }) => {
    await openAfter(page, TO.fight.slice(0, -20));
    const { location, x, y } = await state(page);
    const { cells } = await page.evaluate(() => window.dryfork.mapWindow(3, 3));
    const exit = cells.find(({ feature }) => feature?.kind === "exit");
    expect(exit).toMatchObject({ x, y: y - 1 });
    await clickCell(page, 0, -4);
    await page.clock.runFor(1500);
    await expectState(page, { location });
    expect((await state(page)).y).toBeLessThan(exit.y);
  });

  test.describe("and full motion", () => {
    test.use({ settings: "Volume=0;Motion=1" });

    test("a key ends the typing of a card, and is not lost", async ({ page }) => {
      await openGame(page, "?new");
      await expect(page.locator("#untyped")).not.toBeEmpty();
      await press(page, "UP");
      await expect(page.locator("#untyped")).toBeEmpty();
      await expectState(page, { steps: 1 });
    });

    test("Enter finishes a card, then closes it, then does nothing", async ({ page }) => {
      await openGame(page, "?new");
      const save = () => page.evaluate(() => [...window.dryfork.save()]);
      const before = await save();
      await press(page, "ENTER");
      await expect(page.locator("#typed")).toContainText("before you go.");
      await press(page, "ENTER");
      await expect(page.locator("#card")).toBeEmpty();
      await press(page, "ENTER");
      expect(await save()).toEqual(before);
    });

    test("a key ends a fight's scene, and is not lost", async ({ page }) => {
      await openAfter(page, TO.fight);
      await press(page, "a");
      await expect(button(page, "Skip")).toBeVisible();
      await press(page, "w");
      await expect(page.getByLabel("Orders")).toContainText(
        gameAfter([...TO.fight, "A", "W"]).status().prompt,
      );
    });

    test("a held arrow does not dismiss a card unread", async ({ page }) => {
      await openAfter(page, [...TO.card.slice(0, -1), "DOWN"]);
      for (let repeat = 0; repeat < 6; repeat++) {
        await page.keyboard.down("ArrowUp");
        await page.clock.runFor(350);
      }
      await expect(button(page, "Go on")).toBeVisible();
      await expectState(page, { steps: TO.card.length + 2 });
    });
  });
});

test("a click on the map panel walks there", async ({ page }) => {
  await openAfter(page);
  await send(page, ...TO.card.slice(0, 6));
  const { x, y } = await state(page);
  await button(page, "Map").click();
  const chart = page.locator("#chart");
  const cell = await chart.evaluate((canvas) => (8 * canvas.clientWidth) / canvas.width);
  await chart.click({ position: { x: (x + 0.5) * cell, y: (y + 3.5) * cell } });
  await expectState(page, { x, y: y + 3 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("quick taps neither zoom, scroll nor select", async ({ page }) => {
    await openAfter(page);
    await nextFrame(page);
    const targets = [button(page, "Rest"), page.locator("#place h1"), page.locator("#objective p")];
    for (const { x, y, width, height } of await Promise.all(
      targets.map((target) => target.boundingBox()),
    )) {
      const at = [x + width / 2, y + height / 2];
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(...at);
    }
    await expectState(page, { hour: 10 });
    const view = await page.evaluate(() => ({
      scale: visualViewport.scale,
      scrolled: [scrollX, scrollY, document.querySelector("#game").scrollTop],
      selected: getSelection().toString(),
      zoomable: [...document.querySelectorAll("#stage, button")]
        .filter((control) => getComputedStyle(control).touchAction === "auto")
        .map((control) => control.outerHTML),
    }));
    expect(view).toEqual({ scale: 1, scrolled: [0, 0, 0], selected: "", zoomable: [] });
  });
});
