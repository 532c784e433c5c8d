// On the main page nobody loses a game: autosaves, slots, files, rewinding and links.

import {
  button,
  buttonWith,
  continueGame,
  Driver,
  dialog,
  downloadBy,
  expect,
  expectState,
  gameAfter,
  gameReady,
  importSave,
  openAfter,
  openGame,
  openSave,
  openTitle,
  press,
  resealed,
  send,
  state,
  TO,
  test,
  WALKTHROUGH_KEYS,
} from "./main-helpers.js";

const keptGames = (page) => dialog(page, "Saves").getByRole("listitem");
const toast = (page) => page.locator("#toast");
const isPlaying = (page) => page.evaluate(() => window.dryfork !== undefined);

/** What follows `#game=` in the link to a game. */
async function linkAfter(page, keys) {
  await openAfter(page, keys);
  await button(page, "Saves").click();
  await button(page, "Share as a link").click();
  return (await page.getByLabel("The link").inputValue()).split("#game=")[1];
}

const HALF_MADE = {
  "a purchase": [TO.shop, ["B", "c"], ["3"]],
  "an order": [TO.fight, ["W", "F"], ["a", "A"]],
};
for (const [choice, [before, begun, rest]] of Object.entries(HALF_MADE)) {
  test(`Continue comes back to the middle of ${choice}`, async ({ page }) => {
    await openAfter(page, before);
    await press(page, ...begun);
    await continueGame(page);
    const { prompt } = gameAfter([...before, ...begun]).status();
    await expect(page.locator("#play")).toContainText(prompt);
    await press(page, ...rest);
    expect(await state(page)).toEqual(gameAfter([...before, ...begun, ...rest]).state());
    await button(page, "Saves").click();
    await expect(keptGames(page)).toHaveCount(1);
  });
}

test("a reload does not start the address's game again", async ({ page }) => {
  await openTitle(page);
  await expect(button(page, "Continue")).toBeHidden();
  await openGame(page, "?new");
  await press(page, "UP", "UP");
  await page.reload();
  await button(page, "Continue").click();
  await expectState(page, { steps: 2 });
});

test("a named slot shows place, hour and party, and outlasts playing on from it", async ({
  page,
}) => {
  await openAfter(page);
  await press(page, "r", "g");
  await page.getByLabel("A name for this save").fill("After a rest");
  await press(page, "ENTER");
  const slot = keptGames(page).filter({ has: page.locator("b", { hasText: "After a rest" }) });
  await expect(slot).toContainText(/Saltwell.*day 1 09:00 · Hessa Brand, Tobin Ash/);

  for (let round = 0; round < 2; round++) {
    await press(page, "ESC", "r", "g");
    await button(page, "Load After a rest").click();
    await expectState(page, { hour: 9 });
  }
  await press(page, "g");
  await button(page, "Delete After a rest").click();
  await expect(slot).toBeVisible();
  await button(page, "Really delete After a rest").click();
  await expect(slot).toBeHidden();
});

test("a game outlives the browser's storage as a file, and persistence is asked for", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.hasAskedToPersist = true;
    };
  });
  await openAfter(page, TO.shop);
  await press(page, "b");
  expect(await page.evaluate(() => window.hasAskedToPersist)).toBe(true);
  const before = await state(page);
  await button(page, "Saves").click();
  const buffer = await downloadBy(page, "Export to a file");
  expect(Driver.load(buffer).state()).toEqual(before);

  await page.evaluate(() => localStorage.clear());
  await openTitle(page);
  await expect(button(page, "Continue")).toBeHidden();
  await button(page, "Saves").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a file").click();
  await (await chooser).setFiles({
    name: "mine.save",
    mimeType: "application/octet-stream",
    buffer,
  });
  await gameReady(page);
  expect(await state(page)).toEqual(before);
});

test("a damaged or foreign file is refused with the reason, and the game goes on", async ({
  page,
}) => {
  const save = Buffer.from(gameAfter(TO.shop).save());
  const withByte = (at, byte) => save.map((old, index) => (index === at ? byte : old));
  const files = {
    "flipped.save": [withByte(200, save[200] ^ 1), "damaged"],
    "short.save": [save.subarray(0, 300), "damaged"],
    "empty.save": [[], "not a saved Dry Fork game"],
    "letter.txt": [Buffer.from("Dear Hessa,"), "not a saved Dry Fork game"],
    "newer.save": [resealed(withByte(8, 99)), "needs a newer Dry Fork"],
    "other.save": [resealed(withByte(save.indexOf("dry-fork"), 0x63)), 'scenario "cry-fork"'],
  };
  await openAfter(page);
  await press(page, "UP");
  for (const [name, [bytes, reason]] of Object.entries(files)) {
    await importSave(page, bytes, name);
    await expect(toast(page)).toContainText(new RegExp(`${name} cannot be opened.+${reason}`));
  }
  await press(page, "UP");
  await expectState(page, { steps: 2 });
});

test("full storage is said, keeps the older save, and offers a file", async ({ page }) => {
  await openAfter(page);
  await press(page, "UP");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await send(page, ...TO.shop.slice(1));
  await expect(toast(page)).toContainText("not saved: this browser's storage is full");
  expect(Driver.load(await downloadBy(page, "Save to a file")).state()).toEqual(await state(page));
  await continueGame(page);
  const { steps } = await state(page);
  expect(steps).toBeGreaterThan(0);
  expect(steps).toBeLessThan(TO.shop.length);
});

test("blocked storage is said once, and the game plays", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await openTitle(page);
  await button(page, "New game").click();
  await press(page, "UP");
  await expect(toast(page)).toContainText("storage is blocked");
  await button(page, "Dismiss").click();
  await press(page, "UP");
  await expectState(page, { steps: 2 });
  await expect(toast(page)).toBeEmpty();
});

test("two tabs on one game never overwrite each other", async ({ page, context }) => {
  await openAfter(page);
  await press(page, "r");
  const other = await context.newPage();
  await continueGame(other);
  await press(other, "r", "r");
  await press(page, "UP", "g");
  await expect(keptGames(page)).toContainText(["day 1 09:01", "day 1 11:00"]);
});

test("a new game does not replace another's autosave", async ({ page }) => {
  await openAfter(page);
  await press(page, "r", "g");
  await button(page, "Title").click();
  await button(page, "New game").click();
  await press(page, "r", "r", "g");
  await expect(keptGames(page)).toContainText(["day 1 10:00", "day 1 09:00"]);
  await buttonWith(keptGames(page).last(), "Load").click();
  await expectState(page, { hour: 9 });
});

test("after a defeat, even after a reload, there is a way back", async ({ page }) => {
  await openAfter(page, TO.defeat.slice(0, -1));
  await press(page, "w");
  await continueGame(page);
  await expect(dialog(page, "The party has fallen")).toBeVisible();
  await button(page, "Go back to before the fight").click();
  expect(await state(page)).toEqual(gameAfter(TO.fight.slice(0, -1)).state());
});

test("after a defeat the quick save can be loaded", async ({ page }) => {
  await openAfter(page, ["R", "S", ...TO.defeat, ..."W".repeat(50)]);
  await button(page, "Load the quick save").click();
  await expectState(page, { mode: "map", steps: 0, hour: 9 });
});

test("a rewind keeps the abandoned line until it is dropped", async ({ page }) => {
  await openAfter(page, TO.victory);
  const now = await state(page);
  await button(page, "Rewind").click();
  for (const mark of ["fight", "place", "page"]) {
    await expect(page.locator(`.marks .${mark}`).first()).toBeAttached();
  }
  await page.getByRole("slider").fill("10");
  await expectState(page, { steps: 10 });
  await button(page, "Back to now").click();
  expect(await state(page)).toEqual(now);

  await button(page, "Rewind").click();
  await page.getByRole("slider").fill("10");
  await button(page, "Play on from here").click();
  await press(page, "r");
  await continueGame(page);
  expect(await state(page)).toEqual(gameAfter([...TO.victory.slice(0, 10), "R"]).state());

  await press(page, "g");
  await button(page, "Load Abandoned line").click();
  expect(await state(page)).toEqual(now);
  await press(page, "g");
  await button(page, "Delete Abandoned line").click();
  await button(page, "Really delete Abandoned line").click();
  await expect(button(page, "Load Abandoned line")).toBeHidden();
});

test("the walkthrough's link is short, and opens as a replay to take over", async ({
  page,
  context,
}) => {
  await openAfter(page, WALKTHROUGH_KEYS);
  await button(page, "Share it").click();
  const link = await page.getByLabel("The link").inputValue();
  expect(link.length).toBeLessThan(600);
  await page.close();

  const friend = await context.newPage();
  await openGame(friend, link);
  await button(friend, "Pause").click();
  const scrubber = friend.getByRole("slider");
  await expect(scrubber).toHaveAttribute("max", `${WALKTHROUGH_KEYS.length}`);
  await scrubber.fill(`${WALKTHROUGH_KEYS.length - 1}`);
  await button(friend, "Take over from here").click();
  await press(friend, "UP");
  await expect(dialog(friend, "The game is won")).toContainText(/step 358.+day 2 07:08/);
  expect(friend.url()).not.toContain("#");
});

test("a link that was cut short is refused", async ({ page }) => {
  await page.goto(`#game=${(await linkAfter(page, TO.shop)).slice(0, -3)}`);
  await expect(toast(page)).toContainText("cut short");
  await expect(button(page, "New game")).toBeVisible();
});

test("a link or a save that no longer replays names the first key that differs", async ({
  page,
}) => {
  const keys = ["UP", "LEFT", "R", "DOWN"];
  const game = gameAfter(keys);
  /** Spoils the proof of the third key, which is `fromEnd` bytes before the checksum. */
  const drifted = (bytes, fromEnd) =>
    resealed(bytes.map((byte, index) => (index === bytes.length - 4 - fromEnd ? ~byte : byte)));

  const link = drifted(Buffer.from(await linkAfter(page, keys), "base64url"), 3).toString(
    "base64url",
  );
  await openGame(page, `#game=${link}`);
  await expect(toast(page)).toContainText("first differs at key 3, R");
  await openSave(page, drifted(game.save(), 2));
  await expect(toast(page)).toContainText("first differs at key 3, R");
  expect(await state(page)).toEqual(game.state());
});

test("a seed that is too large or no number is refused, not cut short", async ({ page }) => {
  for (const seed of ["4294967296", "12abc", "-1", "1.5", ""]) {
    await page.goto(`?new&seed=${seed}`);
    await expect(toast(page)).toContainText("seed in the address must be a whole number");
    expect(await isPlaying(page)).toBe(false);
  }
  await openGame(page, "?new&seed=4294967295");
  expect(await state(page)).toEqual(new Driver({ seed: 4294967295 }).state());
});
