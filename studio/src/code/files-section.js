// Every file of the project, as it is. This works whatever is wrong with them.

import { html } from "lit-html";
import { listAndPage } from "../forms/catalogue.js";
import { askName, tell } from "../ui/screen.js";
import { bytesOf, download, onDrop } from "../ui/transfer.js";
import { codeBox } from "./code-box.js";

/** @import { Project } from "../project.js" */
/** @import { Studio } from "../studio.js" */

const BINARY = /\.(png|mp3|ogg|wav|pack|zip)$/i;

/** Larger than any file that the compiler reads as text. */
const LARGEST_TEXT = 2 << 20;

/** Those at the top come first. @param {Project} project */
export const fileNames = (project) =>
  [...project.files.keys()].sort(
    (one, other) =>
      Number(one.includes("/")) - Number(other.includes("/")) || one.localeCompare(other),
  );

/** @param {Studio} studio */
export function filesSection(studio) {
  const { project } = studio;
  const choose = (/** @type {string} */ file) =>
    studio.go("files", fileNames(project).indexOf(project.spelling(file) ?? ""));
  async function add() {
    const file = await askName("Add a file", "notes.txt");
    if (
      file &&
      (project.spelling(file) || studio.edit(`Add ${file}`, [{ write: { file, text: "" } }]))
    )
      choose(file);
  }
  /** @param {File} dropped */
  async function take(dropped) {
    const file = project.spelling(dropped.name) ?? dropped.name;
    if (studio.edit(`Add ${file}`, [], { files: new Map([[file, await bytesOf(dropped)]]) }))
      choose(file);
  }
  return listAndPage(studio, { names: fileNames(project), adding: "Add a file", add }, (file) => {
    const bytes = project.files.get(file ?? "");
    if (!file || !bytes) return html`<div class="page slip"><p>The project has no files.</p></div>`;
    const text = BINARY.test(file) || bytes.length > LARGEST_TEXT ? undefined : project.text(file);
    const write = (/** @type {string} */ text) =>
      studio.edit(`Write ${file}`, [{ write: { file, text } }], { field: file });
    const remove = () =>
      studio.edit(`Delete ${file}`, [{ delete: { file } }]) &&
      tell(`${file} is deleted.`, { action: ["Undo", () => project.step("undo")] });
    return html`<div class="page slip filled" @drop=${onDrop(take)}>
      <header><h2 class="small">${file}</h2>
        <p class="buttons"><button @click=${() => download(file.split("/").at(-1) ?? file, bytes)}>Download</button><button @click=${remove}>Delete</button></p></header>
      ${text === undefined ? html`<p>This has ${bytes.length.toLocaleString()} bytes, and is not text that can be edited here.</p>` : codeBox(file, { studio, file, label: file, text, write })}
    </div>`;
  });
}
