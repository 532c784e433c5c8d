// Quests, and the places that they and the objectives point to.

import { html } from "lit-html";
import { freeName, isSame, listOf, textOf } from "../values.js";
import { sectionOf } from "./catalogue.js";
import { newQuest } from "./defaults.js";

/** @import { Form } from "./form.js" */

const ENDS = [
  ["", "It goes on"],
  ["done", "It is done"],
  ["failed", "It has failed"],
];

export const questsSection = sectionOf({
  kind: "quest",
  file: "quests.toml",
  one: "a quest",
  about:
    "A quest is a line in the player's log, which goes through stages. A conversation begins it, and moves it on.",
  create: newQuest,
  fields: (
    form,
    quest,
    { stages },
  ) => html`${form.check("begun", "At its first stage when the game begins")}
    ${form.rows("stages", {
      heading: "Stages",
      adding: "Add a stage",
      fresh: () => ({
        name: freeName(
          "next",
          listOf(stages).map((it) => it?.name),
        ),
        text: "There is more to be done.",
      }),
      fields: (stage) => {
        const name = textOf(stage.get("name"));
        const endsByName = ENDS.find(([end]) => end && isSame(end, name));
        return html`<div class="pair">${stage.name("stage", name, { within: quest, label: "Stage" })}
            ${endsByName ? stage.select("At this stage", [endsByName], endsByName[0], () => {}) : stage.choice("ends", "At this stage", ENDS)}</div>
          ${stage.text("text", "The log says", { isNeeded: true })}${placeField(stage, "The needle points to")}`;
      },
    })}
    <p class="aside">To reach a stage, open a conversation and add “Move a quest on”. A quest only goes down this list.</p>`,
});

/** A table's `where`: any cell that has a name. @param {Form} form @param {string} label */
export function placeField(form, label) {
  const cells = form.studio.project.mentions("cell").filter((it) => it.defines);
  const keyOf = (/** @type {unknown} */ at, /** @type {unknown} */ map) => `${at}, in ${map}`;
  const own = form.get("where");
  /** @param {string} key */
  const choose = (key) => {
    const cell = cells.find(({ name, within }) => keyOf(name, within) === key);
    form.set("where", cell && { map: cell.within, at: cell.name });
  };
  return form.select(
    label,
    [["", "Nowhere"], ...cells.map(({ name, within }) => keyOf(name, within))],
    own ? keyOf(own.at, own.map) : "",
    choose,
  );
}
