// The published game's dead ends, each walked into and won all the same, and the commands it lacks.

import {
  badge,
  button,
  buttonWith,
  dialog,
  expect,
  expectState,
  fillPack,
  gameAfter,
  openAfter,
  openSave,
  openTitle,
  press,
  saveWithParty,
  send,
  state,
  TO,
  test,
  WALKTHROUGH_KEYS,
} from "./main-helpers.js";

const warning = (page) => dialog(page, "Warning");
const objective = (page) => page.locator("#objective");
const party = (page) => page.evaluate(() => window.dryfork.party());
const pack = async (page, slot) => (await party(page))[slot - 1].items.map(({ name }) => name);

/** Plays the rest of the walkthrough, which so far has come to the end of `played`. */
async function expectToWinAfter(page, played) {
  await send(page, ...WALKTHROUGH_KEYS.slice(played.length));
  await expect(dialog(page, "The game is won")).toBeVisible();
}

async function insistAndGoBack(page, item) {
  await button(page, "Do it anyway").click();
  await expect(objective(page)).toContainText(`The ${item} is gone for good`);
  await button(page, "Go back to just before").click();
  await expect(objective(page)).not.toContainText("gone for good");
}

async function dropAClub(page) {
  await badge(page, "Hessa Brand").click();
  await button(page, "Drop Pipe club").first().click();
  await button(page, "Do it anyway").click();
  await button(page, "Close the sheet").click();
}

test("the valve behind a dead leader", async ({ page }) => {
  const save = saveWithParty(TO.valve.slice(0, -1), (member) => {
    member.isDead = member.name === "Hessa Brand";
  });
  await openSave(page, save);
  await press(page, "RIGHT");
  await expect(warning(page)).toContainText("Hessa Brand, who is dead");
  await button(page, "Do it anyway").click();
  await send(page, ...WALKTHROUGH_KEYS.slice(TO.valve.length));
  await expectState(page, { mode: "map" });
  await expect(objective(page)).toContainText("Hessa Brand is dead and has the Governor valve");

  await badge(page, "Hessa Brand").click();
  await button(page, "Give Governor valve").click();
  await buttonWith(page.locator("#screen .rows"), "Tobin Ash").click();
  await button(page, "Close the sheet").click();
  await press(page, "UP");
  await expect(dialog(page, "The game is won")).toBeVisible();
});

test("dismissing the valve's carrier", async ({ page }) => {
  await openAfter(page, TO.valve);
  await badge(page, "Hessa Brand").click();
  await button(page, "Give Governor valve").click();
  await press(page, "5", "x", "5", "d", "y");
  await expect(warning(page)).toContainText("Orla Penn has the Governor valve");
  await insistAndGoBack(page, "Governor valve");
  expect(await pack(page, 5)).toContain("Governor valve");
  await expectToWinAfter(page, TO.valve);
});

test("stepping on the valve with every pack full", async ({ page }) => {
  await openSave(page, saveWithParty(TO.valve.slice(0, -1), fillPack));
  const before = await state(page);
  await press(page, "RIGHT");
  await expect(warning(page)).toContainText("Every pack is full, so the Governor valve");
  await button(page, "Hold back").click();
  expect(await state(page)).toEqual(before);

  await press(page, "RIGHT");
  await insistAndGoBack(page, "Governor valve");
  await dropAClub(page);
  await press(page, "RIGHT");
  await expectToWinAfter(page, TO.valve);
});

test("losing the gate card with nobody who knows Circuitry", async ({ page }) => {
  const circuitry = gameAfter([])
    .party()[2]
    .skills.find(({ name }) => name === "Circuitry");
  const save = saveWithParty(TO.gateCard.slice(0, -1), (member) => {
    fillPack(member);
    member.skills = member.skills.filter(([skill]) => skill !== circuitry.id);
  });
  await openSave(page, save);
  await press(page, "UP");
  await expect(warning(page)).toContainText("Gate card");
  await insistAndGoBack(page, "Gate card");
  await dropAClub(page);
  await press(page, "UP");
  await expectToWinAfter(page, TO.gateCard);
});

test("give, drop, unequip, reload and marching order each have a button", async ({ page }) => {
  await openAfter(page, TO.victory);
  await badge(page, "Hessa Brand").click();
  await button(page, "Unequip Hide vest").click();
  expect((await state(page)).party[0].armour_slot).toBe(0);

  await button(page, "Reload").click();
  expect((await party(page))[0].items[0].state).toBe("6/6");

  await button(page, "Give Hide vest").click();
  await buttonWith(page.locator("#screen .rows"), "Maro Quill").click();
  expect(await pack(page, 3)).toContain("Hide vest");

  await button(page, "Drop Ranch pistol").click();
  expect(await pack(page, 1), "dropping asks first").toContain("Ranch pistol");
  await button(page, "Do it anyway").click();
  expect(await pack(page, 1)).not.toContain("Ranch pistol");

  await button(page, "Marching order").click();
  await buttonWith(page.locator("#screen .rows"), "Tobin Ash").click();
  expect((await party(page)).map(({ name }) => name).slice(0, 2)).toEqual([
    "Tobin Ash",
    "Hessa Brand",
  ]);
});

test("a letter of a name is erased by a button or by Backspace", async ({ page }) => {
  await openTitle(page);
  await button(page, "Make your own party").click();
  await page.keyboard.type("Annex");
  await press(page, "ERASE");
  await button(page, "Erase a letter").click();
  await expect(page.getByRole("textbox")).toHaveValue("Ann");
  await button(page, "Next").click();
  await expect(dialog(page, "Make a party")).toContainText("Is Ann a man or a woman?");
});

test("skills that this scenario never uses are marked", async ({ page }) => {
  await openAfter(page, TO.victory);
  await badge(page, "Orla Penn").click();
  const known = page.getByRole("listitem");
  await expect(known.filter({ hasText: "Never used" })).toHaveText([/Trailcraft/]);
  await press(page, "3", "k");
  await expect(buttonWith(page, /^Archery/)).toContainText("Never used");
  await expect(buttonWith(page, /^Tumblers/)).not.toContainText("Never used");
  await expect(buttonWith(page, "Never used")).toHaveCount(15);
});
