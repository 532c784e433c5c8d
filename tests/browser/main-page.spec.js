// The main page's addresses and interface, its replay, its fights, its text frame and its failures.

import {
  badge,
  button,
  buttonWith,
  Driver,
  dialog,
  downloadBy,
  expect,
  expectState,
  gameAfter,
  keysToStep,
  openAfter,
  openGame,
  openTitle,
  press,
  send,
  state,
  stopTheClock,
  TO,
  test,
  trap,
  WALKTHROUGH_KEYS,
} from "./main-helpers.js";

const frame = (page) => page.locator("#text-frame").textContent();

test("window.dryfork reads the game on screen as the driver does", async ({ page }) => {
  await openTitle(page);
  expect(await page.evaluate(() => window.dryfork)).toBeUndefined();
  await openGame(page, "?new&seed=7");
  const game = new Driver({ seed: 7 });
  expect(await send(page, "UP")).toEqual(game.send("UP"));
  await expect(page.locator("#card"), "send closes a card").toBeEmpty();

  const rest = TO.fight.slice(1);
  expect(await send(page, ...rest)).toEqual(rest.flatMap((key) => game.send(key)));
  for (const [method, ...values] of [
    ["state"],
    ["mapWindow", 5, 3],
    ["party"],
    ["combat"],
    ["choices"],
    ["textFrame"],
    ["save"],
  ]) {
    const answer = page.evaluate(
      ([method, values]) => window.dryfork[method](...values),
      [method, values],
    );
    expect(await answer, method).toEqual(game[method](...values));
  }
  await expect(send(page, "NOWHERE")).rejects.toThrow("NOWHERE");
  await expect(page.evaluate(() => window.dryfork.mapWindow(-1, "wide"))).rejects.toThrow();
  expect(await send(page, "A")).toEqual(game.send("A"));
});

test.describe("at the root of a host", () => {
  test.use({ subPath: "/" });

  test("the page plays, and the classic page is one link away", async ({ page }) => {
    await openGame(page, "?new");
    expect(await state(page)).toEqual(new Driver().state());
    await openTitle(page);
    await page.getByRole("link", { name: "Classic page" }).click();
    await expect(page).toHaveURL(/\/web\/index\.html$/);
    await expect(button(page, "New game")).toBeVisible();
  });
});

test("an address that skips the title leaves none of it on screen", async ({ page }) => {
  await openGame(page, "?new");
  await expect(page.locator("#title")).toBeEmpty();
});

test("an address opens the replay paused at a step", async ({ page }) => {
  await openGame(page, "?replay=walkthrough&step=358");
  await expect(page.locator("#position")).toHaveText("Step 358, day 2 07:08");
  expect(await state(page)).toEqual(gameAfter(keysToStep(358)).state());
  await openGame(page, "?replay=walkthrough&step=79&view=text");
  await expect(button(page, "Play")).toBeVisible();
  expect(await frame(page)).toBe(gameAfter(keysToStep(79)).textFrame());
});

test("the replay plays, pauses, speeds up, scrubs, has captions and is taken over", async ({
  page,
}) => {
  const position = async () => Number(await page.getByRole("slider").inputValue());
  const keysIn = async (milliseconds) => {
    const before = await position();
    await page.clock.runFor(milliseconds);
    return (await position()) - before;
  };
  await stopTheClock(page);
  await openGame(page, "?replay=walkthrough");
  await expect(page.locator("#caption")).toContainText("Saltwell, eight in the morning");
  await page.getByRole("slider").fill("1");
  const slow = await keysIn(400);
  expect(slow).toBeGreaterThan(0);
  await button(page, "Pause").click();
  expect(await keysIn(400)).toBe(0);
  await buttonWith(page, "Speed").click();
  await buttonWith(page, "Speed").click();
  await button(page, "Play").click();
  expect(await keysIn(400)).toBeGreaterThan(2 * slow);

  await page.getByRole("slider").fill(`${TO.fight.length + 1}`);
  await expect(page.locator("#caption")).toContainText("Raiders hold the bridge");
  await button(page, "Take over from here").click();
  await press(page, "a");
  expect(await state(page)).toEqual(gameAfter([...TO.fight, "A", "A"]).state());
  await expect(page.getByRole("slider")).toBeHidden();
});

test("the replay plays by itself to the win", async ({ page }) => {
  await openGame(page, "?replay=walkthrough&step=250");
  for (let click = 0; click < 3; click++) await buttonWith(page, "Speed").click();
  await button(page, "Play").click();
  await expect(page.locator("#position")).toHaveText("Step 358, day 2 07:08", { timeout: 100_000 });
  await expect(button(page, "Play")).toBeVisible();
});

test.describe("a fight", () => {
  test.beforeEach(async ({ page }) => {
    await stopTheClock(page);
    await openAfter(page, TO.fight);
  });

  /** Lets the scene play to its end, and gives how many tenths of a second that took. */
  async function watchTheScene(page) {
    let tenths = 0;
    for (; await button(page, "Skip").isVisible(); tenths++) await page.clock.runFor(100);
    return tenths;
  }

  test("shows the engine's chances, and tells each blow in its order", async ({ page }) => {
    const game = gameAfter(TO.fight);
    const expectTheEnginesFigures = async () => {
      const { enemies_left, groups } = game.combat();
      await expect(page.getByLabel("Orders")).toContainText(
        new RegExp(`${enemies_left} enem(y|ies) left`),
      );
      await expect(page.locator(".chance")).toHaveText(
        groups.filter(({ hit_chance }) => hit_chance).map(({ hit_chance }) => `${hit_chance}%`),
      );
      for (const { name, hp, max_hp } of game.party()) {
        await expect(badge(page, name)).toHaveAccessibleName(new RegExp(`${hp}/${max_hp}`));
      }
    };
    await expectTheEnginesFigures();
    const heard = page.getByRole("log").locator("p");
    const [heardBefore, toldBefore] = [await heard.count(), game.messages().length];
    await buttonWith(page, /^Auto/).click();
    const attacks = game.send("A").filter(({ type }) => type === "attack");
    expect((await heard.count()) - heardBefore, "nothing is told ahead of the picture").toBe(0);
    await watchTheScene(page);

    const lines = (await heard.allTextContents()).slice(heardBefore);
    expect(lines.pop(), "the next question comes last").toBe(game.status().prompt);
    expect(lines).toEqual(
      game
        .messages()
        .slice(toldBefore)
        .map(({ text }) => text),
    );
    const damage = lines.flatMap((line) => line.match(/(?<=for )\d+/) ?? []).map(Number);
    expect(damage).toEqual(attacks.filter(({ hit }) => hit).map((attack) => attack.damage));
    await expect(page.locator("#log p").last()).toHaveText(lines.at(-1));
    await expectTheEnginesFigures();
  });

  test("can be hurried", async ({ page }) => {
    await press(page, "a");
    const unhurried = await watchTheScene(page);
    await openAfter(page, TO.fight);
    await press(page, "a");
    await button(page, "Hurry").click();
    expect(await watchTheScene(page)).toBeLessThan(unhurried / 2);
  });

  test("can be skipped by the button or by Enter, and an attack is one click", async ({ page }) => {
    await press(page, "a");
    await button(page, "Skip").click();
    await expect(page.getByLabel("Orders")).toContainText("Round 2");
    await buttonWith(page, /^Fire/).first().click();
    await press(page, "a", "ENTER");
    await expect(page.getByLabel("Orders")).toContainText("Round 3");
    expect(await state(page)).toEqual(gameAfter([...TO.fight, ..."AFaA"]).state());
  });
});

test("the text frame is played in every mode, and is the engine's", async ({ page }) => {
  const detours =
    "L UP T UP U 4 c 1 C 1 K ESC GIVE a ESC ESC DROP ESC UNEQUIP ESC ORDER ESC E ESC X C 5 D N X O N";
  const LETTERS = { GIVE: "g", DROP: "p", UNEQUIP: "n", ORDER: "o" };
  const legs = [
    [TO.shop, "B c 3 S 2 c X".split(" ")],
    [TO.recruit, ["Y", ...detours.split(" ")]],
    [TO.fight, [..."FaA"]],
    [TO.healer, ["Y"]],
    [TO.defeat.slice(0, -1), ["W"]],
    [WALKTHROUGH_KEYS.slice(0, -1), ["UP"]],
  ];
  const modes = new Set();
  for (const [before, keys] of legs) {
    const game = gameAfter(before);
    await openAfter(page, before);
    await button(page, "Text frame").click();
    for (const key of keys) {
      modes.add(game.state().mode);
      await press(page, LETTERS[key] ?? key);
      game.send(key);
      expect(await frame(page), `${key} in ${[...modes].at(-1)}`).toBe(game.textFrame());
    }
    modes.add(game.state().mode);
  }
  // That leaves making a party, below, and the question at an exit, which Dry Fork never asks.
  expect(modes.size).toBe(27);
  await button(page, "Text frame").click();
  await expect(dialog(page, "The game is won")).toBeVisible();
});

test("a party is made in the text frame, by its buttons", async ({ page }) => {
  await openTitle(page);
  await button(page, "Make your own party").click();
  await button(page, "Text frame").click();
  await page.getByRole("textbox").fill("Ann");
  expect(await frame(page)).toContain("Ann_");
  for (const name of ["Next", "Woman", "Basin", "Accept", "Done", "Do it anyway"]) {
    await button(page, name).click();
  }
  await expectState(page, { mode: "create", party: [{ name: "Ann" }] });
});

for (const [what, path, content] of [
  ["the wasm is missing", "assets-generated/page/page_bg.wasm", null],
  ["the wasm is damaged", "assets-generated/page/page_bg.wasm", "not wasm"],
  ["a script is missing", "assets-generated/page/page.js", null],
  ["the scenario is damaged", "assets-generated/page/scenario.pack", "not a pack"],
]) {
  test(`the page says so when ${what}`, async ({ page, site }) => {
    site.replaced.set(path, content);
    await page.goto("?new");
    await expect(page.getByRole("heading", { name: "The game could not start." })).toBeInViewport();
    await expect(page.locator("#failure code")).not.toBeEmpty();
    await page.getByRole("link", { name: "Try the classic page" }).click({ trial: true });
  });
}

test("when the engine stops, the keys played are offered as a script that replays", async ({
  page,
}) => {
  await openTitle(page);
  await button(page, "Make your own party").click();
  // Each of these could mean something else in a script.
  await page.keyboard.type("> / /*# x");
  await press(page, "ENTER", "m", "0", "a", "ENTER");
  for (const name of "BCD") await send(page, name, "ENTER", "F", "0", "A", "ENTER");
  await send(page, ...TO.shop, "B");
  const before = await state(page);
  await trap(page);
  await expect(page.getByRole("alert")).toContainText("has stopped.");
  const game = new Driver();
  game.runScript(await downloadBy(page, "Download the keys played so far"));
  expect(game.state()).toEqual(before);
});

test("a trap in the wasm shows the failure screen", async ({ page }) => {
  await openAfter(page, TO.shop);
  await trap(page);
  await expect(page.locator("#failure")).toContainText("unreachable");
  await expect(button(page, "Download the keys played so far")).toBeVisible();
});

test("the title is on screen before the engine has arrived, and is then the engine's own", async ({
  page,
}) => {
  const engine = {};
  const arrived = new Promise((resolve) => {
    engine.resolve = resolve;
  });
  await page.route("**/page_bg.wasm", (route) => arrived.then(() => route.continue()));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Dry Fork" })).toBeVisible();
  const cover = await page.locator("#title header").textContent();
  await page.goto("?adventure=high-water", { waitUntil: "commit" });
  await expect(page.locator("#title")).toHaveText("Loading…");
  engine.resolve();
  await page.goto("./");
  await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
  await expect(page.locator("#title header")).toHaveText(cover);
});
