// A section that is a list of things of one kind, and the form of the one that is chosen.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { icon } from "../ui/icons.js";
import { askName, tell } from "../ui/screen.js";
import { onDrop } from "../ui/transfer.js";
import { isSame, tableOf } from "../values.js";
import { goTo, placeName } from "../views/navigation.js";
import { Form } from "./form.js";

/** @import { Studio } from "../studio.js" */
/** @import { Data, Kind } from "../types.js" */
/** @import { Creator } from "./form.js" */

/**
 * @typedef {object} Catalogue
 * @property {Kind} kind
 * @property {string} file
 * @property {string} one What one is called, with its article.
 * @property {string} about What the section says while it is empty.
 * @property {Creator} create
 * @property {(form: Form, name: string, table: Data) => unknown} fields
 * @property {(studio: Studio, name: string, table: Data) => unknown} [badge] Stands by its name in the list.
 * @property {(studio: Studio, name: string, file: File) => unknown} [drop]
 */

/** A list beside a page. @param {Studio} studio @param {{ names: string[], adding: string, add: () => unknown, badge?: (name: string) => unknown }} list @param {(name: string | undefined) => unknown} page */
export function listAndPage(studio, { names, adding, add, badge }, page) {
  const { section } = studio;
  const chosen = Math.min(studio.chosen[section] ?? 0, names.length - 1);
  const row = (/** @type {string} */ name, /** @type {number} */ at) =>
    html`<li><button class="row" aria-pressed=${at === chosen} @click=${() => studio.go(section, at)}>${badge?.(name)}<span>${name}</span></button></li>`;
  return html`<div class="catalogue">
    <div class="list"><button class="leather" @click=${add}>${icon("add")} ${adding}</button><ul class="rows scrolls">${keyed(section, names.map(row))}</ul></div>
    ${keyed(`${section} ${chosen}`, page(names[chosen]))}
  </div>`;
}

/** @param {Catalogue} catalogue */
export const sectionOf =
  ({ kind, file, one, about, create, fields, badge, drop }) =>
  (/** @type {Studio} */ studio) => {
    const [{ project }, all] = [studio, studio.project.data(file)];
    async function add() {
      const asked = await askName(`Add ${one}`, "");
      if (!asked) return;
      const [name, edit] = create(project, asked);
      if (studio.edit(`Add ${name}`, [...(kind === "quest" ? project.toFormat2 : []), edit])) {
        studio.go(studio.section, Object.keys(project.data(file)).indexOf(name));
      }
    }
    const list = {
      names: Object.keys(all),
      adding: `Add ${one}`,
      add,
      badge: (/** @type {string} */ name) => badge?.(studio, name, tableOf(all[name])),
    };
    return listAndPage(studio, list, (name) => {
      if (name === undefined)
        return html`<div class="page slip"><p class="prose">${about}</p></div>`;
      const form = new Form(studio, file, [name], name);
      const take = (/** @type {File} */ dropped) =>
        drop ? drop(studio, name, dropped) : tell("This has no picture or sound of its own.");
      return html`<div class="page slip" @drop=${onDrop(take)}><div class="sheet">
      ${form.name(kind, name)}${form.problems()}${fields(form, name, tableOf(all[name]))}${footer(studio, kind, name)}
    </div></div>`;
    });
  };

/** Where a thing is used, and the way to delete it. @param {Studio} studio @param {Kind} kind @param {string} name */
export function footer(studio, kind, name) {
  const uses = studio.project.mentions(kind).filter((it) => !it.defines && isSame(it.name, name));
  const places = new Map(uses.map((use) => [placeName(studio, use.file, use.path), use]));
  const remove = () => {
    if (studio.edit(`Delete ${name}`, [{ discard: { kind, name } }]))
      tell(`${name} is deleted.`, { action: ["Undo", () => studio.project.step("undo")] });
  };
  return html`<footer>
    <p>${places.size > 0 ? "Used in" : nothing} ${[...places].map(([label, { file, path }]) => html`<button class="link" @click=${() => goTo(studio, file, path)}>${label}</button> `)}</p>
    <button @click=${remove}>Delete</button>
  </footer>`;
}
