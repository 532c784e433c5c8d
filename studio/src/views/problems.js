// One problem: what it is, where, and any fix that a button can make.

import { html, nothing } from "lit-html";
import { errands } from "../gallery.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/screen.js";
import { capitalised, isYarn } from "../values.js";
import { goTo, goToSource, isCatalogue, placeName } from "./navigation.js";

/** @import { Studio } from "../studio.js" */
/** @import { Edit, Problem } from "../types.js" */

const WALKTHROUGH = "walkthrough.keys";

/** A name, written as the wrong one was. @param {string} wrong @param {string} name */
export const replacementFor = (wrong, name) => (/^["']/.test(wrong) ? JSON.stringify(name) : name);

/** @param {Studio} studio @param {Problem} problem */
export function showProblem(studio, { file, place, code }) {
  if (!file || !studio.project.spelling(file)) return studio.go("files");
  // A form cannot show what it has no field for.
  const isOnlyInTheFile = !isYarn(file) && ["syntax", "unknown_field"].includes(code);
  return isOnlyInTheFile || !place
    ? goToSource(studio, file, place?.from ?? 0)
    : goTo(studio, file, place.path, place.from);
}

/** @param {Studio} studio @param {Problem} problem @returns {[string, () => unknown][]} */
function fixesFor(studio, { file, place, code, replacement }) {
  const { project, build } = studio;
  if (code === "stale_walkthrough" || code === "bad_walkthrough") {
    const solve = async () =>
      studio.edit("Find a new walkthrough", [
        { write: { file: WALKTHROUGH, text: await errands.ask(project.files, "solve") } },
      ]);
    const remove = () => studio.edit("Delete the walkthrough", [{ delete: { file: WALKTHROUGH } }]);
    return [
      ["Find a new one", solve],
      ["Do without one", remove],
    ];
  }
  if (!file || !place || !build.problemsIn(file)?.some((it) => it.place === place)) return [];
  if (replacement) {
    const old = project.text(file) ?? "";
    const text =
      old.slice(0, place.from) +
      replacementFor(old.slice(place.from, place.to), replacement) +
      old.slice(place.to);
    return [
      [
        `Change to ${replacement}`,
        () => studio.edit(`Change to ${replacement}`, [{ write: { file, text } }]),
      ],
    ];
  }
  if (code !== "unused" || place.path.length !== 1 || !(isCatalogue(file) || isYarn(file)))
    return [];
  const [name] = place.path;
  /** @type {Edit} */
  const edit = isYarn(file)
    ? { discard: { kind: "node", name } }
    : { set: { file, path: place.path } };
  return [["Delete it", () => studio.edit(`Delete ${name}`, [edit])]];
}

/** @param {Studio} studio @param {Problem} problem @param {boolean} withPlace */
export function problemLine(studio, problem, withPlace = false) {
  const { severity, message, code, file, place } = problem;
  // The compiler's own advice on this is about fields that no form shows.
  const fix = code === "unused" ? "use it somewhere, or leave it for later." : problem.fix;
  const where =
    file &&
    withPlace &&
    html`<button class="link" @click=${() => showProblem(studio, problem)}>${capitalised(placeName(studio, file, place?.path ?? [], place?.from))}</button>`;
  return html`<li class=${severity}>${icon("bad")}<span class="spoken">${severity}</span>
    <div><p><b>${capitalised(message)}.</b> ${where || nothing}</p>${fix ? html`<p class="fix">${capitalised(fix)}</p>` : nothing}</div>
    ${fixesFor(studio, problem).map(([label, act]) => html`<button @click=${() => attempt(act)}>${label}</button>`)}
  </li>`;
}
