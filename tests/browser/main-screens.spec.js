// Every screen of the main page: accessible, large enough to touch, and true to an odd name.

import {
  badge,
  button,
  dialog,
  expect,
  expectAccessible,
  fillPack,
  gameAfter,
  importSave,
  openAfter,
  openGame,
  openSave,
  openTitle,
  PHONE,
  press,
  saveWithParty,
  send,
  TO,
  test,
  trap,
  WALKTHROUGH_KEYS,
} from "./main-helpers.js";

test.describe.configure({ timeout: 300_000 });

const keys =
  (...tokens) =>
  (page) =>
    press(page, ...tokens);
const sent = (tokens) => (page) => send(page, ...tokens);
const click = (name) => (page) => button(page, name).click();
const after = (tokens) => (page) => importSave(page, gameAfter(tokens).save());
const address = (query) => (page) => openGame(page, query);

/** Each tour starts at the title. A stop is a name, the way from the last stop, and a text there. */
const TOURS = {
  "the title and making a party": [
    ["title", keys(), "Watch the walkthrough"],
    ["name", click("Make your own party"), "What is character 1 called?"],
    ["gender", keys(..."Ann", "ENTER"), "a man or a woman"],
    ["nationality", keys("f"), "Where is Ann from?"],
    ["attributes", keys("0"), "Keep these attributes?"],
    ["skills", keys("a"), "Choose skills"],
  ],
  "the map and its panels": [
    ["card", address("?new"), "Saltwell's pump"],
    ["map", keys("ENTER", "UP"), "Call at the dry goods"],
    ["journal", keys("j"), "To do:"],
    ["map panel", keys("ESC", "m"), "Choose a place"],
    [
      "settings",
      async (page) => {
        await press(page, "ESC");
        await click("Settings")(page);
      },
      "Text size",
    ],
    ["help", keys("ESC", "?"), "How to play"],
    ["games", keys("ESC", "g"), "Autosave"],
    ["link", click("Share as a link"), "A link to this game"],
    ["look", keys("ESC", "l"), "Look which way?"],
    ["treat", keys("ESC", "u"), "First aid"],
  ],
  "shops, sheets and people": [
    ["shop", after(TO.shop), "Choose something"],
    ["buying", keys("b", "c"), "Buy it for"],
    ["selling", keys("ESC", "ESC", "s", "2"), "What does Tobin Ash sell?"],
    ["recruit", after(TO.recruit), "Take Orla Penn into the party?"],
    ["healer", after(TO.healer), "Heal the party"],
    ["sheet", keys("n", "1"), "Armour class"],
    ["training", keys("k"), "Points to spend"],
  ],
  "fights and endings": [
    ["fight", after(TO.fight), "enemies left"],
    ["spoils", sent([...TO.victory.slice(TO.fight.length), "ESC"]), "The fight is won"],
    ["defeat", after(TO.defeat), "The party has fallen"],
    [
      "full packs",
      (page) => importSave(page, saveWithParty(TO.valve.slice(0, -1), fillPack)),
      "Take the governor valve",
    ],
    ["warning", keys("RIGHT"), "Every pack is full"],
    ["loss", keys("y"), "gone for good"],
    ["win", after(WALKTHROUGH_KEYS), "step 358"],
  ],
  "replays and trouble": [
    ["replay", address("?replay=walkthrough&step=100"), "Take over from here"],
    ["text frame", address("?new&view=text"), "Steps 0"],
    ["refusal", (page) => importSave(page, []), "cannot be opened"],
    ["failure", trap, "has stopped"],
  ],
};

async function tour(page, stops, check) {
  await openTitle(page);
  for (const [name, go, text] of stops) {
    await test.step(name, async () => {
      await go(page);
      await expect(
        page.getByText(text).and(page.locator(":visible:not(#announcer *)")).first(),
      ).toBeVisible();
      await check(name);
    });
  }
}

for (const [name, stops] of Object.entries(TOURS)) {
  test(`axe finds nothing serious in ${name}`, async ({ page }) => {
    const faults = [];
    await tour(page, stops, (stop) =>
      expectAccessible(page).catch(({ message }) => faults.push(`${stop}: ${message}`)),
    );
    expect(faults.join("\n")).toBe("");
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test(`targets are 44 px and within the screen's width in ${name}`, async ({ page }) => {
      // A link within a sentence is as tall as its line.
      const controls = page.locator(":is(button, input, a:not(.aside a)):visible");
      await tour(page, stops, async (stop) => {
        const faults = await controls.evaluateAll((all) =>
          all.flatMap((control) => {
            const { width, height, left, right } = control.getBoundingClientRect();
            const isFine = Math.min(width, height) > 43.9 && left >= 0 && right <= innerWidth;
            const name = control.ariaLabel ?? control.textContent;
            return isFine ? [] : `${name}: ${width} x ${height} at ${left}`;
          }),
        );
        expect.soft(faults, stop).toEqual([]);
      });
    });
  });
}

const ODD_NAME = '<b>&"x';

test("an odd name shows as typed while a party is made", async ({ page }) => {
  await openTitle(page);
  await button(page, "Make your own party").click();
  await page.keyboard.type(ODD_NAME);
  await press(page, "ENTER");
  await expect(dialog(page, "Make a party")).toContainText(`Is ${ODD_NAME} a man or a woman?`);
  await press(page, "m", "0", "a", "ENTER");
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
  await openSave(
    page,
    saveWithParty(TO.shop, (member) => {
      member.name = member.name.replace("Hessa Brand", ODD_NAME);
    }),
  );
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
