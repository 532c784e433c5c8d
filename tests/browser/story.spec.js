// Conversations, quests, items, slides and the warnings of dead ends, on both pages.

import {
  buttonWith,
  expect,
  expectState,
  openGame,
  press,
  send,
  state,
  test,
} from "./main-helpers.js";
import { FERRY_KEYS, LAST_FERRY, packOf, serve } from "./scenarios.js";

/** The key to the left opens the gate, and the beggar beyond it takes the key. */
const BEGGAR = packOf({
  "scenario.toml": `format = 2\nid = "beggar"\ntitle = "Beggar"\nparty = "Ada"\nmaps = "m"
start = { map = "M", at = [3, 1], paragraph = "p" }`,
  "story.toml": `p.text = "A *<b>key</b>* &amp; a gate."`,
  "people.toml": "[Ada]",
  "items.toml": `Key.kind = "quest"`,
  "maps/m.toml": `name = "M"\nborder = "mesa rock"\ngrid = """\n^^^^^^^\n^Bk.GW^\n^^^^^^^\n"""
legend.k = { tile = "sand", loot.items = "Key" }
legend.G.lock = { key = "Key", opens_to = "sand" }
legend.B = { tile = "townsperson", do.take = "Key" }
legend.W = { tile = "well", do.win = "p" }`,
});

const shown = (page, text) => page.getByText(text).and(page.locator(":visible:not(#announcer *)"));

/** Counts the solver's answers, so that a test can wait until the page has looked ahead. */
function countAnswers() {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  window.questions = { asked: 0, answered: 0 };
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) {
      window.questions.asked++;
      set.call(this, (event) => {
        listener(event);
        setTimeout(() => window.questions.answered++, 50);
      });
    },
  });
}

const lookedAhead = (page) =>
  page.waitForFunction(() => window.questions.asked === (window.questions.answered || -1));

for (const [name, path] of Object.entries({ main: "", classic: "web/" })) {
  test.describe(`the ${name} page`, () => {
    test("plays a conversation by clicks, with a face, and logs its quest", async ({
      page,
      site,
    }) => {
      serve(site, LAST_FERRY);
      await openGame(page, `${path}?new`);
      await press(page, "ENTER", "RIGHT", "RIGHT", "RIGHT", "UP");
      await expect(shown(page, "I have a pot").first()).toBeVisible();
      await expect(page.locator(":is(#screen, #panel) canvas:visible")).not.toHaveCount(0);
      await expect(buttonWith(page, "Here are three")).toHaveCount(0);
      await buttonWith(page, "We will see").click();
      await press(page, "k");
      await buttonWith(page, "Eels for the pot").click();
      await expect(page.locator(":is(#objective, #advice)")).toContainText("Bring Ysolde");
      await press(page, "f");
      await buttonWith(page, "Read: Marl's letter").click();
      await expect(shown(page, "I was wrong about the boat").first()).toBeVisible();
    });

    test("shows the slides in turn, and counts outcomes across games", async ({ page, site }) => {
      serve(site, LAST_FERRY);
      await openGame(page, `${path}?new`);
      await send(page, ...FERRY_KEYS);
      for (const text of ["Marl hauls", "on the jetty", "feeds the landing"]) {
        await expect(shown(page, text).first()).toBeVisible();
        if (text !== "feeds the landing") await buttonWith(page, /^Next/).click();
      }
      await expect(shown(page, "Outcomes found: 3 of 6")).toBeVisible();
      await openGame(page, `${path}?new`);
      await send(page, "UP", "UP", "UP", "b", "c");
      await press(page, "RIGHT");
      await expect(shown(page, "Outcomes found: 3 of 6")).toBeVisible();
    });

    test("shows emphasis, and nothing else as markup", async ({ page, site }) => {
      serve(site, BEGGAR);
      await openGame(page, `${path}?new`);
      await expect(page.locator("#card em").first()).toHaveText("<b>key</b>");
      await expect(page.locator("#card")).toContainText("&amp; a gate.");
    });

    test("asks before a dead end, and then offers the way back", async ({ page, site }) => {
      serve(site, BEGGAR);
      await page.addInitScript(countAnswers);
      await openGame(page, `${path}?new`);
      await send(page, "LEFT", "ESC");
      await lookedAhead(page);
      const before = await state(page);
      await press(page, "LEFT");
      await expect(shown(page, "The party still needs the Key").first()).toBeVisible();
      expect(await state(page)).toEqual(before);
      await press(page, "y");
      await expect(shown(page, "The game can no longer be won").first()).toBeVisible();
      await buttonWith(page, /^Go back to (just )?before/).click();
      await expectState(page, before);
    });

    test("plays on while the solver cannot be fetched", async ({ page, site }) => {
      serve(site, BEGGAR);
      site.replaced.set("assets-generated/hints/worker.js", null);
      await openGame(page, `${path}?new`);
      await press(page, "ENTER", "LEFT", "ENTER", "RIGHT", "RIGHT", "RIGHT", "RIGHT");
      await expectState(page, { mode: "won" });
    });
  });
}
