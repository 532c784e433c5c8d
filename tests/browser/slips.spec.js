// Slips of the hand on both pages: each costs nothing, and the page says why.

import {
  button,
  buttonWith,
  dialog,
  expect,
  expectState,
  gameAfter,
  openAfter,
  openGame,
  openSave,
  openTitle,
  press,
  send,
  state,
  stopTheClock,
  TO,
  test,
} from "./main-helpers.js";

const ANN = [..."Ann", "ENTER", "F", "0", "A"];
const making = (keys) => gameAfter(keys, { start: "create" });
const frame = (page) => page.evaluate(() => window.dryfork.textFrame());
const party = (page) => page.evaluate(() => window.dryfork.party());
const said = (page, words) =>
  expect(page.getByText(words).and(page.locator(":visible:not(#announcer *)"))).toBeVisible();

const STARTS = {
  "the main page": ["./", "Make your own party"],
  "the classic page": ["web/", "Create a party"],
};

for (const [name, [address, create]] of Object.entries(STARTS)) {
  test.describe(`on ${name}`, () => {
    async function make(page, ...keys) {
      await page.goto(address);
      await button(page, create).click();
      await send(page, ...keys);
    }

    test("a letter too many spends nothing, and opens nothing", async ({ page }) => {
      await make(page, ...ANN);
      for (const letter of "dv") {
        await press(page, ...letter.repeat(3));
        const before = await frame(page);
        await press(page, letter);
        await said(page, /cannot be raised|points left are|needs an IQ/);
        expect(await frame(page)).toBe(before);
      }
      await expect(page.locator("#text-frame")).toBeHidden();
    });

    test("a skill that is greyed out does not buy the other case's", async ({ page }) => {
      const toLevel = [...TO.victory, "C", "2", "K"];
      const open = gameAfter(toLevel)
        .choices()
        .map(({ key }) => key);
      const greyed = [..."ABCDEFGHI"].find(
        (key) => !open.includes(key) && open.includes(key.toLowerCase()),
      );
      await openGame(page, `${address}?new`);
      await send(page, ...toLevel);
      const before = await party(page);
      await press(page, greyed);
      await said(page, /cannot be raised|points left are|needs an IQ/);
      expect(await party(page)).toEqual(before);
    });

    test("a name of spaces is refused, and unspent points are asked about", async ({ page }) => {
      await make(page, " ", " ");
      await press(page, "ENTER");
      await said(page, "A name needs at least one letter.");
      await send(page, ...ANN);
      await press(page, "ENTER");
      await said(page, /skill points unspent/);
      expect(await party(page)).toEqual([]);
      await press(page, "y");
      expect(await party(page)).toHaveLength(1);
    });

    test("Esc takes back one choice, and keeps the name and the roll", async ({ page }) => {
      await make(page, ...ANN, "a", "b");
      const before = await frame(page);
      await press(page, ...Array(8).fill("ESC"));
      await expect(page.getByRole("textbox")).toHaveValue("Ann");
      await press(page, "ENTER", "f", "0", "a", "a", "b");
      expect(await frame(page)).toBe(before);
    });

    test("a stack, and the weapon in use, are sold only after asking", async ({ page }) => {
      await openGame(page, `${address}?new`);
      await send(page, ...TO.shop, "S", "1");
      const before = await party(page);
      for (const [key, words] of [
        ["a", "is using the Ranch pistol"],
        ["b", "for the price of one"],
      ]) {
        await press(page, key);
        await said(page, words);
        await press(page, "ESC");
      }
      expect(await party(page)).toEqual(before);
      await press(page, "b", "y");
      expect(await state(page)).toEqual(gameAfter([...TO.shop, "S", "1", "b"]).state());
    });

    test("flight after an order is explained", async ({ page }) => {
      await openGame(page, `${address}?new`);
      await send(page, ...TO.fight, "W");
      await press(page, "x");
      await said(page, "only before any order");
    });

    test("a rest across the deadline is asked about, and short time is shown", async ({ page }) => {
      await openGame(page, `${address}?adventure=high-water&new`);
      await send(page, ...Array(76).fill("R"));
      await said(page, "Time is running out");
      await press(page, "r");
      await said(page, "past the deadline");
      await expectState(page, { mode: "map" });
    });

    test("a dose for oneself is told plainly", async ({ page }) => {
      await openGame(page, `${address}?new`);
      await send(page, "U", "4", gameAfter(["U", "4"]).choices()[0].key, "4");
      await said(page, "Dell Ostrow spends a dose, but was not hurt.");
    });
  });
}

test("Enter on a skill that is full keeps the focus, and finishes nobody", async ({ page }) => {
  await openSave(page, making(ANN).save());
  const skill = buttonWith(page, /^Bludgeon/);
  await skill.focus();
  await press(page, ...Array(5).fill("ENTER"));
  await expect(skill).toBeFocused();
  await expect(skill).toContainText("full");
  await expect(dialog(page, "Warning")).toBeHidden();
  expect(await party(page)).toEqual([]);
});

test("any one choice of a finished volunteer is changed, and the change outlasts a reload", async ({
  page,
}) => {
  await openSave(
    page,
    making([...ANN, "a", "a", "ENTER", ..."Bo", "ENTER", "M", "1", "A", "ENTER", ..."Cy"]).save(),
  );
  const [ann, bo] = await party(page);
  await button(page, "Change Ann").click();
  await page.getByLabel("Name", { exact: true }).fill("Anna");
  for (const choice of ["Man", "Coast", "Lower Bludgeon"]) await button(page, choice).click();
  await buttonWith(dialog(page, "Change a volunteer"), /^Grappling/).click();
  await button(page, "Roll again").click();
  await said(page, "those who signed later are rolled again too");
  await dialog(page, "Change a volunteer").getByRole("button", { name: "Done" }).click();

  await openTitle(page);
  await button(page, "Continue").click();
  await expect(page.getByRole("textbox")).toHaveValue("Cy");
  const [anna, stillBo] = await party(page);
  expect(stillBo).toEqual(bo);
  expect(anna).toMatchObject({ name: "Anna", nationality: "Coast", attributes: ann.attributes });
  expect(anna.skills).toMatchObject([
    { name: "Bludgeon", level: 1 },
    { name: "Grappling", level: 1 },
  ]);
});

test("a new gun is said to be empty, and loading it is offered", async ({ page }) => {
  await openAfter(page, TO.shop);
  await buttonWith(page, /^Ranch pistol/).click();
  await buttonWith(page.getByRole("dialog"), /^Tobin Ash/).click();
  await buttonWith(page, "It is empty: buy rounds").waitFor();
  await buttonWith(page, /^Ranch pistol/).click();
  await buttonWith(page.getByRole("dialog"), /^Hessa Brand/).click();
  await button(page, "Leave and equip it").click();
  await said(page, "It is empty.");
  await button(page, "Load it").click();
  expect(
    (await party(page))[0].items.find(({ equipped, kind }) => equipped && kind !== "armour").state,
  ).toBe("6/6");
});

test("the coins do not rise before the win is shown", async ({ page }) => {
  await stopTheClock(page);
  await openAfter(page, TO.victory.slice(0, -1));
  const purse = await page.locator(".purse").textContent();
  await press(page, TO.victory.at(-1));
  await expect(button(page, "Skip")).toBeVisible();
  await expect(page.locator(".purse")).toHaveText(purse);
  await button(page, "Skip").click();
  await expect(page.locator(".purse")).not.toHaveText(purse);
});

test("a fight calls treating what the map calls it", async ({ page }) => {
  await openAfter(page, [...TO.fight, "W", "W", "W"]);
  await expect(button(page.getByLabel("Orders"), "Treat")).toBeVisible();
});

test.describe("on a phone held sideways", () => {
  test.use({ viewport: { width: 844, height: 340 }, hasTouch: true, isMobile: true });

  test("a tap on the arrow under a list scrolls it, and buys nothing", async ({ page }) => {
    await openAfter(page, [...TO.shop, "B", "d"]);
    const [list, before] = [page.locator("#screen [data-more]").first(), await state(page)];
    const { x, y, width, height } = await list.boundingBox();
    const scroller = await list.elementHandle();
    await page.touchscreen.tap(x + width / 2, y + height - 5);
    await expect.poll(() => scroller.evaluate((part) => part.scrollTop)).toBeGreaterThan(0);
    expect(await state(page)).toEqual(before);
  });

  test("a notice leaves Trade in sight", async ({ page }) => {
    await openAfter(page, [...TO.shop, "B", "d", "2", "X"]);
    await expect(page.locator("#objective")).toContainText("not using the Hide vest");
    await expect(button(page, "Trade")).toBeInViewport({ ratio: 1 });
  });
});
