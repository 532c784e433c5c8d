// The game as a whole: its title, how it begins, what the player is told to do, and its look.

import { html } from "lit-html";
import { words } from "../engine.js";
import { INDEX } from "../project.js";
import { onDrop } from "../ui/transfer.js";
import { capitalised, keyIn, tableOf, textOf } from "../values.js";
import { newParagraph } from "./defaults.js";
import { Form } from "./form.js";
import { isSound, musicField, pictureSlot, useMusic, usePicture } from "./media.js";
import { placeField } from "./quests.js";
import { paintingField } from "./story.js";

/** @import { Studio } from "../studio.js" */
/** @import { Kind } from "../types.js" */

/** Each field of an objective's `until`, with its kind and its words. @type {[string, Kind, string][]} */
const CONDITIONS = [
  ["item", "item", "The party has"],
  ["visited", "map", "The party reaches"],
  ["flag", "flag", "This has happened:"],
  ["paragraph", "paragraph", "The player has read"],
];

/** @param {Studio} studio */
export function gameSection(studio) {
  const [form, art] = [INDEX, "art.toml"].map((file) => new Form(studio, file, [], "the game"));
  const opening = keyIn(studio.project.data("story.toml"), form.at("start").get("paragraph"));
  const take = (/** @type {File} */ file) =>
    isSound(file) ? useMusic(studio, "title", file) : usePicture(studio, "title", "", file);
  return html`<div class="page slip" @drop=${onDrop(take)}><div class="sheet">
    ${form.text("title", "Title", { isNeeded: true })}${form.problems()}
    <div class="pair">${form.text("tagline", "A line under the title")}${art.text("author", "By")}</div>
    ${opening === undefined ? "" : form.in("story.toml", [opening]).text("text", "The opening words", { isLong: true, isNeeded: true })}
    ${form.names("party", "The party, with its leader first", "person")}
    ${form.rows("objectives", {
      heading: "What the player is told to do, in order",
      adding: "Add an objective",
      fresh: () => ({ text: "Look around." }),
      fields: (row) =>
        html`${row.text("text", "Objective", { isNeeded: true })}<div class="pair">${placeField(row, "The needle points to")}${untilField(row)}</div>`,
    })}
    <details><summary>Rules and the start</summary><div class="grid">
      ${form.choice("fights", "Fights", [
        ["", "Quick rounds"],
        ["tactical", "Tactical: the enemy shows its hand"],
      ])}
      ${form.at("start").number("hour", "The hour at the start", 0, 23, 8)}
      ${form.at("start").pick("paragraph", "The opening text", "paragraph", { create: newParagraph })}
    </div></details>
    <details><summary>The title screen and the page</summary>
      ${pictureSlot(studio, "title", "", studio.gallery.picture("title", ""))}${paintingField(art, ["title"])}
      <div class="pair">${art.choice("theme", "Colours", [["", "The usual"], ...words.themes])}${art.choice("lettering", "Lettering", [["", "The usual"], ...words.letterings])}</div>
    </details>
    <details><summary>Music</summary><div class="grid wide">${words.occasions.map((it) => musicField(studio, `${capitalised(it)} music`, it))}</div></details>
  </div></div>`;
}

/** @param {Form} form */
function untilField(form) {
  const options = CONDITIONS.flatMap(([key, kind, lead]) =>
    form.studio.project.names(kind).map((name) => ({ key, name, label: `${lead} ${name}` })),
  );
  const [key, name] = Object.entries(tableOf(form.get("until")))[0] ?? [];
  const own = key
    ? `${CONDITIONS.find(([own]) => own === key)?.[2] ?? "A cell has changed"} ${textOf(name)}`
    : "";
  /** @param {string} label */
  const choose = (label) => {
    const chosen = options.find((option) => option.label === label);
    form.set("until", chosen && { [chosen.key]: chosen.name });
  };
  return form.select("Until", [["", "The end"], ...options.map(({ label }) => label)], own, choose);
}
