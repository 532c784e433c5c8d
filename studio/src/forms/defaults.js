// What each new thing is, until its author changes it. Each gives the name that it has, and the edit that makes it.

import { set } from "../project.js";
import { freeName } from "../values.js";
import { randomLook } from "./look.js";

/** @import { Project } from "../project.js" */
/** @import { Data, Edit } from "../types.js" */

/** @param {Project} project @param {string} file @param {string} wanted @param {Data} table @returns {[string, Edit]} */
function added(project, file, wanted, table) {
  const name = freeName(wanted, Object.keys(project.data(file)));
  return [name, set(file, [name], table)];
}

/** @param {Project} project @param {string} name */
export const newItem = (project, name) => added(project, "items.toml", name, { kind: "quest" });

/** @param {Project} project @param {string} name */
export const newMonster = (project, name) =>
  added(project, "monsters.toml", name, {
    kind: "animal",
    sturdiness: 8,
    rating: 4,
    attack: "bite",
    damage: "1d6",
  });

/** @param {Project} project @param {string} name */
export function newPerson(project, name) {
  const look = randomLook();
  return added(project, "people.toml", name.slice(0, 13), {
    gender: look.includes("woman") ? "female" : "male",
    look,
  });
}

/** @param {Project} project @param {string} name */
export function newShop(project, name) {
  const wares = Object.entries(project.data("items.toml")).filter(([, item]) => item?.price);
  return added(project, "shops.toml", name, { sells: wares.slice(0, 5).map(([ware]) => ware) });
}

/** @param {Project} project @param {string} name */
export const newParagraph = (project, name, text = "And that was that.") =>
  added(project, "story.toml", name, { title: name, text });

/** @param {Project} project @param {string} name */
export const newQuest = (project, name) =>
  added(project, "quests.toml", name, {
    stages: [
      { name: "begun", text: "There is something to be done." },
      { name: "done", text: "It is done." },
    ],
  });
