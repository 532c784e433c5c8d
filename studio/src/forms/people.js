// The party, and whoever can join it.

import { html, nothing } from "lit-html";
import { INDEX, set } from "../project.js";
import { iconButton } from "../ui/icons.js";
import { capitalised, isSame, keyIn, listOf, tableOf, textOf } from "../values.js";
import { sectionOf } from "./catalogue.js";
import { newItem, newPerson } from "./defaults.js";
import { selectOf } from "./form.js";
import { lookFields } from "./look.js";
import { usePicture } from "./media.js";

/** @import { Data } from "../types.js" */
/** @import { Form } from "./form.js" */

const ATTRIBUTES = ["strength", "iq", "luck", "speed", "agility", "charisma"];

export const peopleSection = sectionOf({
  kind: "person",
  file: "people.toml",
  one: "a person",
  about:
    "These are the party, and whoever can join it. Somebody who only talks is placed on a map.",
  create: newPerson,
  badge: ({ gallery }, name, { look, gender }) =>
    gallery.picture("figure", name, textOf(look), Number(gender === "female")),
  drop: (studio, name, file) => usePicture(studio, "portrait", name, file),
  fields: (form, name, person) => html`${lookFields(form, name)}
    <div class="pair">${form.select("Gender", ["male", "female"], textOf(person.gender) || "male", (it) => form.set("gender", it))}${inParty(form, name)}</div>
    ${form.text("about", "A line about them")}
    <details><summary>What they carry</summary>${gear(form, person)}</details>
    <details><summary>What they can do</summary>
      <div class="grid">${ATTRIBUTES.map((it) => form.at("attributes").number(it, it === "iq" ? "IQ" : capitalised(it), 1, 31, 12))}</div>
      ${skills(form.at("skills"), tableOf(person.skills))}
    </details>`,
});

/** @param {Form} form @param {string} name */
function inParty(form, name) {
  const party = listOf(form.studio.project.data(INDEX).party);
  const others = party.filter((member) => !isSame(member, name));
  const isIn = others.length < party.length;
  const toggle = () => form.edit([set(INDEX, ["party"], isIn ? others : [...party, name])]);
  return html`<label class="check"><input type="checkbox" .checked=${isIn} @change=${toggle} /> In the party from the start</label>`;
}

/** @param {Form} form @param {Data} person */
function gear(form, person) {
  const items = form.studio.project.data("items.toml");
  const carried = listOf(person.items).map((entry) => textOf(entry?.item ?? entry));
  const ofKind = (/** @type {string[]} */ kinds) => [
    ["", "None"],
    ...new Set(carried.filter((name) => kinds.includes(items[keyIn(items, name) ?? ""]?.kind))),
  ];
  return html`${form.names("items", "Items", "item", { create: newItem })}
    <div class="grid">${form.choice("weapon", "Weapon", ofKind(["melee", "ranged", "burst"]))}${form.choice("armour", "Armour", ofKind(["armour"]))}
      ${form.number("money", "Coins", 0, 65535, 0)}</div>`;
}

/** @param {Form} form @param {Data} known */
function skills(form, known) {
  const others = form.studio.project
    .names("skill")
    .filter((skill) => keyIn(known, skill) === undefined);
  const row = (/** @type {string} */ skill) =>
    html`<div class="picked">${form.number(skill, skill, 1, 10)}${iconButton("close", `Take out ${skill}`, () => form.set(skill))}</div>`;
  return html`<h3>Skills</h3><div class="grid">${Object.keys(known).map(row)}</div>
    ${others.length > 0 ? selectOf([["", "Add a skill…"], ...others], "", (skill) => skill && form.set(skill, 1), "Add a skill") : nothing}`;
}
