// Playing other scenarios on the main page: packs that are dropped or picked, and their addresses.

import { readSiteFile } from "../../xtask/scripts/site.js";
import {
  button,
  expect,
  expectState,
  gameAfter,
  gameReady,
  importSave,
  openTitle,
  press,
  TO,
  test,
} from "./main-helpers.js";

const GULCH = await readSiteFile("tests/samples/pack-1.pack");

const title = (page) => page.locator("#title h1");

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent("#stage", "drop", { dataTransfer });
}

test("a dropped pack plays, and its game outlasts a reload", async ({ page }) => {
  await openTitle(page);
  await drop(page, "gulch.pack", GULCH);
  await expect(title(page)).toHaveText("The Gulch");
  await button(page, "New game").click();
  await press(page, "ESC", "ESC", "RIGHT");
  await expectState(page, { steps: 1 });

  await page.reload();
  await button(page, "Continue").click();
  await expectState(page, { steps: 1 });

  await page.reload();
  await page.getByRole("link", { name: "Dry Fork" }).click();
  await expect(title(page)).toHaveText("Dry Fork");
  await expect(button(page, "Continue")).toBeHidden();
});

test("a pack can be picked from the title, whatever it is called", async ({ page }) => {
  await openTitle(page);
  const picker = page.waitForEvent("filechooser");
  await button(page, "Open a pack").click();
  await (await picker).setFiles({ name: "game (1).bin", mimeType: "", buffer: GULCH });
  await expect(title(page)).toHaveText("The Gulch");
});

test("a damaged pack is named, and the built-in game is still there", async ({ page }) => {
  await openTitle(page);
  await importSave(page, GULCH.subarray(0, -9), "<b>cut.pack");
  await expect(page.locator("#toast")).toContainText("<b>cut.pack");
  await expect(title(page)).toHaveText("Dry Fork");
});

for (const [address, words] of [
  ["?pack", "Drop one on the page"],
  ["?adventure=nowhere", "no adventure of that name"],
]) {
  test(`${address} says what is missing`, async ({ page }) => {
    await page.goto(address);
    await expect(page.locator("#toast")).toContainText(words);
    await expect(button(page, "New game")).toBeVisible();
  });
}

test("a dropped save opens", async ({ page }) => {
  await openTitle(page);
  await drop(page, "mine.save", gameAfter(TO.shop).save());
  await gameReady(page);
  await expectState(page, { mode: "shop" });
});
