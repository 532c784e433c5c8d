// The things of the palette, and what each writes when it is put down.

import { newItem, newMonster, newParagraph, newPerson, newShop } from "../forms/defaults.js";
import { randomLook } from "../forms/look.js";
import { INDEX, set } from "../project.js";
import { tell } from "../ui/screen.js";
import { freeName } from "../values.js";

/** @import { Project } from "../project.js" */
/** @import { Studio } from "../studio.js" */
/** @import { Cell, Data, Edit } from "../types.js" */
/** @import { MapModel } from "./model.js" */

/**
 * @typedef {object} Recipe
 * @property {["figure" | "monster" | "prop" | "icon" | "swatch", string]} picture
 * @property {string} about
 * @property {string} [prop] What is put on its cell, as the game draws nothing for it.
 * @property {string} [name] What one is called at first, if not as it is in the palette.
 * @property {(name: string, ground: string, project: Project) => [Data, ...Edit[]]} [make] Its entry of the legend, and what that needs.
 */

/** @param {Project} project @param {string} name @param {string} lines @returns {[string, ...Edit[]]} */
export function newTalk(project, name, lines) {
  const title = freeName(
    name.replace(/[^\p{L}\p{N}' ]+/gu, "").trim() || "Talk",
    project.names("node"),
  );
  return [title, ...project.toFormat2, { converse: { title, lines } }];
}

/** @type {Record<string, Recipe>} */
export const THINGS = {
  Person: {
    picture: ["figure", "woman, green apron, bun"],
    about: "Somebody to talk to.",
    name: "Stranger",
    make(name, _, project) {
      const [talk, ...edits] = newTalk(project, name, `${name}: Hello, {leader}.`);
      return [{ tile: "townsperson", look: randomLook(), talk }, ...edits];
    },
  },
  Exit: {
    picture: ["swatch", "cave mouth"],
    about: "A way to another place, and back. Click both of its ends.",
  },
  Loot: {
    picture: ["prop", "crate"],
    about: "Coins and items to be found.",
    name: "Chest",
    make: (_, tile) => [{ tile, loot: { coins: 10 } }],
  },
  Lock: {
    picture: ["icon", "key"],
    about: "A door that needs a key, or a skill.",
    name: "Door",
    make(name, ground, project) {
      const [key, edit] = newItem(project, `${name} key`);
      return [
        { tile: "locked door", lock: { key, opens_to: ground, failure: "It is locked." } },
        edit,
      ];
    },
  },
  Fight: {
    picture: ["monster", "hound"],
    about: "Monsters that wait on one cell.",
    make(_, tile, project) {
      const [known] = project.names("monster");
      const [monster, ...edits] = known ? [known] : newMonster(project, "wild dog");
      return [{ tile, fight: [{ monster, count: 1 }] }, ...edits];
    },
  },
  Goal: {
    picture: ["prop", "cairn"],
    prop: "cairn",
    about: "A place where the game is won.",
    make(_, tile, project) {
      const [win, edit] = newParagraph(project, "The end");
      return [{ tile, do: { win } }, edit];
    },
  },
  Companion: {
    picture: ["figure", "broad, hat, teal poncho, beard"],
    about: "Somebody who will join the party.",
    name: "Friend",
    make(name, stands_on, project) {
      const [person, edit] = newPerson(project, name);
      return [
        { tile: "townsperson", say: '"Room for one more?"', recruit: { person, stands_on } },
        edit,
      ];
    },
  },
  Shop: {
    picture: ["prop", "stall"],
    about: "A place to buy and sell.",
    make(name, tile, project) {
      const [shop, edit] = newShop(project, name);
      return [{ tile, shop }, edit];
    },
  },
  Healer: {
    picture: ["swatch", "healer's cot"],
    about: "Mends the party, for a price.",
    make: () => [{ tile: "healer's cot", healer: { price: 10 } }],
  },
  Sign: {
    picture: ["prop", "signpost"],
    prop: "signpost",
    about: "Words that are shown when the party steps here.",
    make: (_, tile) => [{ tile, say: "The sign is blank." }],
  },
  Event: {
    picture: ["icon", "book"],
    about: "Anything that a conversation can do, when the party steps here.",
    make(name, tile, project) {
      const [talk, ...edits] = newTalk(project, name, "Something happens.");
      return [{ tile, talk }, ...edits];
    },
  },
  Hazard: {
    picture: ["prop", "campfire"],
    about: "Hurts whoever steps here.",
    make: (_, tile) => [{ tile, hazard: "1d6", say: "That hurt." }],
  },
  Start: { picture: ["figure", "slim, cream hat, red duster"], about: "Where the party begins." },
};

/** @param {Studio} studio @param {string} kind @param {MapModel} map @param {Cell} at */
export function placeThing(studio, kind, map, at) {
  const [{ project, desk }, { file }, { make, name: usual, prop }] = [studio, map, THINGS[kind]];
  if (kind === "Start") return startAt(studio, map, at);
  if (map.thingAt(at)) return tell("Something stands there already. Choose an empty cell.");
  if (!make) return beginExit(studio, map, at);
  const name = freeName(usual ?? kind, [...project.names("cell"), ...project.names("person")]);
  const [entry, ...edits] = make(name, map.groundAt(at), project);
  // A cell's name is shown to players, and these have none that would mean anything to them.
  const named = ["Fight", "Goal", "Event", "Hazard"].includes(kind) ? entry : { name, ...entry };
  if (prop) edits.push({ decorate: { file, at, word: prop } });
  if (studio.edit(`Place ${kind.toLowerCase()}`, [...edits, { place: { file, at, entry: named } }]))
    desk.open(file, at);
}

/** @param {Studio} studio @param {MapModel} map @param {Cell} at */
export function startAt(studio, map, at) {
  studio.edit("Move the start", [
    set(INDEX, ["start", "map"], map.name),
    set(INDEX, ["start", "at"], at),
  ]);
  studio.desk.use("select");
}

/** Each end names the other, so either can be moved. @param {Studio} studio @param {MapModel} here @param {Cell} from */
function beginExit(studio, here, from) {
  const { project, desk } = studio;
  desk.pick("Now click the exit's other end. It can be on another map.", (there, to) => {
    const near = freeName(`To ${there.name}`.slice(0, 56), project.names("cell", here.name));
    const far = freeName(`To ${here.name}`.slice(0, 56), [
      ...project.names("cell", there.name),
      ...(here.file === there.file ? [near] : []),
    ]);
    /** @param {MapModel} map @param {Cell} at @param {string} name @param {Data} exit @returns {Edit} */
    const end = (map, at, name, exit) => {
      const tile = ["doorway", "stairs", "cave mouth"].includes(map.tileAt(at))
        ? map.tileAt(at)
        : map.groundAt(at);
      return { place: { file: map.file, at, entry: { name, tile, exit } } };
    };
    const ends = [
      end(here, from, near, { map: there.name, at: far }),
      end(there, to, far, { map: here.name, at: near }),
    ];
    if (studio.edit("Join an exit", ends)) desk.open(there.file, to);
  });
}
