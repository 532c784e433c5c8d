// The studio's tools, one at a time: the map, the forms, the editor and the game beside them.

import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, press, test } from "./helpers.js";
import {
  clickCell,
  drag,
  field,
  game,
  goTo,
  newGame,
  openFile,
  place,
  play,
  pointOf,
  settled,
  sourceOf,
  trial,
  verdict,
} from "./studio-helpers.js";

const SECTIONS = [
  "Talk",
  "People",
  "Monsters",
  "Items",
  "Shops",
  "Quests",
  "Story",
  "Game",
  "Files",
  "Maps",
];

const pixels = (canvas) => canvas.evaluate((it) => it.toDataURL());

async function drop(target, name, bytes, type) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes, type]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
      return transfer;
    },
    [name, [...bytes], type],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

test("each tool paints by pointer or by keys, and undo takes it all back", async ({ page }) => {
  await newGame(page, { isBare: true });
  const [first, picture] = [
    await sourceOf(page, "maps/home.toml"),
    page.locator("#easel .picture"),
  ];
  await button(page, "deep water").click();
  const bare = await pixels(picture);
  await page.mouse.move(...(await pointOf(page, [2, 2])));
  await page.mouse.down();
  await expect.poll(() => pixels(picture), "a stroke shows before it is let go").not.toBe(bare);
  await page.mouse.up();
  await button(page, "Rectangle").click();
  await drag(page, [4, 2], [6, 3]);
  await button(page, "road").click();
  await button(page, "Fill").click();
  await clickCell(page, [5, 3]);
  await button(page, "Select").click();
  await drag(page, [4, 2], [6, 3]);
  await drag(page, [5, 2], [7, 2]);
  await press(page, "b", "DOWN", "DOWN", " ", "Shift+ArrowRight");
  const rows = (await sourceOf(page, "maps/home.toml")).split("\n").slice(6, 10);
  expect(rows.map((row) => row.slice(0, 12))).toEqual([
    "^.~...===...",
    "^.....===...",
    "^...........",
    "^.......==..",
  ]);

  const day = await pixels(picture);
  await field(page, "Hour").fill("22");
  await expect.poll(() => pixels(picture)).not.toBe(day);
  for (let count = 0; count < 9; count++) await page.keyboard.press("Control+z");
  expect(await sourceOf(page, "maps/home.toml")).toBe(first);
});

test("a form changes its picture, renames every use, takes a file, and shows a fight's odds", async ({
  page,
}) => {
  await newGame(page);
  await goTo(page, "People");
  const portrait = page.locator(".slot.portrait .picture");
  const before = await pixels(portrait);
  await field(page, "Hat").selectOption("bowler");
  await expect.poll(() => pixels(portrait)).not.toBe(before);
  const chosen = await pixels(portrait);
  await field(page, "Name").fill("<i>Zed</i>");
  await page.keyboard.press("Tab");
  await drop(portrait, "My Face.png", readFileSync("tests/samples/art-1/face.png"), "image/png");
  await settled(page);
  await expect.poll(() => pixels(portrait)).not.toBe(chosen);

  await goTo(page, "Monsters");
  const odds = page.locator(".odds[aria-busy=false]");
  await expect(odds).toContainText(/On Auto\s+(9\d|100)% won/, { timeout: 60_000 });
  await field(page, "Sturdiness").fill("900");
  await expect(odds).toContainText(/On Auto\s+0% won/, { timeout: 60_000 });
  await drop(
    page.locator(".page"),
    "drum.wav",
    readFileSync("tests/samples/art-1/drum.wav"),
    "audio/wav",
  );
  await expect(page.getByText("drum.wav is now the music")).toBeVisible();
  expect(await sourceOf(page, "art.toml")).toBe(
    '[portrait]\n"<i>Zed</i>" = "art/my-face.png"\n\n[music]\nfight = "music/drum.wav"\n',
  );
  expect(await sourceOf(page, "scenario.toml")).toContain('party = ["<i>Zed</i>", "Boone"]');
  await expect(page.locator("#studio i", { hasText: "Zed" })).toHaveCount(0);
});

test("the editor completes a name, and underlines a slip with its fix", async ({ page }) => {
  await newGame(page);
  await openFile(page, "shops.toml");
  await page.keyboard.press("Control+End");
  await page.keyboard.type('[Stall]\nsells = "Leat');
  await page.getByRole("option", { name: "Leather vest" }).click();
  await page.keyboard.type('t"');
  await expect(verdict(page)).toContainText("1 mistake");
  await page.locator(".cm-lintRange-error").hover();
  await page.getByRole("button", { name: "Change to Leather vest" }).click();
  await expect(verdict(page)).toContainText("Can be won");
  await expect(field(page, "shops.toml")).toContainText('sells = "Leather vest"');
});

test("the game follows each edit with the party where it stands, and starts as it is set up", async ({
  page,
}) => {
  await newGame(page);
  await play(page);
  await press(page, "ENTER", "ENTER", "DOWN", "DOWN");
  await goTo(page, "People");
  await field(page, "Name").fill("Zed");
  await page.keyboard.press("Enter");
  await expect(game(page).locator("#party")).toContainText("Zed");
  expect(await trial(page)).toMatchObject({ x: 13, y: 12 });
  await expect(field(page, "Name")).toBeFocused();

  await goTo(page, "Maps");
  await button(page, "Bunker").click();
  await clickCell(page, [9, 4]);
  await button(page, "Play from here").click();
  await button(page, "Set up…").click();
  await page.getByRole("dialog").getByLabel("Hour").selectOption("23:00");
  await field(page, "Add to Items").selectOption("Bunker key");
  await button(page, "Begin like this").click();
  await expect(game(page).locator("#place")).toContainText("23:00");
  await press(page, "RIGHT", "RIGHT", "RIGHT");
  expect((await trial(page)).x).toBeGreaterThan(9);
  expect(
    await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => key.startsWith("dryfork/")),
    ),
  ).toEqual([]);
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true });

  test("every section of High Water fits, and axe finds nothing serious", async ({ page }) => {
    test.setTimeout(240_000);
    await page.goto("studio/");
    await expect(button(page, "New game")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "A copy of High Water" }).tap();
    for (const section of SECTIONS) {
      await goTo(page, section);
      await expectAccessible(page);
      await expect(page.getByText("This part cannot be shown")).toHaveCount(0);
      expect(
        await page.locator("#work").evaluate((it) => it.scrollWidth - it.clientWidth),
        section,
      ).toBe(0);
    }
    await button(page, "road").tap();
    await page.locator("#easel").tap();
    await expect(button(page, "Undo")).toHaveAttribute("title", "Undo: Paint");
    await button(page, "Plan").tap();
    await expect(
      page.getByRole("button", { name: /^The Blacking.*Leads to The Upper Fork/ }),
    ).toBeAttached();
    await goTo(page, "Talk");
    await button(page, "Graph").tap();
    await expect(page.locator(".diagram .answer").first()).toBeVisible();
    await expectAccessible(page);
  });
});

test("a click from a new name into the lines loses no typing", async ({ page }) => {
  await newGame(page, { isBare: true });
  await place(page, "Person", [6, 4]);
  await field(page, "What is said").waitFor();
  await field(page, "Name").fill("Marina");
  await field(page, "What is said").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" Ahoy!");
  await expect(field(page, "What is said")).toHaveText("Marina: Hello, {leader}. Ahoy!");
});

test("an icon is drawn by pointer and by keys", async ({ page }) => {
  await newGame(page, { isBare: true });
  await goTo(page, "Items");
  await button(page, "Draw the icon").click();
  await expectAccessible(page);
  await button(page, "Clear").click();
  await button(page, "Red").click();
  const sheet = page.getByRole("application", { name: "Drawing" });
  await sheet.click({ position: { x: 2, y: 2 } });
  await press(page, "ArrowRight", "Space");
  await button(page, "Done").click();
  const coloured = (canvas) =>
    canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.filter((alpha, at) => at % 4 === 3 && alpha > 0).length;
  await expect.poll(() => page.locator(".slot.icon canvas").evaluate(coloured)).toBe(2);
  expect(await sourceOf(page, "art.toml")).toContain("art/club.png");
});

test("the trial's own button to share offers the ways to publish", async ({ page }) => {
  await newGame(page, { isBare: true });
  await play(page);
  await game(page).getByRole("button", { name: "Saves" }).click();
  await game(page).getByRole("button", { name: "Share as a link" }).click();
  await expect(page.getByRole("dialog", { name: "Export" })).toContainText(
    "not yet written “opening” or “ending”",
  );
});
