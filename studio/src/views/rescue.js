// What shows if the engine cannot start. It needs no engine, and hands over every file that is kept.

import { html } from "lit-html";
import { listProjects, loadProject } from "../keeping/store.js";
import { sentenceOf, show } from "../ui/screen.js";
import { download } from "../ui/transfer.js";

/** @param {unknown} error */
export async function showRescue(error) {
  const kept = await Promise.all((await listProjects()).map(({ id }) => loadProject(id)));
  show(
    () => html`<div class="start"><main><section class="paper" role="alert"><h1>The studio could not start.</h1>
    <p>${sentenceOf(error)} Reloading the page usually helps. Your games are safe, and each of their files can be saved from here.</p>
    ${kept.map(
      ({ about, files }) => html`<h2 class="small">${about?.title}</h2>
      <p class="buttons left">${[...files].map(([name, bytes]) => html`<button @click=${() => download(name.replaceAll("/", " "), bytes)}>${name}</button>`)}</p>`,
    )}
  </section></main></div>`,
  );
}
