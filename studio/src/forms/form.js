// The controls of every form. Each reads one field of a TOML table, and writes it as it is changed.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { set } from "../project.js";
import { showing, typed } from "../ui/directives.js";
import { icon, iconButton } from "../ui/icons.js";
import { askName, redraw, tell } from "../ui/screen.js";
import { isSame, isTable, listOf, textOf } from "../values.js";
import { goToSource, goToThing } from "../views/navigation.js";
import { problemLine } from "../views/problems.js";

/** @import { Project } from "../project.js" */
/** @import { Studio } from "../studio.js" */
/** @import { Data, Edit, Kind, Path } from "../types.js" */

/** A value, or a value and what it is shown as. @typedef {string | string[]} Option */
/** Makes a thing of about this name, and gives the name that it has. @typedef {(project: Project, name: string) => [string, Edit]} Creator */

/** The option that makes a new thing. No name can have a line break. */
const NEW = "\n";

/** @param {string} label @param {unknown} control */
export const field = (label, control) =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

/**
 * As a child of a flex column, a fieldset is too tall by its legend in WebKit's first layout, and
 * what is under it then moves in mid-click. The div prevents that.
 * @param {string} label @param {unknown} controls
 */
export const fieldset = (label, controls, style = "") =>
  html`<div><fieldset class=${style}><legend>${label}</legend>${controls}</fieldset></div>`;

/** The value is offered too, even if it is none of the options. @param {Option[]} options @param {string} value @param {(value: string) => unknown} choose @param {string} [label] */
export function selectOf(options, value, choose, label) {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  const own = pairs.find(([other]) => isSame(other, value))?.[0];
  /** @param {Event} event */
  const change = (event) => {
    const chosen = typed(event);
    // If the change is refused, the old value is still the true one.
    /** @type {HTMLSelectElement} */ (event.target).value = own ?? value;
    choose(chosen);
    redraw();
  };
  return html`<select aria-label=${label ?? nothing} @change=${change}>
    ${(own === undefined ? [[value, value], ...pairs] : pairs).map(
      ([option, text]) =>
        html`<option value=${option} .selected=${live(option === (own ?? value))}>${text}</option>`,
    )}
  </select>`;
}

/** A thing that is made in passing has a picture that its author has not seen. @param {Kind | undefined} kind @param {string} name */
export function tellOfPicture(kind, name) {
  const section = kind === "item" ? "Items" : kind === "monster" ? "Monsters" : "";
  if (section) tell(`Choose or draw a picture for ${name} under ${section}.`);
}

export class Form {
  /** @param {Studio} studio @param {string} file @param {Path} path Of its table. @param {string} subject What undo calls it. */
  constructor(studio, file, path, subject) {
    this.studio = studio;
    this.file = file;
    this.path = path;
    this.subject = subject;
  }

  /** The form of a table within this one. @param {Path} steps */
  at = (...steps) => this.in(this.file, [...this.path, ...steps]);

  /** @param {string} file @param {Path} path @returns {Form} */
  in = (file, path) => new Form(this.studio, file, path, this.subject);

  /** @param {string} key */
  get = (key) => this.studio.project.value(this.file, [...this.path, key]);

  /** @param {Edit[]} edits @param {string} [typing] The field that is being typed in. */
  edit = (edits, typing) =>
    this.studio.edit(`Change ${this.subject}`, edits, {
      field: typing && [this.file, ...this.path, typing].join(),
    });

  /** With no value, the field is taken out. @param {string} key @param {unknown} [value] */
  set = (key, value) => this.edit([set(this.file, [...this.path, key], value)]);

  /** @param {string} key @param {unknown} value */
  #type = (key, value) => this.edit([set(this.file, [...this.path, key], value)], key);

  /** @param {string} key @param {string} label @param {{ isLong?: boolean, isNeeded?: boolean, isLazy?: boolean, hint?: string }} [options] A lazy one is written only when it is left. */
  text(key, label, { isLong, isNeeded, isLazy, hint = "" } = {}) {
    const value = showing(textOf(this.get(key)));
    const write = (/** @type {Event} */ event) =>
      this.#type(key, typed(event) || (isNeeded ? "" : undefined));
    return field(
      label,
      isLong
        ? html`<textarea rows="3" placeholder=${hint} ${value} @input=${write}></textarea>`
        : html`<input type="text" autocomplete="off" placeholder=${hint} ?data-lazy=${isLazy} ${value} @input=${isLazy ? nothing : write} @change=${isLazy ? write : nothing} />`,
    );
  }

  /** Words, or the paragraph or the list that a file has in their place. @param {string} key @param {string} label */
  say(key, label) {
    const value = this.get(key);
    if (isTable(value)) return this.at(key).pick("paragraph", label, "paragraph");
    return Array.isArray(value)
      ? html`<p>${this.sourceLink([key], `${label}: see its file`)}</p>`
      : this.text(key, label, { isLong: true });
  }

  /** @param {string} key @param {string} label @param {number} least @param {number} most @param {number} [usual] What it is if it is left out. */
  number(key, label, least, most, usual) {
    const write = (/** @type {Event} */ event) =>
      this.#type(
        key,
        typed(event) === "" ? undefined : Math.round(Math.min(Number(typed(event)), 1e9)),
      );
    return field(
      label,
      html`<input type="number" min=${least} max=${most} placeholder=${usual ?? ""} ${showing(String(this.get(key) ?? ""))} @input=${write} />`,
    );
  }

  /** @param {string} key @param {string} label */
  check(key, label) {
    const isOn = this.get(key) === true;
    return html`<label class="check"><input type="checkbox" .checked=${live(isOn)} @change=${() => this.set(key, isOn ? undefined : true)} /> ${label}</label>`;
  }

  /** @param {string} label @param {Option[]} options @param {string} value @param {(value: string) => unknown} choose */
  select = (label, options, value, choose) => field(label, selectOf(options, value, choose, label));

  /** An option with no value takes the field out. @param {string} key @param {string} label @param {Option[]} options */
  choice = (key, label, options) =>
    this.select(label, options, textOf(this.get(key)), (value) =>
      this.set(key, value || undefined),
    );

  /** Any number of a few words. Those of `own` that are not among them stay. @param {string} label @param {Option[]} options Each may have a line about it. @param {string[]} own @param {(all: string[]) => unknown} write */
  toggles(label, options, own, write) {
    const toggle = (/** @type {Option} */ option) => {
      const [word, about] = listOf(option);
      const isOn = own.some((it) => isSame(it, word));
      return html`<button class="chip" aria-pressed=${isOn} title=${about ?? nothing}
        @click=${() => write(isOn ? own.filter((it) => !isSame(it, word)) : [...own, word])}>${word}</button>`;
    };
    return fieldset(label, options.map(toggle));
  }

  /** @param {Kind} kind @param {Creator | undefined} create @returns {Option[]} */
  #namesOf = (kind, create) => [
    ...this.studio.project.names(kind),
    ...(create ? [[NEW, `A new ${kind}…`]] : []),
  ];

  /** Writes a field with the name that was chosen, and makes that thing first if it is new. @param {Kind} kind @param {Creator | undefined} create @param {string} key @param {(name: string) => unknown} valueWith */
  #chooser = (kind, create, key, valueWith) => async (/** @type {string} */ chosen) => {
    const asked = chosen === NEW ? await askName(`A new ${kind}`, "") : chosen;
    if (chosen === NEW && !asked) return;
    const [name, ...edits] =
      chosen === NEW && create && asked ? create(this.studio.project, asked) : [chosen];
    this.edit([...edits, set(this.file, [...this.path, key], valueWith(name))]);
    if (chosen === NEW) tellOfPicture(kind, name);
  };

  /** One thing, by its name. @param {string} key @param {string} label @param {Kind} kind @param {{ none?: string, create?: Creator }} [options] */
  pick(key, label, kind, { none, create } = {}) {
    const [value, options] = [
      textOf(this.get(key)),
      [...(none ? [["", none]] : []), ...this.#namesOf(kind, create)],
    ];
    const canOpen = value && kind !== "skill";
    return html`<div class="picked">${this.select(
      label,
      options,
      value,
      this.#chooser(kind, create, key, (name) => name || undefined),
    )}
      ${canOpen ? iconButton("open", `Open ${value}`, () => goToThing(this.studio, kind, value)) : nothing}</div>`;
  }

  /** A list of things. An entry may be a table that has the name in it. @param {string} key @param {string} label @param {Kind} kind @param {{ create?: Creator }} [options] */
  names(key, label, kind, { create } = {}) {
    const own = listOf(this.get(key));
    const chip = (/** @type {any} */ entry, /** @type {number} */ at) => {
      const name = textOf(isTable(entry) ? (entry[kind] ?? entry.show) : entry) || "(see its file)";
      return html`<span class="chip">${name}${entry?.count ? ` × ${entry.count}` : ""}
        ${iconButton("close", `Take out ${name}`, () => this.set(key, own.toSpliced(at, 1)))}</span>`;
    };
    const add = this.#chooser(kind, create, key, (name) => [...own, name]);
    const names = [["", "Add…"], ...this.#namesOf(kind, create)];
    const adder = selectOf(names, "", (name) => name && add(name), `Add to ${label}`);
    return fieldset(label, [own.map(chip), adder]);
  }

  /**
   * A list of tables.
   * @param {string} key
   * @param {{ heading: string, adding: string, most?: number, fresh: () => Data, fields: (row: Form, at: number) => unknown, asTable?: (short: unknown) => Data }} options
   *   `asTable` writes out an entry that the file gives in a shorter form.
   */
  rows(key, { heading, adding, most = Infinity, fresh, fields, asTable }) {
    const own = listOf(this.get(key));
    const row = (/** @type {unknown} */ entry, /** @type {number} */ at) => html`<li class="slip">
      <div>${isTable(entry) ? fields(this.at(key, at), at) : html`<button class="link" @click=${() => this.set(key, own.with(at, asTable?.(entry) ?? fresh()))}>${String(entry)}</button>`}</div>
      ${at > 0 ? iconButton("up", `Move up number ${at + 1}`, () => this.set(key, own.with(at, own[at - 1]).with(at - 1, entry))) : nothing}
      ${iconButton("close", `Take out number ${at + 1}`, () => this.set(key, own.length > 1 ? own.toSpliced(at, 1) : undefined))}
    </li>`;
    return html`<h3>${heading}</h3><ol class="entries">${own.map(row)}</ol>
      ${own.length < most ? html`<p class="buttons left"><button @click=${() => this.set(key, [...own, fresh()])}>${icon("add")} ${adding}</button></p>` : nothing}`;
  }

  /** A name. Changing it renames every use. @param {Kind} kind @param {string} from @param {{ within?: string, label?: string, also?: (to: string) => Edit[] }} [options] */
  name(kind, from, { within, label = "Name", also } = {}) {
    /** @param {Event} event */
    const rename = (event) => {
      const to = typed(event).trim();
      const isDone = this.studio.edit(`Rename ${from}`, [
        { rename: { kind, within, from, to } },
        ...(also?.(to) ?? []),
      ]);
      if (!isDone) /** @type {HTMLInputElement} */ (event.target).value = from;
    };
    return field(
      label,
      html`<input type="text" class="name" data-lazy autocomplete="off" maxlength=${kind === "person" ? 13 : 60} ${showing(from)} @change=${rename} />`,
    );
  }

  /** @param {Path} steps @param {string} label */
  sourceLink = (steps, label) =>
    html`<button class="link" @click=${() => goToSource(this.studio, this.file, this.studio.project.offsetOf(this.file, [...this.path, ...steps]))}>${label}</button>`;

  /** Those that are in this form's table. */
  problems() {
    const isWithin = (/** @type {Path} */ path) => this.path.every((step, at) => step === path[at]);
    const own = this.studio.build.problems.filter(
      ({ file, place }) => isSame(file, this.file) && isWithin(place?.path ?? []),
    );
    return own.length > 0
      ? html`<ul class="problems">${own.map((problem) => problemLine(this.studio, problem))}</ul>`
      : nothing;
  }
}
