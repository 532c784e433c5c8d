// A scenario at the limits: seven members with full packs, the longest shop, nine answers, three
// groups in a fight, and long names for all of them. Everything is a few steps from the start.

import { Driver } from "../node/driver.js";
import { packOf, serve } from "./scenarios.js";

const NAMES = [
  "Wilhelmina Mo",
  "Maximilian Wu",
  "Bartholomew W",
  "Gwendolyn Ohm",
  "Montgomery Oz",
  "Annunziata Om",
  "Woodrow Wombe",
];
const WARES = Array.from(
  { length: 45 },
  (_, index) => `Weatherproof duster of the ${index + 1}th pattern`,
);
const FOES = ["woebegone claim jumper", "marauding mesa hound", "wandering pump crawler"];
const LONG =
  "It is a long way round by the river, and longer by the road, and the mule has opinions about both.";

const list = (texts) => JSON.stringify(texts);
const each = (things, text) => things.map(text).join("\n");

const FILES = {
  "scenario.toml": `format = 1
id = "crowd"
title = "The Overcrowded Wagon of Tolerable Springs"
tagline = "${LONG}"
start = { map = "Tolerable Springs Waterworks", at = [1, 2], hour = 8, paragraph = "start" }
deadline = { day = 3, hour = 6, paragraph = "late" }
party = ${list(NAMES)}
maps = ["yard"]
[[objectives]]
text = "${LONG} Open the sluice."
where = { map = "Tolerable Springs Waterworks", at = "The sluice of the waterworks" }`,
  "story.toml": each(
    ["start", "late", "end"],
    (name) =>
      `[${name}]\ntitle = "The ${name} of a very long day"\ntext = "${`${LONG} `.repeat(7)}"`,
  ),
  "people.toml": each(
    NAMES,
    (name) => `["${name}"]
gender = "female"
attributes = { strength = 18, iq = 18, agility = 15 }
money = 9000
skills = { Pistols = 2, Surgery = 1 }
items = [{ item = "Repeating carbine", count = 2 }, { item = "Carbine rounds", count = 9 }, "Travelling surgeon's kit", ${list(WARES.slice(0, 25)).slice(1)}
weapon = "Repeating carbine"`,
  ),
  "items.toml": `["Repeating carbine"]
kind = "ranged"
price = 9
skill = "Pistols"
damage = "1d6"
rounds = 20
ammo = "Carbine rounds"
["Carbine rounds"]
kind = "ammo"
price = 4
["Travelling surgeon's kit"]
kind = "medical"
price = 4
heals = "1d6"
uses = 3
${each(WARES, (name) => `["${name}"]\nkind = "armour"\nprice = 1200\narmour = 2\nabout = "${LONG}"`)}`,
  "shops.toml": `["Tolerable Springs Mercantile Emporium"]\nsells = ${list(["Repeating carbine", "Carbine rounds", ...WARES])}`,
  "monsters.toml": each(
    FOES,
    (name) =>
      `["${name}"]\nkind = "humanoid"\nsturdiness = 30\nrating = 1\nattack = "blade"\ndamage = "1d6"`,
  ),
  "maps/yard.toml": `name = "Tolerable Springs Waterworks"
border = "mesa rock"
grid = '''
^^^^^^^^^^^
^STQPHAWF.^
^.........^
^^^^^^^^^^^
'''
[legend.S]
name = "The Mercantile Emporium"
tile = "plank floor"
shop = "Tolerable Springs Mercantile Emporium"
[legend.T]
name = "The retired schoolmistress"
tile = "townsperson"
say = "${LONG}"
do = [{ give = { experience = 900 } }, { train = { skills = ["Pistols", "Surgery", "Rifles", "First aid", "Heavy weapons"], price = 10, up_to = 3 } }]
[legend.Q]
name = "The talkative stationmaster"
tile = "townsperson"
say = "${LONG}"
do = { ask = "${LONG}", answers = [${Array.from({ length: 9 }, (_, index) => `{ text = "Ask about the ${index + 1}th train, and what became of it", do = { pay = 5 } }`)}] }
[legend.P]
name = "The door with a keyboard"
tile = "locked door"
do = { password = "${LONG}", answers = { text = "mule" } }
[legend.H]
name = "The midwife"
tile = "healer's cot"
healer = { price = 20 }
[legend.A]
name = "The old keeper"
tile = "townsperson"
do = [${["First", "Second", "Third", "Last"].map((word) => `{ say = "${word}. ${LONG}" }`)}]
[legend.W]
name = "The sluice of the waterworks"
tile = "console"
do = [{ say = "${LONG}" }, { win = "end" }]
[legend.F]
tile = "sand"
fight = [${FOES.map((name) => `{ monster = "${name}", count = 4 }`)}]`,
};

export const CROWD = packOf(FILES);

/** The keys from the start into each thing of the map. */
export const INTO = Object.fromEntries(
  ["shop", "trainer", "question", "password", "healer", "speech", "win", "fight"].map(
    (name, steps) => [name, [...Array(steps).fill("RIGHT"), "UP"]],
  ),
);

export function crowdAfter(keys, start = "new") {
  const game = new Driver({ scenario: CROWD, start });
  for (const key of keys) game.send(key);
  return game;
}

export const serveCrowd = (site) => serve(site, CROWD);
