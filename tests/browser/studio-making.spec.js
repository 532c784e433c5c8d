// A whole game, made in the studio by pointer and keys, with no source file opened.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PROGRAM } from "../../xtask/scripts/watching.js";
import { button, expect, expectAccessible, press, state, test } from "./helpers.js";
import {
  clickCell,
  drag,
  exported,
  field,
  game,
  goTo,
  name,
  newGame,
  place,
  settled,
  unzip,
  verdict,
} from "./studio-helpers.js";

async function add(page, what, which) {
  await field(page, "Something else to add").selectOption(what);
  if (which) await field(page, "Which one").selectOption({ label: which });
  await button(page, "Add it").click();
}

async function makeMaps(page) {
  await clickCell(page, [17, 7]);
  await button(page, "Delete").click();
  await place(page, "Exit", [7, 7]);
  await button(page, "Add a map").click();
  await name(page, "Vault");
  await clickCell(page, [9, 11]);
  await button(page, "Room").click();
  await drag(page, [7, 4], [11, 9]);
  await place(page, "Lock", [9, 9]);
  await place(page, "Fight", [9, 8]);
  await place(page, "Goal", [9, 6]);
  await field(page, "The ending's words").fill("The vault is empty, and that is a relief.");
}

async function writeTheWarden(page) {
  await goTo(page, "Quests");
  await button(page, "Add a quest").click();
  await name(page, "The vault");
  await goTo(page, "Maps");
  await button(page, "Home").click();
  await place(page, "Person", [4, 6]);
  await field(page, "Name").fill("Warden");
  await page.keyboard.press("Tab");
  await button(page, "Add an answer").click();
  await page.keyboard.type("Give me the key. <<once>>");
  await add(page, "Give an item", "Door key");
  await add(page, "Move a quest on", "The vault: begun");
  await button(page, "Add an answer").click();
  await page.keyboard.type("Have it back.");
  await add(page, "Take an item", "Door key");
  await add(page, "Move a quest on", "The vault: done");
}

test("a game is made, told of its dead end, mended, exported and won", async ({
  page,
  context,
}) => {
  test.setTimeout(300_000);
  await newGame(page, { isBare: true, title: "The <b>Vault</b>" });
  await makeMaps(page);
  await expect(verdict(page)).toContainText("Cannot be won");
  await writeTheWarden(page);
  await expect(verdict(page)).toContainText("1 dead end");
  await settled(page);

  await verdict(page).getByRole("button", { name: "Can be won" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: /A dead end.*Door key/ }).click();
  await expect(game(page).locator("#game")).toHaveAttribute("data-watching", "", {
    timeout: 60_000,
  });
  await expect(game(page).locator("#play")).toContainText("Have it back", { timeout: 30_000 });
  await button(page, "Stop playing").click();

  // He gives it as often as he is asked.
  await field(page, "What is said").getByText("<<once>>").click();
  await page.keyboard.press("End");
  for (const _ of " <<once>>") await page.keyboard.press("Backspace");
  await expect(verdict(page)).toContainText("Can be won · no dead ends");
  await settled(page);

  const source = unzip(await exported(page, "Source zip"));
  expect(execFileSync(PROGRAM, ["check", source], { encoding: "utf8" })).toContain("no errors");
  execFileSync(PROGRAM, ["pack", source, "--out", `${source}.pack`]);
  expect(readFileSync(await exported(page, "Pack")).equals(readFileSync(`${source}.pack`))).toBe(
    true,
  );
  const [html, itch] = [
    await exported(page, "Web page"),
    unzip(await exported(page, "Zip for itch.io")),
  ];
  expect(readdirSync(itch)).toEqual(["index.html"]);
  expect(readFileSync(`${itch}/index.html`).equals(readFileSync(html))).toBe(true);

  await button(page, "Export").click();
  await page.getByRole("button", { name: "Link" }).click();
  const friend = await context.newPage();
  await friend.goto(await field(page, "The link").inputValue());
  await expect(friend.getByRole("heading", { name: "The <b>Vault</b>" })).toBeVisible({
    timeout: 60_000,
  });

  await friend.goto(`${pathToFileURL(html)}?new&seed=1`);
  await friend.waitForFunction(() => window.dryfork);
  await press(friend, "ENTER", "ENTER", "UP", "a", "ENTER", "ENTER", "RIGHT", "RIGHT", "RIGHT");
  for (let keys = 0; keys < 60 && (await state(friend)).mode !== "won"; keys++) {
    await press(friend, "ENTER", (await state(friend)).mode === "combat" ? "a" : "UP");
  }
  await expect(friend.getByText("The vault is empty, and that is a relief.").first()).toBeVisible();
});
