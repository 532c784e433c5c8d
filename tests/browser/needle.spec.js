// Each adventure is won by the needle and the choices that it brings up, by touch and by gamepad.

import { highWaterGames } from "../node/driver.js";
import {
  button,
  buttonWith,
  dialog,
  expect,
  expectState,
  importSave,
  openGame,
  press,
  state,
  test,
} from "./main-helpers.js";

test.describe.configure({ timeout: 900_000 });

const ADVENTURES = { "Dry Fork": "?", "High Water": "?adventure=high-water&" };

/** What a plain-minded player answers, in order of choice. */
const ANSWERS =
  /^(Take them on|Yes|We'll be going|Easy|Auto|Draw|Fight|We were sent|Deliver it|Type the word|The west wheel|Open the \w+ gate|Ready the guns)/;

/** Waits until the party has stopped walking. */
const settled = (page) =>
  page.evaluate(async () => {
    for (let [quiet, steps] = [0, -1]; quiet < 5; quiet++) {
      await new Promise(requestAnimationFrame);
      if (steps !== window.dryfork.state().steps)
        [quiet, steps] = [0, window.dryfork.state().steps];
    }
  });

/** Plays until the ending. Gives the modes that it met. */
async function playByNeedle(page, device) {
  const modes = new Set();
  let isEasy = false;
  for (let turn = 0; turn < 500; turn++) {
    await settled(page);
    const { mode } = await state(page);
    modes.add(mode);
    const [card, skip, answer] = [
      button(page, "Go on"),
      button(page, "Skip"),
      buttonWith(page, ANSWERS),
    ];
    if (await card.count()) await device.choose(card);
    else if (await skip.count()) await device.skip(skip);
    else if (mode === "won" || mode === "gameover") break;
    else if (mode === "password") await device.type("Elberta");
    else if (mode === "shop") await device.choose(button(page, "Leave"));
    else if (!isEasy && mode === "map" && (await buttonWith(page, "Difficulty").count())) {
      // This player leaves every fight to Auto.
      await device.choose(buttonWith(page, "Difficulty"));
      isEasy = true;
    } else if (await answer.count()) await device.choose(answer.last());
    else await device.follow(buttonWith(page, /^Walk towards it/));
  }
  await expect(dialog(page, "The game is won")).toBeVisible();
  return modes;
}

test.describe("on a phone held sideways", () => {
  test.use({ viewport: { width: 667, height: 331 }, hasTouch: true, isMobile: true });

  for (const [name, address] of Object.entries(ADVENTURES)) {
    test(`${name} is won by tapping the needle`, async ({ page }) => {
      await openGame(page, `${address}new&seed=1`);
      const tap = (control) => control.tap();
      const modes = await playByNeedle(page, {
        choose: tap,
        follow: tap,
        skip: () => press(page, "ENTER"),
        async type(word) {
          await page.getByLabel("Your answer").fill(word);
          await button(page, "Answer").tap();
        },
      });
      expect(modes).toContain(name === "Dry Fork" ? "shop" : "password");
    });
  }

  test("all that Amos says can be read", async ({ page }) => {
    const { river } = await highWaterGames();
    const game = river.after(0);
    const isSpeech = (events) => events.filter(({ type }) => type === "message").length > 1;
    river.keys().find((key) => isSpeech(game.send(key)) && game.status().place === "The crest");
    await openGame(page, "?adventure=high-water&new");
    await importSave(page, game.after(game.keys().length - 1).save());
    await expect(page.locator("#place")).toContainText("The crest");
    await press(page, game.keys().at(-1), "ENTER");
    const said = game
      .messages()
      .filter(({ tone }) => tone === "story")
      .slice(-2);
    for (const { text } of said) await expect(dialog(page, "Amos Verrill")).toContainText(text);
  });
});

const PAD = { A: 0, B: 1, Y: 3, next: 5, up: 12, down: 13, left: 14, right: 15 };

/** A standard gamepad, which only ever presses its own buttons. */
async function plugIn(page) {
  await page.addInitScript(() => {
    const pad = {
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      axes: [0, 0, 0, 0],
    };
    navigator.getGamepads = () => [null, pad];
    const frame = () => new Promise((done) => requestAnimationFrame(() => done()));
    window.pad = pad;
    window.pressPad = async (index) => {
      for (const pressed of [true, false]) {
        pad.buttons[index].pressed = pressed;
        await frame();
      }
    };
  });
  const push = async (...names) => {
    for (const name of names) await page.evaluate((index) => window.pressPad(index), PAD[name]);
  };
  /** Steers by the cross, and where that goes round in a ring, by the shoulder. */
  async function choose(control) {
    if (
      await page.evaluate(
        () =>
          !document.querySelector(
            "[role=dialog]:not([hidden]), .orders, dialog, #title:not([hidden]) button, #game:not([hidden]) #panel:not([hidden], :empty)",
          ),
      )
    )
      await push("Y");
    for (let tries = 0; tries < 120; tries++) {
      const way = await control.evaluate((goal) => {
        if (goal === document.activeElement) return "there";
        const [from, to] = [document.activeElement, goal].map((part) =>
          part.getBoundingClientRect(),
        );
        if (to.top >= from.bottom - 2 || to.bottom <= from.top + 2)
          return to.top > from.top ? "down" : "up";
        return to.left > from.left ? "right" : "left";
      });
      if (way === "there") return push("A");
      await push(tries < 20 ? way : "next");
    }
    throw new Error(`The gamepad cannot reach ${await control.textContent()}.`);
  }
  async function type(word, field = page.getByRole("textbox")) {
    await choose(field);
    for (const name of [...word.toUpperCase(), "Done"])
      await choose(button(page.getByLabel("Letters"), name));
  }
  return { push, choose, type };
}

test("High Water is won by a gamepad alone, from the title, password and all", async ({ page }) => {
  const pad = await plugIn(page);
  await page.addInitScript(() => {
    Math.random = () => 1.5 / 0xffffffff;
  });
  await page.goto("./");
  await pad.choose(page.getByRole("link", { name: "High Water" })).catch(() => {}); // The page is left in mid-press.
  await expect(page.locator("#title h1")).toHaveText("High Water");
  await pad.choose(button(page, "New game"));
  await playByNeedle(page, {
    choose: pad.choose,
    follow: () => pad.push("A"),
    skip: () => pad.push("B", "right", "A"),
    async type(word) {
      await pad.type(word);
      await pad.choose(button(page, "Answer"));
    },
  });
});

test("a gamepad walks, makes a name, buys, equips and saves", async ({ page }) => {
  const pad = await plugIn(page);
  await page.goto("./");
  await pad.choose(button(page, "Make your own party"));
  await pad.type("Jo");
  await pad.choose(button(page, "Next"));
  await expect(dialog(page, "Make a party")).toContainText("Is Jo a man or a woman?");

  await openGame(page, "?new");
  await pad.push("A", "up");
  await page.evaluate(() => {
    window.pad.axes[1] = -1;
  });
  await expect.poll(async () => (await state(page)).steps).toBeGreaterThan(2);
  await page.evaluate(() => {
    window.pad.axes[1] = 0;
  });
  while ((await state(page)).mode !== "shop") {
    await pad.push("A");
    await settled(page);
  }
  await pad.choose(buttonWith(page, /^Hide vest/));
  await pad.choose(buttonWith(page.getByRole("dialog"), /^Tobin Ash/));
  await pad.choose(button(page, "Leave and equip it"));
  await pad.push("B");
  await expectState(page, { mode: "map" });
  expect((await page.evaluate(() => window.dryfork.party()))[1].items.at(-1)).toMatchObject({
    name: "Hide vest",
    equipped: true,
  });
  await pad.choose(button(page, "Saves"));
  await pad.choose(button(page, "Save"));
  await expect(dialog(page, "Saves")).toContainText(/Step \d+/);
});

test("a gamepad plays the classic page", async ({ page }) => {
  const pad = await plugIn(page);
  await page.goto("web/");
  await pad.choose(button(page, "New game"));
  await pad.push("A", "up", "up");
  await expectState(page, { steps: 2 });
  await pad.choose(page.locator('button[value="C"]'));
  await expectState(page, { mode: "char_member" });
  await pad.push("A");
  await expectState(page, { mode: "char" });
  await pad.push("B");
  await expectState(page, { mode: "map" });
});
