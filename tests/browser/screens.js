// Every screen of both pages, and the way to it. A new screen is added here, and is then checked for
// reach at every size, double-clicked, and given to axe.

import { readSiteFile } from "../../xtask/scripts/site.js";
import { crowdAfter, INTO, serveCrowd } from "./crowd.js";
import {
  button,
  expect,
  fillPack,
  gameAfter,
  importSave,
  openGame,
  press,
  saveWithParty,
  send,
  TO,
  trap,
  WALKTHROUGH_KEYS,
} from "./main-helpers.js";
import { FERRY_KEYS, keysToFight, LAST_FERRY, PROVING_GROUND, played, serve } from "./scenarios.js";

const GULCH = await readSiteFile("tests/samples/pack-1.pack");
const ANN = [..."Ann", "ENTER", "F", "0", "A"];
const THREE_MADE = [0, 1, 2].flatMap(() => [
  ..."Wilhelmina Mo",
  "ENTER",
  "F",
  "0",
  "A",
  "a",
  "ENTER",
]);

/** Each step is a key to press, or a function of the page. */
async function follow(page, steps) {
  for (const step of steps) await (typeof step === "string" ? press(page, step) : step(page));
}

const click = (name) => (page) => button(page, name).first().dispatchEvent("click");
const address = (query) => (page) => openGame(page, query);
const title = (path) => async (page) => {
  await page.goto(path);
  await expect(button(page, "New game")).toBeVisible();
};

let savesOpened = 0;

/** Opens a save, from the title if no game is open. */
const saved = (bytes) => async (page) => {
  if (!(await page.locator("#import-save").count()) || !(await page.evaluate(() => window.dryfork)))
    await title("./")(page);
  await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("dryfork/"))
      .slice(2)
      .map((key) => localStorage.removeItem(key)),
  );
  const name = `game ${++savesOpened}.save`;
  await importSave(page, bytes(), name);
  await page.waitForFunction(
    (name) => Object.values(localStorage).some((kept) => kept.includes(name)),
    name,
  );
  if (await page.locator("[data-view=text]").count()) await click("Text frame")(page);
};
const crowd = (...keys) => saved(() => crowdAfter(["ESC", ...keys]).save());
const dryFork = (keys) => saved(() => gameAfter(keys).save());
const making = (...keys) => saved(() => gameAfter(keys, { start: "create" }).save());
const sent =
  (...keys) =>
  (page) =>
    send(page, ...keys);

const classic = (...keys) => [address("web/?new"), sent("ESC", ...keys)];

const ferry = (script) => saved(() => played(LAST_FERRY, script).save());
const ferryBut = (count) => FERRY_KEYS.slice(0, FERRY_KEYS.length - count);

const proving = (keys) => saved(() => played(PROVING_GROUND, keys.join(" ")).save());
const TO_A_PERK = keysToFight(3).slice(0, keysToFight(3).indexOf("PERKS"));

/** Groups of screens. A screen is a text that it shows, and then the steps to it. */
export const SCREENS = {
  "the title and making a party": {
    title: ["Watch the walkthrough", title("./")],
    "title with a shelf": [
      "gulch.pack",
      dryFork(TO.shop),
      (page) => importSave(page, GULCH, "gulch.pack"),
      (page) => page.waitForURL(/pack=/),
      title("./"),
    ],
    name: ["What is character 4 called?", making(...THREE_MADE)],
    gender: ["a man or a woman", making(...THREE_MADE, ...ANN.slice(0, 4))],
    homeland: ["Where is Ann from?", making(...THREE_MADE, ...ANN.slice(0, 5))],
    attributes: ["Keep these attributes?", making(...THREE_MADE, ...ANN.slice(0, 6))],
    skills: ["Points to spend", making(...THREE_MADE, ...ANN, "a")],
    "unspent points": ["unspent", making(...ANN), "ENTER"],
    volunteer: ["Homeland", making(...THREE_MADE), click("Change Wilhelmina Mo")],
  },
  "Dry Fork": {
    "first card": ["Saltwell's pump", address("?new")],
    "first map": ["Call at the dry goods", address("?new"), "ENTER"],
    recruit: ["Take Orla Penn into the party?", dryFork(TO.recruit)],
    ambush: ["enemies left", dryFork(TO.fight)],
    spoils: [
      "The fight is won",
      dryFork(TO.fight),
      sent(...TO.victory.slice(TO.fight.length), "ESC"),
    ],
    defeat: ["The party has fallen", dryFork(TO.defeat)],
    warning: [
      "Every pack is full",
      saved(() => saveWithParty(TO.valve.slice(0, -1), fillPack)),
      "RIGHT",
    ],
    loss: [
      "gone for good",
      saved(() => saveWithParty(TO.valve.slice(0, -1), fillPack)),
      "RIGHT",
      "y",
    ],
    win: ["step 358", dryFork(WALKTHROUGH_KEYS)],
    "card in a replay": ["Saltwell's pump", address("?replay=walkthrough&step=0")],
    "shop in a replay": ["Saltwell Dry Goods", address("?replay=walkthrough&step=24")],
    "fight in a replay": ["Take over from here", address("?replay=walkthrough&step=259")],
    "text frame in a replay": ["Steps 100", address("?replay=walkthrough&step=100&view=text")],
    refusal: [
      "cannot be opened",
      dryFork(TO.shop),
      (page) => importSave(page, [], "A save with a rather long name.save"),
    ],
    failure: ["has stopped", address("?new"), trap],
  },
  "a crowd on the map": {
    "long title": ["Overcrowded", title("./")],
    "long card": ["The start of", address("?new")],
    map: [
      "Open the sluice",
      crowd(...INTO.shop, "X", ...Array(44).fill("R")),
      sent("U", "1", "c", "2"),
      "DOWN",
      "UP",
      "x",
    ],
    journal: ["To do:", crowd(), "j"],
    chart: ["Choose a place", crowd(), "m"],
    messages: ["Last.", crowd(...INTO.speech), "b"],
    settings: ["Text size", crowd(), click("Settings")],
    keys: ["Choose a command", crowd(), click("Settings"), click("Change keys")],
    help: ["How to play", crowd(), "?"],
    saves: ["Autosave", crowd(), "g"],
    link: ["A link to this game", crowd(), "g", click("Share as a link")],
    hint: ["Tell me more", crowd(), "n"],
    look: ["Look which way?", crowd("L")],
    "whose sheet": ["Whose sheet?", crowd("C")],
    treat: ["First aid", crowd("U")],
    rewind: ["Play on from here", crowd("RIGHT"), "h"],
    "text frame": ["Steps 0", crowd(), "v"],
    "shop in the text frame": ["Buy what?", crowd(...INTO.shop, "B"), click("Text frame")],
  },
  "a crowd at its business": {
    shop: ["Emporium", crowd(...INTO.shop)],
    buying: ["Buy it for", crowd(...INTO.shop, "B", "a")],
    bought: ["Leave and equip it", crowd(...INTO.shop, "B", "a"), "7"],
    selling: ["What does Woodrow Wombe sell?", crowd(...INTO.shop, "S", "7")],
    sheet: ["Armour class", crowd("C", "7")],
    giving: ["Give it to whom?", crowd("C", "7", "GIVE", "d")],
    dropping: ["Throw away what?", crowd("C", "7", "DROP")],
    training: ["Points to spend", crowd(...INTO.trainer, "ESC", "C", "7", "K")],
    pupils: ["Who takes a lesson?", crowd(...INTO.trainer)],
    lessons: ["Lessons for", crowd(...INTO.trainer, "7")],
    question: ["the 1th train", crowd(...INTO.question)],
    password: ["Say nothing", crowd(...INTO.password)],
    healer: ["Heal the party", crowd(...INTO.healer)],
    speech: ["First.", crowd(...INTO.speech.slice(0, -1)), "UP"],
    fight: ["enemies left", crowd(...INTO.fight, "A", "W", "R")],
    "first order": ["Flee", crowd(...INTO.fight)],
    patients: ["treat?", crowd(...INTO.fight, "U", "c")],
    ending: ["The end of", crowd(...INTO.win)],
    "too late": ["The late of", crowd(...Array(46).fill("R"))],
  },
  "the ferry": {
    "ferry prose": ["BACK SOON", address("?new")],
    "ferry line": ["An old man sits", ferry("UP*2"), "UP"],
    "ferry answers": ["Well, Ada?", ferry("UP*3")],
    "ferry angry": ["not speaking to", ferry("UP*3"), "a"],
    "ferry map": ["New quest", ferry("RIGHT*3"), "UP", "c"],
    "ferry quests": ["Bring Ysolde", ferry("RIGHT*3 UP b QUESTS")],
    "ferry items": ["barely stuck", ferry("ITEMS")],
    "ferry ending": ["1 of 3", ferry(ferryBut(0).join(" "))],
    "ferry last slide": ["Outcomes found", ferry(ferryBut(0).join(" ")), "RIGHT", "RIGHT"],
  },
  "the classic page, with the ferry": {
    "classic ferry line": ["An old man sits", ...classic("UP", "UP", "UP")],
    "classic ferry answers": ["Well, Ada?", ...classic("UP", "UP", "UP"), "ENTER"],
    "classic ferry quests": ["One letter", ...classic("QUESTS")],
    "classic ferry slide": ["on the jetty", ...classic(...FERRY_KEYS), "ENTER"],
  },
  "the proving ground": {
    "proving first fight": ["What does Ada do?", proving(keysToFight(1))],
    "proving boss": ["Big Maud", proving(keysToFight(4))],
    "proving target": ["Choose whom", proving([...keysToFight(4), "F", "c", "I"])],
    "proving answered": ["interrupted", proving([...keysToFight(4), "F", "c", "I", "a"])],
    "proving ready": ["Play the round", proving([...keysToFight(7), "C", "C", "C", "C"])],
    "proving many orders": ["The Tenant", proving(keysToFight(8))],
    "proving map": ["Choose a perk", proving(TO_A_PERK)],
    "proving perks": ["Bulwark", proving([...TO_A_PERK, "PERKS"])],
    "proving difficulty": ["For the story", proving(["DIFFICULTY"])],
  },
  "the classic page, with the proving ground": {
    "classic proving boss": ["interrupted", ...classic(...keysToFight(4), "F", "c", "I", "a")],
    "classic proving perks": ["Bulwark", ...classic(...TO_A_PERK, "PERKS")],
  },
  "the classic page, with a crowd": {
    "classic title": ["Overcrowded", ...classic(), title("web/")],
    "classic keys": ["Walk north", title("web/"), click("Keys")],
    "classic card": ["The start of", address("web/?new")],
    "classic map": ["Open the sluice", ...classic()],
    "classic more": ["Main page", ...classic(), click("More")],
    "classic shop": ["Buy what?", ...classic(...INTO.shop, "B")],
    "classic sheet": ["Armour class", ...classic("C", "7")],
    "classic question": ["the 1th train", ...classic(...INTO.question)],
    "classic password": ["Type the answer", ...classic(...INTO.password)],
    "classic fight": ["Enemies left", ...classic(...INTO.fight)],
    "classic text frame": ["Steps 0", ...classic(), "v"],
    "classic ending": ["The game is won", ...classic(...INTO.win, "ESC")],
  },
};

/** Opens each screen of a group in turn. `visit` is given its name, and a way to open it afresh. */
export async function tour({ page, site }, group, visit) {
  if (group.includes("crowd")) serveCrowd(site);
  if (group.includes("proving")) serve(site, PROVING_GROUND);
  if (group.includes("ferry")) serve(site, LAST_FERRY);
  for (const [name, [text, ...steps]] of Object.entries(SCREENS[group])) {
    if (process.env.SCREEN && !new RegExp(process.env.SCREEN).test(name)) continue;
    const open = async () => {
      await follow(page, steps);
      const shown = page.getByText(text).and(page.locator(":visible:not(#announcer *)"));
      await expect(shown.first(), name).toBeVisible();
    };
    await open();
    await visit(name, open);
  }
}
