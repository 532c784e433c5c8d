// A person's look, as a few choices beside their portrait. Each choice is one phrase of its words.

import { html } from "lit-html";
import { words } from "../engine.js";
import { capitalised, textOf } from "../values.js";
import { pictureSlot } from "./media.js";

/** @import { Form } from "./form.js" */

const SKINS = ["pale", "tan", "brown", "dark"];
const GENDERS = ["man", "woman"];

/** @param {string} part */
const wordsFor = (part) => words.people.find(([own]) => own === part)?.[1] ?? [];

/** @param {string[]} choices */
const oneOf = (choices) => choices[Math.floor(Math.random() * choices.length)];

export function randomLook() {
  const [gender, any] = [oneOf(GENDERS), (/** @type {string} */ part) => oneOf(wordsFor(part))];
  const hair = oneOf(
    gender === "woman"
      ? ["long", "braid", "bun", "curly", "short"]
      : ["short", "cropped", "curly", "long"],
  );
  const hat = oneOf(["bareheaded", `${any("colour")} ${oneOf(wordsFor("hat").slice(1))}`]);
  return [
    gender,
    `${oneOf(SKINS)} skin`,
    hair,
    `${oneOf(["black", "brown", "rust", "gold", "grey"])} hair`,
    hat,
    `${any("colour")} ${any("coat")}`,
  ].join(", ");
}

/** The words of a look, in which one part can be changed and the rest left as they are written. */
class Look {
  /** @param {string} text */
  constructor(text) {
    this.phrases = text
      .split(",")
      .map((phrase) => phrase.toLowerCase().split(/\s+/).filter(Boolean));
  }

  /** @param {string[]} choices */
  word = (choices) => this.phrases.flat().findLast((word) => choices.includes(word)) ?? "";

  /** The word just before one of some nouns, if it is one of the colours. @param {string[]} nouns @param {string[]} colours */
  colour(nouns, colours) {
    const phrase = this.phrases.findLast((own) => own.some((word) => nouns.includes(word)));
    return phrase?.findLast((word) => colours.includes(word)) ?? "";
  }

  /** Without any of `choices` or their `colours`, and with a new phrase. @param {string[]} choices @param {string[]} colours @param {string} phrase */
  with(choices, colours, phrase) {
    const kept = this.phrases.map((own) =>
      own.some((word) => choices.includes(word))
        ? own.filter((word) => !choices.includes(word) && !colours.includes(word))
        : own,
    );
    return [...kept.map((own) => own.join(" ")), phrase.trim()].filter(Boolean).join(", ");
  }
}

/** @param {Form} form @param {string} name @param {{ isFolded?: boolean }} [options] A folded one shows its choices when asked. */
export function lookFields(form, name, { isFolded = false } = {}) {
  const text = textOf(form.get("look"));
  const [look, colours, { gallery }] = [new Look(text), wordsFor("colour"), form.studio];
  const isWoman = Number(form.get("gender") === "female");
  /** @param {string} label @param {string[]} choices @param {string} value @param {(value: string) => string} changed */
  const choice = (label, choices, value, changed) =>
    form.select(label, [["", "Any"], ...choices], value, (chosen) =>
      form.set("look", changed(chosen) || undefined),
    );
  /** @param {string} label @param {string[]} choices */
  const plain = (label, choices) =>
    choice(label, choices, look.word(choices), (word) => look.with(choices, [], word));
  /** @param {string} label @param {string} noun @param {string[]} own */
  const dye = (label, noun, own) =>
    choice(label, own, look.colour([noun], own), (colour) =>
      look.with([noun], own, colour && `${colour} ${noun}`),
    );
  /** @param {string} part @param {string} usual */
  const garment = (part, usual) => {
    const [choices, label] = [wordsFor(part), capitalised(part)];
    const [worn, colour] = [look.word(choices), look.colour(choices, colours)];
    return [
      choice(label, choices, worn, (word) =>
        look.with(choices, colours, word && `${colour} ${word}`),
      ),
      choice(`${label} colour`, colours, colour, (chosen) =>
        look.with(choices, colours, `${chosen} ${worn || usual}`),
      ),
    ];
  };
  const marks = wordsFor("mark");
  const setMarks = (/** @type {string[]} */ all) =>
    form.set("look", look.with(marks, [], all.join(", ")));
  const choices = html`<div class="grid">
      ${form.file === "people.toml" ? "" : plain("Gender", GENDERS)}
      ${plain("Build", wordsFor("build"))}${dye("Skin", "skin", SKINS)}
      ${plain("Hair", wordsFor("hair"))}${dye("Hair colour", "hair", colours)}${plain("Beard", wordsFor("beard"))}
      ${garment("hat", "hat")}${garment("coat", "jacket")}
    </div>
    ${form.toggles(
      "Marks",
      marks,
      look.phrases.flat().filter((word) => marks.includes(word)),
      setMarks,
    )}
    ${form.text("look", "The look, in words")}`;
  const another = () => form.set("look", randomLook());
  return html`<div class="likeness">
      ${pictureSlot(form.studio, "portrait", name, gallery.picture("portrait", name, text, isWoman))}
      ${pictureSlot(form.studio, "figure", name, gallery.picture("figure", name, text, isWoman))}
      <button @click=${another}>Another look</button>
    </div>
    ${isFolded ? html`<details><summary>Choose their look</summary>${choices}</details>` : choices}`;
}
