// Where the work lives, any trouble in keeping it, and its earlier versions.

import { html, nothing } from "lit-html";
import { askForFolder } from "../keeping/folders.js";
import { filesBefore, forgetVersions, readVersions } from "../keeping/store.js";
import { attempt, closeDialog, openDialog, tell } from "../ui/screen.js";
import { changesBetween } from "../values.js";

/** @import { Studio } from "../studio.js" */

/** After so many changes, or with any after so long, the author is reminded to take a copy. */
const [MANY_CHANGES, LONG_MS] = [60, 3 * 24 * 60 * 60 * 1000];
const VERSIONS_AT_A_TIME = 50;

/** @param {number} time */
export const when = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Studio} studio */
export function whereItLives(studio) {
  const { keeper, mirror } = studio;
  const { folder } = keeper.about;
  const home = folder
    ? `Kept in the folder ${folder.path.split(/[\\/]/).at(-1)}`
    : "Kept in this browser only";
  const words = (folder ? mirror?.trouble : keeper.trouble) ? "Not being kept" : home;
  return html`<button id="home" class="link" data-safe=${studio.isSafe} title=${folder?.path ?? "Where your work lives, and its earlier versions"}
    @click=${() => attempt(() => openVersions(studio))}>${words}</button>`;
}

/** A strip that stays for as long as there is something to be done about keeping the work. @param {Studio} studio */
export function keepingStrip(studio) {
  const { keeper, mirror, takeCopy } = studio;
  const { folder, uncopied, copied, id } = keeper.about;
  /** @param {string} tone @param {string} text @param {Record<string, () => unknown>} [actions] */
  const strip = (
    tone,
    text,
    actions,
  ) => html`<p class="strip ${tone}" role="alert"><span>${text}</span>
    ${Object.entries({ "Save a copy": takeCopy, ...actions }).map(([label, act]) => html`<button @click=${() => attempt(act)}>${label}</button>`)}</p>`;
  if (folder && mirror?.trouble) {
    const { handle } = folder;
    const meanwhile = keeper.trouble
      ? "This browser cannot keep them either."
      : "This browser has them, and will write them when it can.";
    return strip(
      "bad",
      `Changes are not reaching ${folder.path}: ${mirror.trouble}. ${meanwhile}`,
      handle && { "Open the folder again": () => askForFolder(handle) },
    );
  }
  if (folder) return nothing;
  if (keeper.trouble === "blocked")
    return strip(
      "bad",
      "This browser's storage is blocked, so your changes last only while this tab is open.",
    );
  if (keeper.trouble) {
    const makeRoom = () => forgetVersions(id).then(() => keeper.save());
    return strip(
      "bad",
      "This browser's storage is full, so your last changes are only in this tab. The work before them is whole.",
      { "Forget earlier versions": makeRoom },
    );
  }
  const isDue = uncopied >= MANY_CHANGES || (uncopied > 0 && Date.now() - copied > LONG_MS);
  const later = () => keeper.note({ copied: Date.now(), uncopied: 0 });
  return isDue
    ? strip(
        "",
        "Your work is only in this browser, which may clear it one day. Keep a copy somewhere safe.",
        { Later: later },
      )
    : nothing;
}

/** @param {Studio} studio */
export async function openVersions(studio, count = VERSIONS_AT_A_TIME) {
  const { keeper, project, takeCopy } = studio;
  const { id, folder } = keeper.about;
  await keeper.save();
  const versions = await readVersions(id, count).catch(() => []);
  /** @param {typeof versions[number]} version */
  async function goBack({ revision, label }) {
    const files = changesBetween(project.files, await filesBefore(id, revision));
    closeDialog();
    if (studio.edit(`Go back to before “${label}”`, [], { files }))
      tell("The game is as it was then. The later versions are still kept.");
  }
  const row = (
    /** @type {typeof versions[number]} */ version,
  ) => html`<li class="version"><span><b>${version.label}</b> <small>${when(version.time)}</small></span>
    <button aria-label="Go back to before: ${version.label}" @click=${() => attempt(() => goBack(version))}>Go back to before this</button></li>`;
  openDialog(
    "Earlier versions",
    () => html`<p>${folder ? `Each change is written to ${folder.path}. Its earlier versions are in this browser.` : "Your work lives in this browser, on this device, and nowhere else. Clearing the browser's data would erase it."}</p>
    <p class="buttons left"><button class="brass" @click=${() => attempt(takeCopy)}>Save a copy as a zip</button></p>
    <ul class="rows">${versions.length > 0 ? versions.map(row) : html`<li class="aside">There have been no changes yet.</li>`}</ul>
    ${versions.length === count ? html`<p><button @click=${() => openVersions(studio, count * 2)}>Show more</button></p>` : nothing}`,
  );
}
