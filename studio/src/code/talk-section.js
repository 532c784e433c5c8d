// The section of conversations: each as its lines, or as a graph.

import { html } from "lit-html";
import { footer, listAndPage } from "../forms/catalogue.js";
import { Form } from "../forms/form.js";
import { newTalk } from "../map/placing.js";
import { askName, redraw } from "../ui/screen.js";
import { isSame } from "../values.js";
import { goTo } from "../views/navigation.js";
import { graphOf } from "./graph.js";
import { talkEditor } from "./talk-editor.js";

/** @import { Studio } from "../studio.js" */

let isGraph = false;

/** @param {boolean} wanted */
function showGraph(wanted) {
  isGraph = wanted;
  redraw();
}

/** @param {Studio} studio */
export function talkSection(studio) {
  const { project } = studio;
  async function add() {
    const asked = await askName("Add a conversation", "");
    if (!asked) return;
    const [title, ...edits] = newTalk(project, asked, "Hello.");
    if (studio.edit(`Add ${title}`, edits)) studio.go("talk", project.names("node").indexOf(title));
  }
  return listAndPage(
    studio,
    { names: project.names("node"), adding: "Add a conversation", add },
    (title) => {
      if (title === undefined)
        return html`<div class="page slip"><p class="prose">Nobody has anything to say yet. Place a Person on a map, and their conversation will be here too.</p></div>`;
      const form = new Form(studio, project.node(title)?.file ?? "", [title], title);
      const speaker = project
        .mentions("person")
        .find(({ field, path }) => field === "speaker" && isSame(path[0], title));
      const open = (/** @type {string} */ file, /** @type {import("../types.js").Path} */ path) => {
        showGraph(false);
        goTo(studio, file, path);
      };
      return html`<div class="page slip filled">
      <header>${form.name("node", title)}
        <div class="tabs" role="group" aria-label="Show it as">
          <button class="tab" aria-pressed=${!isGraph} @click=${() => showGraph(false)}>Lines</button>
          <button class="tab" aria-pressed=${isGraph} @click=${() => showGraph(true)}>Graph</button>
        </div></header>
      ${isGraph ? graphOf(studio, title, open) : talkEditor(studio, title, speaker?.name ?? "")}
      ${footer(studio, "node", title)}
    </div>`;
    },
  );
}
