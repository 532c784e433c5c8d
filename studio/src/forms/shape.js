// The look of a monster or an item: one word for its shape, and one for its colour.

import { html } from "lit-html";
import { words } from "../engine.js";
import { textOf } from "../values.js";

/** @import { Form } from "./form.js" */

/** @param {Form} form @param {string} label @param {string[]} shapes */
export function shapeFields(form, label, shapes) {
  const look = textOf(form.get("look"));
  /** @param {string} name @param {string[]} choices */
  const part = (name, choices) => {
    const own =
      look
        .toLowerCase()
        .split(/[\s,]+/)
        .find((word) => choices.includes(word)) ?? "";
    const changed = (/** @type {string} */ word) =>
      own ? look.replace(new RegExp(`\\b${own}\\b`, "i"), word) : `${word} ${look}`;
    return form.select(name, [["", "By its name"], ...choices], own, (word) =>
      form.set("look", changed(word).trim() || undefined),
    );
  };
  const colours = words.people.find(([name]) => name === "colour")?.[1] ?? [];
  return html`<div class="grid">${part(label, shapes)}${part("Colour", colours)}</div>`;
}
