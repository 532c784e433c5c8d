// `dryfork serve --watch`, on both pages: files are saved, and the open page follows.

import { copyOf, watch } from "../../xtask/scripts/watching.js";
import { test as base, button, expect, openGame, press, send, state } from "./helpers.js";

const YARD = "maps/yard.toml";
const OPEN_ROW = "..........|";

const test = base.extend({
  scenario: ["tests/samples/source-1", { option: true }],
  source: async ({ scenario }, use) => {
    const source = copyOf(scenario);
    await use(source);
    source.remove();
  },
  site: async ({ source }, use) => {
    const server = await watch(source.folder);
    await use(server);
    server.close();
  },
});

const glyphAt = (page, x, y) =>
  page.evaluate(
    (at) => window.dryfork.mapWindow(31, 31).cells.find(({ x, y }) => `${x},${y}` === at).glyph,
    `${x},${y}`,
  );

for (const [name, address] of Object.entries({ main: "", classic: "web/" })) {
  test(`the ${name} page shows each edit with the party where it stood`, async ({
    page,
    source,
  }) => {
    await openGame(page, `${address}?new`);
    await send(page, ...Array(6).fill("RIGHT"), "UP", "DOWN");
    const before = await state(page);

    for (const file of ["people.toml", "scenario.toml"]) source.edit(file, "Abe", "Abner");
    await expect(page.locator("#party")).toContainText("Abner");
    expect(await state(page)).toMatchObject({ x: 6, y: 2, steps: before.steps });

    // The same keys no longer lead here, and a save would be refused.
    source.edit(YARD, OPEN_ROW, "..|.......|");
    await expect.poll(() => glyphAt(page, 2, 2)).toBe("|");
    expect(await state(page)).toMatchObject({ x: 6, y: 2, steps: before.steps });
    await press(page, "RIGHT");
    await expect.poll(async () => (await state(page)).x).toBe(7);

    await page.goto(address || "./");
    await button(page, "Continue").click();
    await expect.poll(async () => (await state(page)).x).toBe(7);
    await send(page, "RIGHT", "RIGHT", "UP");
    expect((await state(page)).mode).toBe("won");
  });

  test(`the ${name} page shows a mistake as text over the game`, async ({ page, source }) => {
    await openGame(page, `${address}?new`);
    await send(page, "RIGHT");
    source.edit(YARD, '"Stall"', '"<img src=x>"');
    const error = page.locator("#watch-error").getByRole("alert");
    await expect(error).toContainText("yard.toml");
    await expect(error).toContainText("<img src=x>");
    await send(page, "RIGHT");

    await openGame(page, `${address}?new`);
    await expect(error).toBeVisible();
    await send(page, "RIGHT");
    source.edit(YARD, '"<img src=x>"', '"Stall"');
    await expect(error).toHaveCount(0);
    expect((await state(page)).x).toBe(1);
  });
}

test("a scenario that is broken from the start opens once it is mended", async ({
  browser,
  source,
}) => {
  source.edit("scenario.toml", "format = 1", "format = one");
  const server = await watch(source.folder);
  const page = await browser.newPage();
  try {
    await page.goto(server.url);
    await expect(page.locator("#watch-error").getByRole("alert")).toContainText("scenario.toml");
    source.edit("scenario.toml", "format = one", "format = 1");
    await expect(page.getByRole("heading", { name: "The Gulch" })).toBeVisible();
  } finally {
    await page.close();
    server.close();
  }
});
