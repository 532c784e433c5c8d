// One gesture, one action: a double click or a double tap never acts on what its first half brought up.

import { crowdAfter, INTO, serveCrowd } from "./crowd.js";
import {
  button,
  buttonWith,
  expect,
  expectState,
  gameAfter,
  openAfter,
  openGame,
  openSave,
  PHONE,
  pointOf,
  press,
  send,
  state,
  stopTheClock,
  TO,
  test,
  WALKTHROUGH_KEYS,
} from "./main-helpers.js";
import { SCREENS, tour } from "./screens.js";

test.use({ pausesBetweenClicks: false });
test.describe.configure({ timeout: 900_000 });

const BETWEEN_HALVES_MS = 120;
const A_PAUSE_MS = 600;

/** All that a click can change, and that does not change by itself while the clock stands. */
const everything = (page) =>
  page.evaluate(() => ({
    game: window.dryfork && String(window.dryfork.save()),
    settings: ["dryfork-settings", "dryfork-keys"].map((key) => localStorage.getItem(key)),
    saves: localStorage.length,
    dialogs: [
      ...document.querySelectorAll("[role=dialog]:not([hidden]), .transport, #title:not([hidden])"),
      // The classic title's shelf is filled when storage answers, which may be between the halves.
    ].map((part) =>
      part.textContent.replace(part.querySelector("#title-shelf")?.textContent ?? "", ""),
    ),
  }));

async function middleOf(control) {
  await control.evaluate((part) => part.scrollIntoView({ block: "nearest" }));
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Gives how things stood after each half. */
async function twice(page, at, hit = (...at) => page.mouse.click(...at)) {
  await page.clock.runFor(A_PAUSE_MS);
  await hit(...at);
  await page.clock.runFor(BETWEEN_HALVES_MS);
  const once = await everything(page);
  await hit(...at);
  return [once, await everything(page)];
}

/** These leave the page or wait for the system, and hints arrive when they will. */
const ELSEWHERE =
  /^(Full screen|Import a file|Open a (pack|save file)|Export|Download|Hint|Ask the way)/;

for (const group of Object.keys(SCREENS)) {
  test(`a double click on any control is one action in ${group}`, async ({ page, site }) => {
    await stopTheClock(page);
    const [faults, tried] = [[], new Set()];
    await tour({ page, site }, group, async (screen, reopen) => {
      const over = "#panel > .paper, #card.box:not([hidden])";
      const scope = (await page.locator(over).count()) ? page.locator(over) : page;
      const controls = scope.locator("button:visible:enabled:not([inert] *, [data-repeats])");
      // Two of a list's like rows stand for the rest, and a control of many screens is tried on one.
      const kinds = await controls.evaluateAll((all) =>
        all.map((control) => {
          const name = (control.ariaLabel ?? control.textContent).trim();
          const isListed = control.closest(
            ".rows, .list, #party, .faces, .line-up, .columns, fieldset, .kit",
          );
          const home = control.closest("[role=dialog], #panel") ? undefined : "";
          return {
            name,
            kind: isListed
              ? `${isListed.className} ${control.matches(".actions *") ? control.textContent : ""}`
              : name,
            home,
          };
        }),
      );
      for (const [index, { name, kind, home }] of kinds.entries()) {
        const key = `${home ?? screen} ${kind} ${kinds.findLastIndex((other) => other.kind === kind) === index}`;
        if (tried.has(key) || ELSEWHERE.test(name)) continue;
        tried.add(key);
        const [once, again] = await twice(page, await middleOf(controls.nth(index)));
        if (JSON.stringify(once) !== JSON.stringify(again)) faults.push(`${screen}: ${name}`);
        await page.evaluate(() => localStorage.removeItem("dryfork-keys"));
        await reopen();
      }
    });
    expect(tried.size).toBeGreaterThan(group.includes("classic page, with") ? 8 : 20);
    expect(faults).toEqual([]);
  });
}

test.describe("with the clock in hand", () => {
  test.beforeEach(({ page }) => stopTheClock(page));
  const items = (page) =>
    page.evaluate(() => window.dryfork.party().map(({ items }) => items.length));

  test("Drop and Give stop at their questions, and take a later click", async ({ page }) => {
    await openAfter(page, ["C", "1"]);
    const before = await items(page);
    await twice(page, await middleOf(button(page, "Give Ranch pistol")));
    await expectState(page, { mode: "char_give_who" });
    await press(page, "ESC", "ESC");
    const at = await middleOf(button(page, "Drop Ranch pistol"));
    await twice(page, at);
    expect(await items(page)).toEqual(before);
    await page.clock.runFor(A_PAUSE_MS);
    await expect(page.locator("#panel")).toContainText("throw away Ranch pistol");
    await button(page, "Do it anyway").click();
    expect((await items(page))[0]).toBe(before[0] - 1);
  });

  test("Go on closes a card, and the party stays", async ({ page }) => {
    await openGame(page, "?new");
    await twice(page, await middleOf(button(page, "Go on")));
    await page.clock.runFor(1000);
    await expectState(page, { steps: 0 });
  });

  test("Fire is one member's order, and so is a double click on a foe", async ({ page }) => {
    await openAfter(page, TO.fight);
    await twice(page, await middleOf(buttonWith(page, "Fire:")));
    await expect(page.getByLabel("Orders")).toContainText("Tobin Ash");
    await expect(page.locator("#stage")).not.toHaveAttribute("data-repeats");
  });

  test("a double click on a far cell walks to that cell", async ({ page }) => {
    await openAfter(page);
    const { x, y } = await state(page);
    await page.clock.runFor(100);
    await twice(page, await pointOf(page, 0, -7));
    await page.clock.runFor(2000);
    await expectState(page, { x, y: y - 7 });
  });

  test("what is meant to repeat counts every press, as do keys and send", async ({ page }) => {
    await openAfter(page);
    await twice(page, await middleOf(button(page, "Rest")));
    await button(page, "Rest").press("Enter");
    await press(page, "r", "r");
    await send(page, "R", "R");
    await expectState(page, { hour: 15 });

    await openSave(page, gameAfter([..."A", "ENTER", "F", "0", "A"], { start: "create" }).save());
    await twice(page, await middleOf(buttonWith(page, /^Bludgeon/)));
    await expect(buttonWith(page, /^Bludgeon/).locator(".level")).toHaveText("2");
  });

  test("the replay's track stays under the thumb when it is dragged back from the ending", async ({
    page,
  }) => {
    await openAfter(page, WALKTHROUGH_KEYS);
    await button(page, "Look back").click();
    await page.clock.runFor(A_PAUSE_MS);
    const track = await page.getByRole("slider").boundingBox();
    const y = track.y + track.height / 2;
    await page.mouse.move(track.x + track.width - 6, y);
    await page.mouse.down();
    for (const share of [0.95, 0.9, 0.72, 0.5]) {
      await page.mouse.move(track.x + track.width * share, y);
      expect(await page.getByRole("slider").boundingBox()).toEqual(track);
    }
    await page.mouse.up();
    expect(
      Number(await page.getByRole("slider").inputValue()) / WALKTHROUGH_KEYS.length,
    ).toBeCloseTo(0.5, 1);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("a double tap buys one lesson, and the rows stay where they are", async ({
      page,
      site,
    }) => {
      serveCrowd(site);
      await openSave(page, crowdAfter([...INTO.trainer, "2"]).save());
      const rows = page.locator(".trainer .row");
      const places = () =>
        rows.evaluateAll((all) => all.map((row) => row.getBoundingClientRect().toJSON()));
      const before = await places();
      await twice(page, await middleOf(rows.nth(1)), (...at) => page.touchscreen.tap(...at));
      expect(await places()).toEqual(before);
      const coins = await page.evaluate(() => window.dryfork.party()[0].money);
      expect(coins).toBe(9000 - 10);
    });
  });
});
