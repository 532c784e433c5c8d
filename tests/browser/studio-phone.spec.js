// The studio on a small phone, held either way.

import { button, expect, expectAccessible, test } from "./helpers.js";
import { field, game, goTo, newGame, play, verdict } from "./studio-helpers.js";

const SIZES = { upright: { width: 360, height: 640 }, sideways: { width: 640, height: 340 } };

const heightOf = async (locator) => (await locator.boundingBox()).height;

for (const [way, viewport] of Object.entries(SIZES)) {
  test.describe(`on a phone held ${way}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("there is room to paint, to write and to play", async ({ page }) => {
      await newGame(page, { isBare: true });
      const easel = page.locator("#easel");
      expect(await heightOf(easel)).toBeGreaterThan(130);
      await button(page, "road").tap();
      await easel.tap();
      await expect(page.getByRole("complementary", { name: "Guide" })).toContainText("and tap an");
      await button(page, "Things").tap();
      await button(page, "Person").tap();
      await easel.tap();
      await expect(button(page, "Undo")).toHaveAttribute("title", "Undo: Place person");
      await expectAccessible(page);

      await goTo(page, "Talk");
      await expect(field(page, "What is said")).toBeInViewport();
      expect(await heightOf(page.locator("code-box"))).toBeGreaterThan(120);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(viewport.width);
      await expectAccessible(page);

      await play(page);
      await expect(game(page).locator("#game")).toBeVisible();
      expect(await heightOf(page.locator("#trial iframe"))).toBeGreaterThan(viewport.height * 0.7);
      await expect(verdict(page)).toBeInViewport({ ratio: 0.99 });
      await button(page, "Stop playing").tap();
      await expect(button(page, "Export")).toBeInViewport({ ratio: 1 });
    });
  });
}
