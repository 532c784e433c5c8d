// The richer rules on the pages, in saves of High Water's first edition. Each opens on that edition.

import { readSiteFile } from "../../xtask/scripts/site.js";
import { highWaterGames } from "../node/driver.js";
import {
  button,
  buttonWith,
  dialog,
  expect,
  expectAccessible,
  expectState,
  gameReady,
  importSave,
  press,
  send,
  test,
} from "./main-helpers.js";

const ADDRESS = "?adventure=high-water";
const { river, lake } = await highWaterGames();

/** The walkthrough, up to the first key that leaves it in a mode. */
function firstIn(mode) {
  const game = river.after(0);
  river.keys().find((key) => game.send(key) && game.state().mode === mode);
  return game;
}

async function open(page, game) {
  await page.goto(ADDRESS);
  await expect(page.locator("#title h1")).toHaveText("High Water");
  await importSave(page, game.save());
  await gameReady(page);
}

test("two parties reach the two endings by two routes, and meet every rule", async ({ page }) => {
  test.setTimeout(360_000);
  const logs = [];
  for (const [ending, game] of Object.entries({ "The river": river, "The lake": lake })) {
    await open(page, game.after(0));
    logs.push(await send(page, ...game.keys()));
    await expect(dialog(page, "The game is won").locator("h2")).toHaveText(ending);
    await expectState(page, game.state());
  }
  await expect(dialog(page, "The game is won")).toContainText("The trees go under");
  await expectAccessible(page);

  const names = (game) => game.party().map(({ name }) => name);
  expect(names(river).filter((name) => names(lake).includes(name))).toEqual(["Sallow Kett"]);
  const [SHORTLY, LONGEST] = [3, 1000];
  expect(logs.map((log) => log.some(({ location }) => location === SHORTLY))).toEqual([
    true,
    false,
  ]);
  expect(river.state().steps).toBeGreaterThan(LONGEST);
  for (const fields of [
    { type: "check" },
    { type: "tested", test: "attribute" },
    { type: "tested", test: "item" },
    { type: "question", typed: false },
    { type: "question", typed: true },
    { type: "hurt" },
    { type: "flag" },
    { type: "random_encounter" },
    { type: "prompt", prompt: "lesson" },
    // Planting the cuttings on Mount Hearsay takes Ione out of her hollow.
    { type: "cell_change", location: 5, x: 16, y: 20 },
  ]) {
    expect(logs.flat()).toContainEqual(expect.objectContaining(fields));
  }
});

test("a party that waits is too late", async ({ page }) => {
  await open(page, river.after(0));
  const events = await send(page, ...Array(77).fill("R"));
  expect(events).toContainEqual({ type: "deadline" });
  await expect(dialog(page, "Both")).toContainText("At noon on the fourth day");
  await button(page, "Go back to where it can be won").click();
  await expectState(page, { mode: "map" });
});

test("a scene's cards come in turn, and then its question", async ({ page }) => {
  const asked = firstIn("question");
  await open(page, asked.after(asked.keys().length - 1));
  await press(page, asked.keys().at(-1));
  for (const card of ["Ada Verrill", "Gate crank"]) {
    await expect(page.locator("#card h2")).toHaveText(card);
    await expect(page.getByText("What is in the hollow?")).toBeHidden();
    await button(page, "Go on").click();
  }
  await expectAccessible(page);
  await buttonWith(page, "What is in the hollow?").click();
  await expect(dialog(page, "Ada Verrill")).toContainText("Trees.");
  await button(page, "Go").click();
  await expectState(page, { mode: "map" });
});

test("a lesson is bought with two clicks", async ({ page }) => {
  await open(page, firstIn("trainer"));
  await buttonWith(page.getByRole("dialog"), "Ezra Mott").click();
  await expectAccessible(page);
  await buttonWith(page, "Scaling").click();
  const [, ezra] = await page.evaluate(() => window.dryfork.party());
  expect(ezra.skills).toContainEqual(expect.objectContaining({ name: "Scaling", level: 1 }));
});

test("a password is typed, in any letter case", async ({ page }) => {
  await open(page, firstIn("password"));
  await expectAccessible(page);
  await page.keyboard.type("elbertx");
  await press(page, "ERASE", "A", "ENTER");
  await expect(page.locator("#card h2")).toHaveText("The keeper's door");
});

test("the classic page opens a pack, and names one that is damaged", async ({ page }) => {
  const pack = await readSiteFile("tests/samples/pack-1.pack");
  const pick = (name, buffer) =>
    page.locator("#pack").setInputFiles({ name, mimeType: "", buffer });
  await page.goto("web/");
  await expect(button(page, "Open a pack")).toBeVisible();
  await pick("cut.pack", pack.subarray(0, -9));
  await expect(page.locator("#notices")).toContainText("cut.pack cannot be opened");
  await pick("gulch.pack", pack);
  await expect(page.locator("#title-name")).toHaveText("The Gulch");
});

test("what a scene does to everyone takes one line of the log", async ({ page }) => {
  const game = river.after(0);
  const isShared = (events) => events.filter(({ type }) => type === "xp").length > 1;
  river.keys().find((key) => {
    const wasOnMap = game.state().mode === "map";
    const events = game.send(key);
    return wasOnMap && isShared(events) && !events.some(({ type }) => type === "paragraph");
  });
  await open(page, game.after(game.keys().length - 1));
  await send(page, game.keys().at(-1));
  await expect(page.locator("#log").getByText("experience")).toHaveText(/^Everyone earns \d+/);
});
