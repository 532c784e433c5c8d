// High Water: how it is offered, and each of its endings.

import { latestHighWater } from "../node/driver.js";
import {
  button,
  buttonWith,
  dialog,
  expect,
  expectAccessible,
  expectState,
  gameReady,
  importSave,
  openAfter,
  openGame,
  openTitle,
  PHONE,
  press,
  send,
  test,
  WALKTHROUGH_KEYS,
} from "./main-helpers.js";

const ADDRESS = "?adventure=high-water";

async function open(page, game) {
  await page.goto(ADDRESS);
  await expect(page.locator("#title h1")).toHaveText("High Water");
  await importSave(page, game.save());
  await gameReady(page);
}

/** Turns through an ending. Gives each screen's heading, and how many had a picture. */
async function turnThrough(page, choose) {
  const [ending, headings] = [dialog(page, "The game is won"), []];
  let pictures = 0;
  for (;;) {
    await expect(ending.locator(".kicker")).toContainText(`${headings.length + 1} of`);
    headings.push(await ending.locator("h2").textContent());
    pictures += await ending.locator("canvas.slide[width]").count();
    if (!(await button(page, "Next").count())) return { headings, pictures };
    await choose(button(page, "Next"));
  }
}

test("the title offers both adventures alike, and it is downloaded only when chosen", async ({
  page,
  site,
}) => {
  const isFetched = () => [...site.sent.keys()].some((path) => path.endsWith("high-water.pack"));
  await openTitle(page);
  const cards = page.getByRole("list", { name: "Adventures" }).getByRole("listitem");
  await expect(cards).toHaveText([
    /Dry Fork.*one pump.*half an hour/,
    /High Water.*rain.*two hours/,
  ]);
  for (const picture of await cards.locator("img").all()) {
    await expect(picture).toHaveJSProperty("naturalWidth", 128);
  }
  expect(isFetched()).toBe(false);
  await page.getByRole("link", { name: "High Water" }).click();
  await button(page, "New game").click();
  await expect(dialog(page, "The reading")).toBeVisible();
  await expect(page.locator("#place")).toContainText("3d 5h left");
  expect(isFetched()).toBe(true);
});

test("Dry Fork's ending is shown, and leads on to it", async ({ page }) => {
  await openAfter(page, WALKTHROUGH_KEYS.slice(0, -1));
  await press(page, WALKTHROUGH_KEYS.at(-1));
  await expect(page.locator(".ending canvas.slide")).toBeVisible();
  await page.getByRole("link", { name: "On to High Water" }).click();
  await expect(page.locator("#title h1")).toHaveText("High Water");
});

test("the walkthrough ends in the river, with a line for each of the company", async ({ page }) => {
  test.setTimeout(360_000);
  const game = await latestHighWater();
  await open(page, game.after(0));
  await send(page, ...game.keys());
  await expectState(page, game.state());
  const { headings, pictures } = await turnThrough(page, (next) => next.click());
  expect(headings).toEqual([
    "The river",
    "Tolerable",
    "The boat",
    "Falling",
    "Afterwards",
    "Afterwards",
    "The round",
  ]);
  expect(pictures).toBe(5);
  let epilogue = "";
  for (const place of [6, 5]) {
    await button(page, "Back").click();
    await expect(page.locator(".ending .kicker")).toContainText(`${place} of`);
    epilogue += await page.locator(".ending").textContent();
  }
  for (const { name } of game.party()) expect(epilogue).toContain(name);
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the east gate is opened by touch, and the lake is shown", async ({ page }) => {
    const game = await latestHighWater("gunhands");
    await open(page, game.after(game.keys().length - 1));
    await buttonWith(page, "Open the east gate").tap();
    const { headings, pictures } = await turnThrough(page, (next) => next.tap());
    expect(headings).toEqual(["The lake", "The hollow", "Four feet", "The round"]);
    expect(pictures).toBe(4);
    await expectAccessible(page);
  });
});

test("a party that waits hears the readings, and sees both go under", async ({ page }) => {
  await openGame(page, `${ADDRESS}&new`);
  const events = await send(page, ...Array(77).fill("R"));
  expect(events.filter(({ type }) => type === "line")).toHaveLength(9);
  await expect(dialog(page, "Both").locator("canvas.slide")).toBeVisible();
});

test("the classic page plays it to the end", async ({ page }) => {
  test.setTimeout(360_000);
  await openGame(page, `web/${ADDRESS}&new&seed=1`);
  const whole = await latestHighWater();
  const [keys, game] = [whole.keys(), whole.after(0)];
  const asked = keys.findIndex((key) => game.send(key) && game.state().mode === "question") + 1;
  await send(page, ...keys.slice(0, asked));
  await expect(page.locator("#panel")).toContainText("Was there something?");
  await send(page, ...keys.slice(asked));
  await expectState(page, { mode: "won" });
  expect(page.url()).toContain(ADDRESS);
});
