// Every screen of the main page: accessible, and true to an odd name.

import {
  badge,
  button,
  dialog,
  expect,
  expectAccessible,
  gameAfter,
  openAfter,
  openSave,
  openTitle,
  press,
  saveWithLeaderNamed,
  send,
  TO,
  test,
  WALKTHROUGH_KEYS,
} from "./main-helpers.js";
import { SCREENS, tour } from "./screens.js";

test.describe.configure({ timeout: 300_000 });

for (const group of Object.keys(SCREENS)) {
  test(`axe finds nothing serious in ${group}`, async ({ page, site }) => {
    const faults = [];
    await tour({ page, site }, group, (name) =>
      expectAccessible(page).catch(({ message }) => faults.push(`${name}: ${message}`)),
    );
    expect(faults.join("\n")).toBe("");
  });
}

const ODD_NAME = '<b>&"x';

test("an odd name shows as typed while a party is made", async ({ page }) => {
  await openTitle(page);
  await button(page, "Make your own party").click();
  await page.keyboard.type(ODD_NAME);
  await press(page, "ENTER");
  await expect(dialog(page, "Make a party")).toContainText(`Is ${ODD_NAME} a man or a woman?`);
  await press(page, "m", "0", "a", "ENTER", "y");
  await expect(page.locator(".line-up")).toContainText(ODD_NAME);
  for (const name of "BCD") await send(page, name, "ENTER", "F", "0", "A", "ENTER");
  await expect(badge(page, ODD_NAME)).toContainText(ODD_NAME);
  await expect(page.locator("#objective")).toContainText("Nobody is armed");
});

test("an odd name shows as typed everywhere else", async ({ page }) => {
  const expectNameIn = (part) => expect(page.locator(part)).toContainText(ODD_NAME);
  let played = TO.shop.length;
  const playOnTo = async (keys) => {
    await send(page, ...keys.slice(played));
    played = keys.length;
  };
  await openSave(page, saveWithLeaderNamed(TO.shop, ODD_NAME));
  await expectNameIn("#screen");
  await press(page, "1");
  await expect(dialog(page, ODD_NAME).getByRole("heading").first()).toHaveText(ODD_NAME);

  await playOnTo(TO.fight);
  await press(page, "ENTER");
  await expectNameIn("#orders");
  await playOnTo(TO.victory);
  await send(page, "ESC");
  await expectNameIn("#card");
  await expectNameIn("#announcer");
  await send(page, "U");
  await expectNameIn("#screen");
  await press(page, "ESC", "v");
  await expectNameIn("#text-frame");

  await press(page, "v", "g");
  await page.getByLabel("A name for this save").fill(ODD_NAME);
  await button(page, "Save").click();
  const slot = page.getByRole("listitem").filter({ has: button(page, `Load ${ODD_NAME}`) });
  await expect(slot.locator("b")).toContainText(ODD_NAME);
  await expect(slot.locator("small").first()).toContainText(`${ODD_NAME}, Tobin Ash`);

  await playOnTo(TO.healer);
  await expectNameIn("#screen");
  await playOnTo(WALKTHROUGH_KEYS);
  await expect(dialog(page, "The game is won")).toContainText(ODD_NAME);
});

test("the sheet opens over a waiting shop", async ({ page }) => {
  await openAfter(page, TO.shop);
  await press(page, "2");
  await expect(dialog(page, "Tobin Ash")).toContainText("The shop is waiting");
  await press(page, "ESC", "b", "d");
  await expect(page.getByRole("button", { name: /^Tobin Ash.*(armour|AC)/i })).toBeVisible();
  await press(page, "2");
  expect(await page.evaluate(() => window.dryfork.state())).toEqual(
    gameAfter([...TO.shop, "B", "d", "2"]).state(),
  );
});

test("the journal keeps the cards that were read", async ({ page }) => {
  const pages = gameAfter(TO.victory).journal();
  await openAfter(page, TO.victory);
  await button(page, "Journal").click();
  const list = page.getByRole("navigation", { name: "Pages" }).getByRole("button");
  await expect(list).toHaveCount(pages.length);
  await list.last().click();
  await expect(page.getByRole("article")).toContainText(pages[0].text);
});
