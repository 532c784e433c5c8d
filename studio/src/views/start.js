// The first screen: a new game, a copy of an adventure, or one that was made before.

import { html, nothing } from "lit-html";
import ADVENTURES from "../../../assets-generated/adventures.json" with { type: "json" };
import { urlOf, words } from "../engine.js";
import { fieldset } from "../forms/form.js";
import { whenDrawn } from "../gallery.js";
import { canPickFolders } from "../keeping/folders.js";
import { deleteProject, listProjects, loadProject } from "../keeping/store.js";
import { saveSource } from "../publish.js";
import {
  copyOfAdventure,
  fromFolderCopy,
  fromPickedFolder,
  fromStore,
  fromZip,
  newGame,
} from "../starts.js";
import { canvasOf } from "../ui/directives.js";
import { icon } from "../ui/icons.js";
import { askIfSure, attempt, show } from "../ui/screen.js";
import { fileButton, onDrop } from "../ui/transfer.js";
import { capitalised } from "../values.js";
import { when } from "./keeping.js";

/** @import { About } from "../keeping/store.js" */
/** @import { Opening } from "../starts.js" */
/** @typedef {(opening: () => Opening | undefined | Promise<Opening | undefined>) => Promise<void>} Opener */

/** @type {About[]} */
let projects = [];

/** @param {(opening: Opening | undefined) => void} open */
export async function showStart(open) {
  let isOpening = false;
  /** A second click must not open a second project. @type {Opener} */
  const opening = async (find) => {
    if (isOpening) return;
    isOpening = true;
    await attempt(async () => open(await find()));
    isOpening = false;
  };
  projects = await listProjects();
  const takeZip = (/** @type {File} */ file) => opening(() => fromZip(file));
  show(
    () => html`<div class="start" @drop=${onDrop(takeZip)}>
    <header class="top"><h1 class="brand">Dry Fork Studio</h1><p class="about">Make a game, and be told as you work whether it can be won.</p>
      <button class="leather" disabled>Export</button><button class="brass" disabled>${icon("play")}Play</button></header>
    <main>
      ${newGameForm(opening)}
      <div class="others">
        ${projects.length > 0 ? html`<section class="paper" aria-label="Your games"><h2>Your games</h2><ul class="rows">${projects.map((about) => projectRow(about, opening))}</ul></section>` : nothing}
        <section class="paper" aria-label="Other ways to begin"><h2>Or begin from</h2>
          <ul class="rows">${ADVENTURES.map(
            ({
              id,
              title,
              about,
            }) => html`<li><button class="row way" @click=${() => opening(() => copyOfAdventure(id))}>
              <img alt="" src=${urlOf(`assets-generated/scenarios/${id}.png`)} /><b>A copy of ${title}</b><span>${about}</span></button></li>`,
          )}</ul>
          <p class="buttons left">${fileButton("Open a zip", { accept: ".zip" }, ([file]) => takeZip(file))}
            ${canPickFolders ? html`<button @click=${() => opening(fromPickedFolder)}>Open a folder</button>` : fileButton("Open a copy of a folder", { isFolder: true }, (files) => opening(() => fromFolderCopy(files)))}</p>
          <p class="aside">Nothing is uploaded. Your games live in this browser until you export them. <a href=${urlOf("index.html")}>Play Dry Fork</a></p>
        </section>
      </div>
    </main>
  </div>`,
  );
}

/** @param {Opener} opening */
function newGameForm(opening) {
  /** @param {SubmitEvent} event */
  const begin = (event) => {
    event.preventDefault();
    const { title, world, size } = Object.fromEntries(
      new FormData(/** @type {HTMLFormElement} */ (event.target)),
    );
    opening(() => newGame(String(title).trim() || "My Game", String(world), size === "bare"));
  };
  const worlds = ["desert", ...words.worlds.map((world) => world.words[0])].map((world, at) => {
    const image = whenDrawn("sample", world);
    return html`<label class="world"><input type="radio" name="world" value=${world} ?checked=${at === 0} />${canvasOf([image], () => image)}<span>${capitalised(world)}</span></label>`;
  });
  const sizes = html`
    <label class="check"><input type="radio" name="size" value="small" checked /> A small game to change: two maps, a shop, a fight and a lock</label>
    <label class="check"><input type="radio" name="size" value="bare" /> Almost nothing: one hero, one bare map and a goal</label>`;
  return html`<form class="paper" @submit=${begin}><h2>Make a game</h2>
    <label class="field"><span>Title</span><input type="text" name="title" maxlength="60" placeholder="My Game" autocomplete="off" /></label>
    ${fieldset("Where it is set", worlds, "worlds")}
    ${fieldset("What is in it", sizes)}
    <p class="buttons"><button class="brass large">New game</button></p>
  </form>`;
}

/** Its copy is taken without opening it, in case it will not open. @param {About} about @param {Opener} opening */
function projectRow({ id, title, changed, folder }, opening) {
  const takeCopy = async () => saveSource({ title, files: (await loadProject(id)).files });
  async function remove() {
    const warning = folder
      ? "The folder stays as it is. Its earlier versions go."
      : "It goes for good, with all of its earlier versions.";
    if (!(await askIfSure(`Remove ${title}?`, warning, "Remove"))) return;
    await deleteProject(id);
    projects = await listProjects();
  }
  return html`<li class="project"><button class="row way" @click=${() => opening(() => fromStore(id))}><b>${title}</b><span>${when(changed)} · ${folder?.path ?? "in this browser"}</span></button>
    <button aria-label="Save a copy of ${title}" @click=${() => attempt(takeCopy)}>Zip</button>
    <button aria-label="Remove ${title}" @click=${() => attempt(remove)}>Remove</button></li>`;
}
