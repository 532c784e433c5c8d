// The story's long texts: the opening, the endings, and all that goes in the journal.

import { html } from "lit-html";
import { words } from "../engine.js";
import { set } from "../project.js";
import { showing, typed } from "../ui/directives.js";
import { isSame, keyIn, listOf, textOf } from "../values.js";
import { sectionOf } from "./catalogue.js";
import { newParagraph } from "./defaults.js";
import { field } from "./form.js";
import { isSound, pictureSlot, useMusic, usePicture } from "./media.js";

/** @import { Studio } from "../studio.js" */
/** @import { Path } from "../types.js" */
/** @import { Form } from "./form.js" */

/** @param {Studio} studio @param {string} name */
export function roleOf({ project }, name) {
  const uses = project.mentions("paragraph").filter((it) => !it.defines && isSame(it.name, name));
  if (
    uses.some(
      ({ field, path }) =>
        ["win", "lose"].includes(field) ||
        (field === "paragraph" && ["win", "deadline"].includes(String(path.at(-2)))),
    )
  )
    return "ending";
  if (uses.some(({ path }) => path[1] === "slides")) return "slide";
  return uses.some(({ path }) => path[0] === "start") ? "opening" : "";
}

export const storySection = sectionOf({
  kind: "paragraph",
  file: "story.toml",
  one: "a text",
  about: "These are the long texts: the opening, the endings, and what the journal keeps.",
  create: newParagraph,
  badge: (studio, name) => html`<small class="role">${roleOf(studio, name)}</small>`,
  drop: (studio, name, file) =>
    isSound(file) ? useMusic(studio, "ending", file) : usePicture(studio, "slide", name, file),
  fields(form, name, { face }) {
    const { studio } = form;
    const [role, people] = [roleOf(studio, name), studio.project.data("people.toml")];
    const person = people[keyIn(people, face) ?? ""];
    const portrait =
      face &&
      studio.gallery.picture(
        "portrait",
        textOf(face),
        textOf(person ? person.look : face),
        Number(person?.gender === "female"),
      );
    const slide = ["slide", keyIn(studio.project.data("art.toml").slide, name) ?? name];
    return html`${form.text("title", "Heading")}${form.text("text", "Text", { isLong: true, isNeeded: true })}
      <div class="likeness">${portrait ? html`<figure class="slot portrait">${portrait}</figure>` : ""}
        ${form.choice("face", "Whose face is shown", [["", "Nobody's"], ...Object.keys(people)])}</div>
      ${role === "ending" || role === "slide" ? [pictureSlot(studio, "slide", name, studio.gallery.picture("slide", name)), paintingField(form, slide)] : ""}
      ${role === "ending" && studio.project.toFormat2.length === 0 ? form.names("slides", "Shown after it", "paragraph", { create: newParagraph }) : ""}
      ${role ? "" : html`<p class="aside">To make this an ending, choose it for a Goal on a map, or add “Win the game” to a conversation.</p>`}`;
  },
});

/** A picture that is painted from words. @param {Form} form @param {Path} path Its place in art.toml. */
export function paintingField(form, path) {
  const layers = listOf(form.studio.project.value("art.toml", [...path, "paint"]));
  /** @param {string} text */
  const paint = (text) => {
    const all = text
      .split(",")
      .map((layer) => layer.trim())
      .filter(Boolean);
    form.edit([set("art.toml", path, all.length > 0 ? { paint: all } : undefined)]);
  };
  const more = (/** @type {string} */ word) => word && paint(`${layers.join()},${word}`);
  return html`<div class="pair">
    ${field("Or name what it shows, from the sky forward", html`<input type="text" data-lazy placeholder="dusk, mesas, plain" ${showing(layers.join(", "))} @change=${(/** @type {Event} */ event) => paint(typed(event))} />`)}
    ${form.select("Add to the painting", [["", "Choose…"], ...new Set(words.painting)], "", more)}
  </div>`;
}
