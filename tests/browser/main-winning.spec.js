// The whole game on the main page, from the title to the ending, with one device at a time.

import {
  button,
  buttonWith,
  Driver,
  dialog,
  expect,
  gameAfter,
  nextFrame,
  openTitle,
  PHONE,
  pointOf,
  press,
  state,
  test,
  WALKTHROUGH_KEYS,
} from "./main-helpers.js";

test.describe.configure({ timeout: 600_000 });

const WAYS = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] };

async function expectTheWalkthroughsWin(page) {
  await expect(dialog(page, "The game is won")).toContainText(/step 358.+day 2 07:08/);
  expect(await state(page)).toEqual(gameAfter(WALKTHROUGH_KEYS).state());
}

/** Plays the walkthrough by pointing: at cells up to `reach` away, and at buttons. */
async function winByPointing(page, device, reach) {
  await openTitle(page);
  await device.press(button(page, "New game"));
  const game = new Driver();
  const keys = [...WALKTHROUGH_KEYS];
  const take = (count) => keys.splice(0, count).flatMap((key) => game.send(key));

  while (keys.length > 0) {
    while (await pageIsReadyAt(page, game)) await device.press(button(page, "Go on"));
    const [key] = keys;
    if (key in WAYS) {
      // A walk stops wherever something happens, and so each click goes no further than that.
      const [across, down] = WAYS[key];
      let [cells, isQuiet] = [0, true];
      while (isQuiet && keys[0] === key && cells < reach[across ? 0 : 1]) {
        isQuiet = take(1).every(({ type }) => type === "input" || type === "move");
        cells++;
      }
      await nextFrame(page);
      await device.point(...(await pointOf(page, across * cells, down * cells)));
      // The cell above a person holds their head, so that click goes on to speak to them.
      const next = gameAfter([...game.keys(), keys[0] ?? "ESC"]).state();
      if (keys[0] === "DOWN" && next.mode === "confirm_recruit") take(1);
    } else if (game.state().mode === "map" && "SO".includes(key)) {
      await device.press(button(page, "Saves"));
      await device.press(button(page, key === "S" ? "Quick save" : "Quick load"));
      take(1);
    } else {
      const control = await controlFor(page, keys);
      await device.press(page.locator(`button[data-do="${control}"]:visible`).first());
      take(control.split(" ").length - 1);
    }
  }
  await expectTheWalkthroughsWin(page);
}

/** Waits for the page to catch up, and for a card or the end of any scene. Gives which. */
async function pageIsReadyAt(page, game) {
  const ready = await page.waitForFunction(
    (wanted) => {
      // All of the state, as opening a door at the end of a walk takes no step and rolls no dice.
      const isThere = JSON.stringify(window.dryfork.state()) === wanted;
      const isPlaying = document.querySelector("#orders .playing");
      const hasCard = document.querySelector("#card .card") !== null;
      return isThere && (hasCard || !isPlaying) && { hasCard };
    },
    JSON.stringify(game.state()),
    { timeout: 90_000 },
  );
  return (await ready.jsonValue()).hasCard;
}

/** The command of the button on screen that plays the most of the keys to come. */
async function controlFor(page, keys) {
  const commands = await page
    .locator("button[data-do^=keys]:visible:enabled")
    .evaluateAll((buttons) => buttons.map((control) => control.dataset.do));
  const wanted = `keys ${keys.join(" ")} `;
  const fitting = commands.filter((command) => wanted.startsWith(`${command} `));
  expect(fitting, `a button for ${keys.slice(0, 3)}`).not.toEqual([]);
  return fitting.sort((one, other) => other.length - one.length)[0];
}

test("the game is won by keyboard alone", async ({ page }) => {
  await openTitle(page);
  await press(page, "ENTER");
  await expect(page.locator("#card")).toContainText("Saltwell's pump");
  await press(page, "ENTER", ...WALKTHROUGH_KEYS);
  await expectTheWalkthroughsWin(page);
});

test("the game is won by mouse alone", async ({ page }) => {
  const mouse = { press: (control) => control.click(), point: (x, y) => page.mouse.click(x, y) };
  await winByPointing(page, mouse, [15, 7]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the game is won by touch alone", async ({ page }) => {
    const finger = {
      press: (control) => control.tap(),
      point: (x, y) => page.touchscreen.tap(x, y),
    };
    await winByPointing(page, finger, [5, 4]);
  });
});

test("the game is won without seeing the map, by what the controls are called", async ({
  page,
}) => {
  await openTitle(page);
  await press(page, "ENTER");
  const onward = /^(Take them on|Leave$|Auto|Walk towards it)/;
  const ending = dialog(page, "The game is won");
  for (let turn = 0; turn < 200 && !(await ending.isVisible()); turn++) {
    // Enter does nothing on the map, and so is safe if the scene has ended by itself.
    if (await buttonWith(page, /^(Go on|Skip)/).count()) await press(page, "ENTER");
    else await buttonWith(page, onward).last().press("Enter");
    await page.evaluate(async () => {
      for (let [quiet, steps] = [0, -1]; quiet < 5; quiet++) {
        await new Promise(requestAnimationFrame);
        if (steps !== window.dryfork.state().steps)
          [quiet, steps] = [0, window.dryfork.state().steps];
      }
    });
  }
  await expect(ending).toBeVisible();
  await expect(page.getByRole("log")).toContainText("The game is won.");
});
