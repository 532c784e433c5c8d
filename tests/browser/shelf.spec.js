// No game seems lost, on either page: the shelf of packs, where each save came from, and links.

import { readSiteFile } from "../../xtask/scripts/site.js";
import { CROWD } from "./crowd.js";
import {
  button,
  buttonWith,
  dialog,
  expect,
  expectState,
  gameAfter,
  gameReady,
  openAfter,
  openGame,
  openSave,
  press,
  send,
  state,
  TO,
  test,
} from "./main-helpers.js";

const GULCH = await readSiteFile("tests/samples/pack-1.pack");
const link = (page, name) => page.getByRole("link", { name });
const pick = (page, name, buffer) =>
  page.locator("#import-save, #pack").setInputFiles({ name, mimeType: "", buffer });

async function visit(page, address) {
  await page.goto(address);
  await expect(button(page, "New game")).toBeVisible();
}

async function openPack(page, name, bytes, title) {
  await pick(page, name, bytes);
  await expect(page.locator("#title h1")).toContainText(title);
}

async function share(page) {
  await button(page, "Saves").click();
  await button(page, "Share as a link").click();
  return page.getByLabel("The link").inputValue();
}

for (const [address, other] of [
  ["./", "web/"],
  ["web/", "./"],
]) {
  test.describe(`at ${address}`, () => {
    test("every pack is on the title with its saves, until it is removed", async ({ page }) => {
      await visit(page, address);
      await openPack(page, "gulch.pack", GULCH, "The Gulch");
      await button(page, "New game").click();
      await send(page, "RIGHT");
      await page.reload();
      await expect(button(page, "Continue")).toBeVisible();
      await openPack(page, "crowd.pack", CROWD, "Overcrowded");
      await pick(page, "gulch.pack", GULCH.subarray(0, -9));
      await expect(page.getByText(/gulch.pack/).and(page.locator("[role=alert] *"))).toBeVisible();

      await visit(page, other);
      await expect(link(page, "Overcrowded")).toBeVisible();
      await visit(page, address);
      const gulch = page.getByRole("listitem").filter({ hasText: "The Gulch" });
      await expect(gulch).toContainText("1 save");
      await link(page, "The Gulch").click();
      await expect(page.locator("#title h1")).toHaveText("The Gulch");
      await button(page, "Continue").click();
      await expectState(page, { steps: 1 });

      await visit(page, address);
      await buttonWith(gulch, "Remove").click();
      await press(page, "y");
      await expect(gulch).toBeHidden();
      await page.reload();
      await expect(link(page, "Overcrowded")).toBeVisible();
      await expect(gulch).toBeHidden();
    });

    test("the one pack of the first release is still at ?pack, and is stored as bytes", async ({
      page,
    }) => {
      await page.goto("viewer/");
      const withStore = (script, bytes) =>
        page.evaluate(
          ([script, bytes]) =>
            new Promise((resolve) => {
              const opening = indexedDB.open("dryfork");
              opening.onupgradeneeded = () => opening.result.createObjectStore("packs");
              opening.onsuccess = () => {
                const store = opening.result.transaction("packs", "readwrite").objectStore("packs");
                const request =
                  script === "put"
                    ? store.put(new File([new Uint8Array(bytes)], "old.pack"), "pack")
                    : store.getAll();
                store.transaction.oncomplete = () =>
                  resolve([request.result].flat().map((value) => value.constructor.name));
              };
            }),
          [script, bytes],
        );
      await withStore("put", [...GULCH]);
      await visit(page, `${address}?pack`);
      await expect(page.locator("#title h1")).toHaveText("The Gulch");
      expect(await withStore("list")).toEqual(["Object", "Uint8Array"]);
    });

    test("a pack plays though the browser will not keep it", async ({ page }) => {
      await page.addInitScript(() => {
        indexedDB.open = () => {
          throw new DOMException("Access is denied", "SecurityError");
        };
      });
      await visit(page, address);
      await openPack(page, "gulch.pack", GULCH, "The Gulch");
      await expect(page.getByText("will not hold the pack")).toBeVisible();
    });

    test("Continue opens the game that was last on screen", async ({ page }) => {
      for (const keys of [["R"], ["R", "R"]]) {
        await openGame(page, `${address}?new`);
        await send(page, ...keys);
      }
      await visit(page, address);
      if (address === "./") await button(page, "Saves").click();
      await buttonWith(
        page.getByRole("listitem").filter({ hasText: "09:00" }).filter({ hasText: "Hessa" }),
        /^(Load|Open)/,
      ).click();
      await expectState(page, { hour: 9 });
      await page.reload();
      await button(page, "Continue").click();
      await gameReady(page);
      await expectState(page, { hour: 9 });
    });

    test("a link opens with a full stop or a bracket after it, and its game says where it came from", async ({
      page,
    }) => {
      await openAfter(page, TO.shop);
      const fragment = new URL(await share(page)).hash;
      for (const tail of [".", ")"]) {
        await page.goto("about:blank");
        await openGame(page, address + fragment + tail);
        await expect(page.getByRole("slider")).toHaveAttribute("max", `${TO.shop.length}`);
      }
      await button(page, "Take over from here").click();
      await visit(page, "web/");
      await expect(page.getByRole("list", { name: "Saved games" })).toContainText("From a link");
    });

    test("the sender of a pack's game is told to send the pack, and the link waits for it", async ({
      page,
      browser,
      site,
    }) => {
      await visit(page, "./");
      await openPack(page, "gulch.pack", GULCH, "The Gulch");
      await button(page, "New game").click();
      await send(page, "RIGHT", "RIGHT");
      const { search, hash } = new URL(await share(page));
      await expect(dialog(page, "A link to this game")).toContainText("Send the pack too");

      const reader = await browser.newPage({ baseURL: site.url, serviceWorkers: "block" });
      await visit(reader, address + search + hash);
      await expect(reader.getByRole("alert").first()).toContainText("pack");
      await pick(reader, "gulch.pack", GULCH);
      await expect(reader.getByRole("slider")).toHaveAttribute("max", "2");
      await reader.close();
    });
  });
}

test("each autosave says where it came from, and a named save is exported under its name", async ({
  page,
}) => {
  await openSave(page, gameAfter(["R"]).save());
  await press(page, "g");
  await page.getByLabel("A name for this save").fill("Before the ford!");
  await button(page, "Save").click();
  const download = page.waitForEvent("download");
  await button(page, "Export Before the ford!").click();
  expect((await download).suggestedFilename()).toBe("dry-fork-before-the-ford.save");
  await button(page, "Load Before the ford!").click();
  await openGame(page, "?replay=walkthrough&step=3");
  await button(page, "Take over from here").click();
  await visit(page, "./");
  await button(page, "Continue").click();
  await press(page, "g");
  await expect(dialog(page, "Saves").getByRole("listitem")).toContainText([
    "From the walkthrough",
    "From the save “Before the ford!”",
    "Before the ford!",
    "From the file test.save",
  ]);
});

test("going back on the classic page keeps the line that was left", async ({ page }) => {
  await openGame(page, "web/?new");
  await send(page, ...TO.defeat);
  const lost = await state(page);
  await button(page, "Go back to before the fight").click();
  await button(page, "Title").click();
  await button(page.getByRole("listitem").filter({ hasText: "Abandoned line" }), "Open").click();
  await expectState(page, lost);
});

test("version 1 of a stored save, and of stored keys, opens", async ({ page }) => {
  const save = Buffer.from(gameAfter(TO.shop).save()).toString("base64");
  await page.addInitScript((save) => {
    const kept = {
      scenario: "dry-fork",
      name: "",
      label: "Saltwell · day 1 08:24 · Hessa Brand",
      time: 1,
      save,
    };
    localStorage.setItem("dryfork/1-2", JSON.stringify(kept));
    localStorage.setItem("dryfork-keys", '{"version":1,"keys":{"map UP":"KeyW","map R":"Z"}}');
  }, save);
  await visit(page, "./");
  await button(page, "Continue").click();
  await press(page, "x", "z");
  await expectState(page, { steps: 24, hour: 9 });
});
