// The fields for each thing that a cell can do.

import { html, nothing } from "lit-html";
import { talkEditor } from "../code/talk-editor.js";
import { newItem, newMonster, newParagraph } from "../forms/defaults.js";
import { lookFields } from "../forms/look.js";
import { oddsOf } from "../forms/odds.js";
import { set } from "../project.js";
import { isTable, keyIn, tableOf, textOf } from "../values.js";
import { mapCalled } from "./model.js";
import { newTalk } from "./placing.js";

/** @import { Form } from "../forms/form.js" */
/** @import { Data } from "../types.js" */
/** @import { MapModel, Thing } from "./model.js" */
/** @typedef {(form: Form, map: MapModel, thing: Thing) => unknown} Fields */

/** @type {Fields} */
function talk(form, map, { entry, cells }) {
  const isPerson = map.tileAt(cells[0]) === "townsperson";
  return html`${isPerson ? lookFields(form, textOf(entry.name), { isFolded: true }) : nothing}
    ${talkEditor(form.studio, textOf(entry.talk), isPerson ? textOf(entry.name) : "")}
    ${isPerson ? nothing : form.check("once", "Only once")}`;
}

/** @type {Fields} */
function exit(form, map, { entry }) {
  const { desk, project } = form.studio;
  const there = entry.exit?.map ? mapCalled(project, entry.exit.map) : map;
  const cell = there?.cellOf(entry.exit?.at);
  const repoint = () =>
    desk.pick("Click where this exit is to lead. It can be on another map.", (to, at) => {
      form.set("exit", {
        map: to.name,
        at: to.thingAt(at)?.entry.name ?? at,
        confirm: entry.exit?.confirm,
      });
      desk.open(map.file, map.cellOf(entry.name));
    });
  return html`<p>${there && cell ? html`It leads to <button class="link" @click=${() => desk.open(there.file, cell)}>${there.name}, at ${cell.join(", ")}</button>` : form.sourceLink(["exit"], "See where it leads")}</p>
    <p class="buttons left"><button @click=${repoint}>Lead somewhere else</button></p>
    ${form.at("exit").check("confirm", "Ask before leaving")}`;
}

/** @type {Fields} */
function fight(form, map, { cells }) {
  const groups = form.rows("fight", {
    heading: "Monsters",
    adding: "Add monsters",
    most: 3,
    asTable: (monster) => ({ monster }),
    fresh: () => ({ monster: form.studio.project.names("monster")[0] ?? "", count: 1 }),
    fields: (row) => html`${row.pick("monster", "Monster", "monster", { create: newMonster })}
      ${row.number(row.get("up_to") ? "up_to" : "count", row.get("up_to") ? "Up to" : "How many", 1, 127)}`,
  });
  return [groups, oddsOf(form.studio, map.file, cells), form.say("say", "Said as it begins")];
}

/** @type {Fields} */
function loot(form) {
  const find = form.at("loot");
  return [
    find.names("items", "Items", "item", { create: newItem }),
    isTable(find.get("coins"))
      ? find.at("coins").number("up_to", "Coins, up to", 1, 65535)
      : find.number("coins", "Coins", 0, 65535),
  ];
}

/** @type {Fields} */
function lock(form, map) {
  const own = form.at("lock");
  return [
    own.pick("key", "Key", "item", { none: "No key", create: newItem }),
    own.pick("skill", "Or this skill", "skill", { none: "No skill" }),
    own.get("skill") ? own.number("difficulty", "Difficulty", 0, 200) : nothing,
    own.say("failure", "Said while it stays shut"),
    own.choice(
      "opens_to",
      "Opens to",
      map.tileNames.map((it) => [it, map.localName(it)]),
    ),
  ];
}

/** A goal that needs an item is the legend's `win`, and one that needs none is a scene of one step. @type {Fields} */
function goal(form, _, { entry }) {
  const { project } = form.studio;
  /** @param {string} item */
  const require = (item) => {
    const [paragraph, at] = [
      entry.win?.paragraph ?? entry.do?.win,
      (/** @type {string} */ field) => [...form.path, field],
    ];
    if (!item)
      return form.edit([set(form.file, at("win")), set(form.file, at("do"), { win: paragraph })]);
    if (entry.win) return form.at("win").set("item", item);
    const [not_yet, edit] = newParagraph(project, "Not yet", `You will need the ${item} for this.`);
    return form.edit([
      edit,
      set(form.file, at("do")),
      set(form.file, at("win"), { item, paragraph, not_yet }),
    ]);
  };
  const [holder, field] = entry.win ? [form.at("win"), "paragraph"] : [form.at("do"), "win"];
  const ending = keyIn(project.data("story.toml"), holder.get(field));
  return [
    form.select(
      "Needs the item",
      [["", "Nothing"], ...project.names("item")],
      textOf(entry.win?.item),
      require,
    ),
    holder.pick(field, "Ending", "paragraph", { create: newParagraph }),
    ending === undefined
      ? nothing
      : form
          .in("story.toml", [ending])
          .text("text", "The ending's words", { isLong: true, isNeeded: true }),
    entry.win
      ? holder.pick("not_yet", "Shown without the item", "paragraph", { create: newParagraph })
      : nothing,
  ];
}

/** @type {Fields} */
function say(form, map, { entry, cells }) {
  const name = textOf(entry.name);
  const converse = () => {
    const speaker = name && map.tileAt(cells[0]) === "townsperson" ? `${name}: ` : "";
    const [title, ...edits] = newTalk(
      form.studio.project,
      name,
      speaker + (textOf(entry.say).replace(/\s+/g, " ") || "Hello."),
    );
    form.edit([
      ...edits,
      set(form.file, [...form.path, "say"]),
      set(form.file, [...form.path, "talk"], title),
    ]);
  };
  return html`${form.say("say", "Says")}${form.check("once", "Only once")}
    <p class="buttons left"><button @click=${converse}>Make it a conversation</button></p>`;
}

/** By the field of the legend that makes a cell one. @type {Record<string, { heading: string, fields: Fields }>} */
export const ACTIONS = {
  talk: { heading: "Conversation", fields: talk },
  exit: { heading: "Exit", fields: exit },
  fight: { heading: "Fight", fields: fight },
  loot: { heading: "Loot", fields: loot },
  lock: { heading: "Lock", fields: lock },
  win: { heading: "Goal", fields: goal },
  shop: {
    heading: "Shop",
    fields: (form) => [form.pick("shop", "Shop", "shop"), form.say("say", "Said on coming in")],
  },
  recruit: {
    heading: "Companion",
    fields: (form) => [
      form.at("recruit").pick("person", "Who joins", "person"),
      form.say("say", "Said on meeting"),
    ],
  },
  healer: {
    heading: "Healer",
    fields: (form) => [
      form.at("healer").number("price", "Price", 0, 65535),
      form.say("say", "Says"),
    ],
  },
  hazard: {
    heading: "Hazard",
    fields: (form) => [
      form.text("hazard", "Harm, in six-sided dice", { isNeeded: true }),
      form.say("say", "Says"),
    ],
  },
  do: {
    heading: "Scene",
    fields: (form) =>
      html`<p>This plays a scene of steps. ${form.sourceLink(["do"], "Edit it in its file")}</p>`,
  },
  door: {
    heading: "Door",
    fields: (form) => html`<p>${form.sourceLink(["door"], "Edit this door in its file")}</p>`,
  },
  say: { heading: "Words", fields: say },
};

/** @param {Data} entry */
export function actionOf(entry) {
  if (Object.keys(tableOf(entry.do)).join() === "win") return "win";
  return Object.keys(ACTIONS).find((field) => field in entry) ?? "say";
}
