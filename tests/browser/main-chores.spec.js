// The commands that stand for several keys, and hints.

import {
  button,
  buttonWith,
  dialog,
  expect,
  expectAccessible,
  expectState,
  gameAfter,
  keysToStep,
  openAfter,
  openGame,
  press,
  test,
} from "./main-helpers.js";

/** Over the bridge, with wounds from the fight and an empty gun. */
const AFTER_THE_AMBUSH = keysToStep(80);

const party = (page) => page.evaluate(() => window.dryfork.party());

test("treating someone is two clicks", async ({ page }) => {
  const patient = gameAfter(AFTER_THE_AMBUSH)
    .party()
    .find((member) => member.hp < member.max_hp);
  await openAfter(page, AFTER_THE_AMBUSH);
  await button(page, "Treat").click();
  await expectAccessible(page);
  await buttonWith(page.locator(".line-up"), patient.name).click();
  await expectState(page, { mode: "map" });
  expect((await party(page))[patient.slot - 1].hp).toBeGreaterThan(patient.hp);
});

test("one button fills the empty guns, and then goes away", async ({ page }) => {
  await openAfter(page, AFTER_THE_AMBUSH);
  await expect(page.locator("#objective")).toContainText("gun is empty");
  await button(page, "Ready the guns").click();
  await expectState(page, { mode: "map" });
  await expect(page.locator("#objective")).not.toContainText("gun is empty");
  await expect(button(page, "Ready the guns")).toBeHidden();
});

test("the solver is fetched once play begins, and hints come one at a time", async ({
  page,
  site,
}) => {
  const fetched = () => [...site.sent.keys()].filter((path) => path.includes("hints"));
  await openGame(page, "?new");
  expect(fetched()).toEqual([]);
  await openAfter(page, AFTER_THE_AMBUSH);
  await press(page, "n");
  const hints = dialog(page, "A hint").locator(".prose");
  await expect(hints).toHaveCount(1, { timeout: 60_000 });
  expect(fetched()).not.toEqual([]);
  await button(page, "Tell me more").click();
  await expect(hints).toHaveCount(2);
  await expectAccessible(page);
});

test("a hint that cannot be fetched says so", async ({ page, site }) => {
  site.replaced.set("assets-generated/hints/worker.js", null);
  await openAfter(page);
  await button(page, "Hint").click();
  await expect(dialog(page, "A hint")).toContainText("could not be fetched");
});
