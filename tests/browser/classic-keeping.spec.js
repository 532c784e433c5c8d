// On the classic page nobody loses a game: autosaves, warnings and ways back.

import { Driver, keysToStep, WALKTHROUGH_KEYS } from "../node/driver.js";
import { button, expect, gameReady, openGame, press, send, state, test } from "./helpers.js";

const savedGames = (page) => page.getByRole("list", { name: "Saved games" }).getByRole("listitem");

async function resume(page) {
  await page.goto("web/");
  await button(page, "Continue").click();
  await gameReady(page);
}

test("a reload continues in the middle of a purchase", async ({ page }) => {
  await openGame(page, "web/?new");
  await send(page, ...keysToStep(24));
  await press(page, "b", "c");
  const before = await state(page);
  await page.reload();
  await button(page, "Continue").click();
  await gameReady(page);
  expect(await state(page)).toEqual(before);
  await press(page, "1");
  await page.reload();
  await expect(savedGames(page)).toHaveCount(1);
});

test("a new game does not replace another's autosave", async ({ page }) => {
  for (const keys of [["R"], ["R", "R"]]) {
    await openGame(page, "web/?new");
    await send(page, ...keys);
  }
  await button(page, "Title").click();
  await expect(savedGames(page)).toContainText(["10:00", "09:00"]);
  await savedGames(page).last().getByRole("button", { name: "Open" }).click();
  await expect(page.locator("#clock")).toContainText("09:00");
});

test("two tabs on one game never overwrite each other", async ({ page, context }) => {
  await openGame(page, "web/?new");
  await send(page, "R");
  const other = await context.newPage();
  await resume(other);
  await send(other, "R", "R");
  await send(page, "UP");
  await page.goto("web/");
  await expect(savedGames(page)).toContainText(["09:01", "11:00"]);
});

test("blocked storage is said once, and the game plays", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.goto("web/");
  await button(page, "New game").click();
  await press(page, "UP");
  await expect(page.locator("#notices")).toContainText("storage is blocked");
  await button(page, "Dismiss").click();
  await press(page, "UP");
  await expect(page.locator("#notices")).toBeEmpty();
  expect((await state(page)).steps).toBe(2);
});

test("full storage keeps the older save, and offers a file that opens", async ({ page }) => {
  await openGame(page, "web/?new");
  await send(page, "UP");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await send(page, ...keysToStep(24).slice(1));
  await expect(page.locator("#notices")).toContainText("storage is full");
  const download = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  const file = await (await download).path();

  await resume(page);
  expect((await state(page)).steps).toBeLessThan(24);
  await button(page, "Title").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a save file").click();
  await (await chooser).setFiles(file);
  await expect(page.locator("#clock")).toContainText("Steps 24");
});

test("losing the valve is warned of, noticed and undone, and the game is still won", async ({
  page,
}) => {
  const game = new Driver();
  const valve = () => game.party()[0].items.find((item) => item.name === "Governor valve");
  let played = 0;
  while (!valve()) game.send(WALKTHROUGH_KEYS[played++]);

  await openGame(page, "web/?new");
  await send(page, ...WALKTHROUGH_KEYS.slice(0, played), "C", "1", "GIVE", valve().key, "5", "X");
  await press(page, "c", "5", "d", "y");
  await expect(page.getByRole("dialog")).toContainText("gone for good");
  await press(page, "ENTER");
  expect((await state(page)).mode).toBe("confirm_dismiss");

  await press(page, "y", "y");
  await expect(page.getByRole("dialog")).toContainText("cannot be won");
  await button(page, "Go back to before [Y]").click();
  await send(page, ...WALKTHROUGH_KEYS.slice(played));
  expect((await state(page)).mode).toBe("won");
});

test("after a defeat, even after a reload, there is a way back", async ({ page }) => {
  await openGame(page, "web/?new");
  await send(page, ...keysToStep(79));
  while ((await state(page)).mode === "combat") await send(page, ..."W".repeat(50));
  await resume(page);
  expect((await state(page)).mode).toBe("gameover");
  await button(page, "Go back to before the fight").click();
  expect(await state(page)).toMatchObject({ mode: "map", steps: 78 });
});
