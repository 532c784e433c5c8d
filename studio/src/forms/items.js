// Items, and the shops that sell them.

import { html } from "lit-html";
import { words } from "../engine.js";
import { set } from "../project.js";
import { isSame, textOf } from "../values.js";
import { sectionOf } from "./catalogue.js";
import { newItem, newShop } from "./defaults.js";
import { pictureSlot, usePicture } from "./media.js";
import { shapeFields } from "./shape.js";

/** @import { Studio } from "../studio.js" */
/** @import { Data } from "../types.js" */
/** @import { Form } from "./form.js" */

/** What each kind is called, its usual icon, and its own fields as they first are. @type {Record<string, [string, string, Data]>} */
const KINDS = {
  quest: ["Part of the story", "key", {}],
  melee: ["Hand weapon", "club", { damage: "1d6", skill: "Clubs" }],
  ranged: ["Gun or bow", "pistol", { damage: "2d4", skill: "Pistols", rounds: 6, ammo: "" }],
  burst: ["Automatic gun", "carbine", { damage: "1d6", skill: "Automatics", rounds: 30, ammo: "" }],
  ammo: ["Ammunition", "rounds", { rounds: 6 }],
  armour: ["Armour", "vest", { armour: 1 }],
  medical: ["Medicine", "kit", { heals: "2d4", uses: 3, skill: undefined }],
  tool: ["Tool", "sack", { skill: undefined }],
};

/** @type {Record<string, (form: Form) => unknown>} */
const FIELDS = {
  damage: (form) => form.text("damage", "Damage", { isNeeded: true, hint: "2d6" }),
  heals: (form) => form.text("heals", "Heals", { isNeeded: true, hint: "2d4" }),
  skill: (form) => form.pick("skill", "Skill", "skill", { none: "None" }),
  rounds: (form) => form.number("rounds", "Rounds", 1, 127),
  uses: (form) => form.number("uses", "Uses", 1, 127),
  armour: (form) => form.number("armour", "Armour", 0, 100),
  ammo: (form) => form.pick("ammo", "Ammunition", "item"),
};

/** @param {unknown} kind */
const kindOf = (kind) => KINDS[Object.keys(KINDS).find((own) => isSame(own, kind)) ?? "quest"];

/** The icon goes by the look, then by the name, then by the kind. @param {Studio} studio @param {string} name @param {Data} item */
const iconOf = ({ gallery }, name, { look, kind }) =>
  gallery.picture(
    "icon",
    name,
    [textOf(look), ...name.split(" ").reverse(), kindOf(kind)[1]].join(" "),
  );

export const itemsSection = sectionOf({
  kind: "item",
  file: "items.toml",
  one: "an item",
  about: "There are no items yet.",
  create: newItem,
  badge: iconOf,
  drop: (studio, name, file) => usePicture(studio, "icon", name, file),
  fields: (form, name, item) => html`<div class="likeness">
      ${pictureSlot(form.studio, "icon", name, iconOf(form.studio, name, item))}${shapeFields(form, "Icon", words.icons)}
    </div>
    <div class="grid">
      ${form.select(
        "Kind",
        Object.entries(KINDS).map(([kind, [label]]) => [kind, label]),
        textOf(item.kind),
        (kind) => changeKind(form, item, kind),
      )}
      ${item.kind === "quest" ? "" : form.number("price", "Price", 0, 65535, 0)}
      ${Object.keys(kindOf(item.kind)[2]).map((key) => FIELDS[key](form))}
    </div>
    ${form.text("about", "A line about it")}
    ${form.studio.project.toFormat2.length > 0 ? "" : form.say("read", "What is written on it, if anything")}
    ${item.use ? html`<p>It can be used. ${form.sourceLink(["use"], "See what that does")}</p>` : ""}`,
});

/** The old kind's fields go, and the new one's come. @param {Form} form @param {Data} item @param {string} kind */
function changeKind(form, item, kind) {
  const { project } = form.studio;
  const [usual, skills] = [{ ...KINDS[kind][2] }, project.names("skill")];
  const edits = [];
  if (usual.skill && !skills.includes(usual.skill)) usual.skill = skills[0];
  if ("ammo" in usual) {
    usual.ammo = Object.entries(project.data(form.file)).find(
      ([name, other]) => other?.kind === "ammo" && name !== form.path[0],
    )?.[0];
    if (!usual.ammo) {
      [usual.ammo] = newItem(project, "Bullets");
      edits.push(set(form.file, [usual.ammo], { kind: "ammo", price: 5, rounds: 6 }));
    }
  }
  const own = Object.keys(FIELDS).map((key) =>
    set(form.file, [...form.path, key], key in usual ? (item[key] ?? usual[key]) : undefined),
  );
  form.edit([...edits, set(form.file, [...form.path, "kind"], kind), ...own]);
}

export const shopsSection = sectionOf({
  kind: "shop",
  file: "shops.toml",
  one: "a shop",
  about: "There are no shops yet. Placing one on a map makes it here too.",
  create: newShop,
  fields: (form) => html`${form.names("sells", "Sells", "item", { create: newItem })}
    <p class="aside">Each is sold at its own price. A shop buys anything that is not part of the story.</p>`,
});
