// Tactical fights, perks and the difficulty, on both pages.

import {
  badge,
  buttonWith,
  expect,
  expectState,
  openGame,
  press,
  send,
  state,
  test,
} from "./main-helpers.js";
import { keysToFight, PROVING_GROUND, serve } from "./scenarios.js";

const shown = (page, text) => page.getByText(text).and(page.locator(":visible:not(#announcer *)"));

async function openFight(page, site, path, number) {
  serve(site, PROVING_GROUND);
  await openGame(page, `${path}?new`);
  await press(page, "ENTER");
  await send(page, ...keysToFight(number));
  if (!path) await expect(shown(page, /^Round 1\. What does/).first()).toBeVisible();
}

for (const [name, path] of Object.entries({ main: "", classic: "web/" })) {
  test.describe(`the ${name} page`, () => {
    test("shows each intent, and what the orders make of it, and keeps them over a reload", async ({
      page,
      site,
    }) => {
      await openFight(page, site, path, 4);
      await expect(shown(page, /Crushes \w+ for \d+/).first()).toBeVisible();
      await press(page, "c", "i", "a");
      await expect(shown(page, /interrupted, \d+%/).first()).toBeVisible();
      await page.goto(path || "./");
      await buttonWith(page, "Continue").first().click();
      await expect(shown(page, /interrupted, \d+%/).first()).toBeVisible();
      await press(page, "ESC");
      await expect(shown(page, /interrupted, \d+%/)).toHaveCount(0);
    });

    test("offers the difficulty and the perks by their keys", async ({ page, site }) => {
      serve(site, PROVING_GROUND);
      await openGame(page, `${path}?new`);
      await press(page, "ENTER", "x");
      await buttonWith(page, "For the story").click();
      await expectState(page, { difficulty: "easy" });
      await press(page, "x", "b");
      const keys = keysToFight(3);
      await send(page, ...keys.slice(0, keys.indexOf("PERKS")));
      await press(page, "z");
      await buttonWith(page, "Bulwark").click();
      await expect(shown(page, "Which perk does Boone take?").first()).toBeVisible();
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("a round is ordered by taps, spoken, and does what it showed", async ({ page, site }) => {
    await openFight(page, site, "", 4);
    await expect(page.locator("#announcer")).toContainText(/Big Maud: Crushes \w+ for/);
    for (const name of ["Ada", "Boone", "Cass", "Dov"]) {
      await expect(shown(page, `What does ${name} do?`)).toBeVisible();
      await page.waitForTimeout(500);
      await buttonWith(page, /^Cover/).tap();
    }
    const label = await badge(page, "Dov").getAttribute("aria-label");
    const [before, harm] = [(await state(page)).party[3].hp, Number(label.match(/takes (\d+)/)[1])];
    await page.waitForTimeout(500);
    await buttonWith(page, "Play the round").tap();
    await expect(shown(page, "Round 2. What does")).toBeVisible({ timeout: 20_000 });
    expect((await state(page)).party[3].hp).toBe(before - harm);
  });
});
