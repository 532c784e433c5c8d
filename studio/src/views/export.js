// Publishing the game, and taking a copy of its source.

import { html, nothing } from "lit-html";
import { canPickFolders } from "../keeping/folders.js";
import { linkTo, saveForItch, savePack, savePage } from "../publish.js";
import { attempt, focusOn, openDialog, redraw, tell } from "../ui/screen.js";

/** @import { Studio } from "../studio.js" */

const STOCK_WORDS =
  /^(It is a fine morning, and nothing|You have got where you were going\.$|And that was that\.$)/;

/** The texts that still have the words that they came with. @param {Studio} studio */
function unwritten({ project }) {
  const texts = Object.entries(project.data("story.toml"));
  const names = texts.filter(([, it]) => STOCK_WORDS.test(it?.text)).map(([name]) => `“${name}”`);
  return names.length > 0 ? `Under Story, you have not yet written ${names.join(" or ")}.` : "";
}

/** @param {Studio} studio */
export function openExport(studio) {
  const { project, build } = studio;
  let [link, working] = ["", ""];

  /** @param {string} name @param {string} about @param {() => unknown} make @param {boolean} [isPublishing] */
  const way = (name, about, make, isPublishing = true) => {
    const act = async () => {
      if (working) return;
      working = name;
      redraw();
      await attempt(make);
      working = "";
    };
    return html`<li><button class="row way" ?disabled=${isPublishing && build.isCompiled && !build.compiled.isSound} @click=${act}>
      <b>${name}</b><span>${working === name ? "Working…" : about}</span></button></li>`;
  };
  async function copyLink() {
    link = linkTo(project);
    focusOn("#link");
    // It is on screen too, to copy by hand.
    await navigator.clipboard?.writeText(link).then(
      () => tell("The link is copied."),
      () => {},
    );
  }
  const isLocal = ["127.0.0.1", "localhost"].includes(location.hostname);
  openDialog(
    "Export",
    () => html`<p class="caution">${caution(studio)} ${unwritten(studio)}</p>
    <ul class="rows">
      ${way("Web page", "One HTML file that plays anywhere, with no network.", () => savePage(project))}
      ${way("Link", "The whole game in an address, if it is small.", copyLink)}
      ${
        link
          ? html`<li><input id="link" type="text" readonly aria-label="The link" .value=${link} />
        ${isLocal ? html`<p class="aside">This studio is on your own computer, so the link opens only here. To send the game, use the web page.</p>` : nothing}</li>`
          : nothing
      }
      ${way("Zip for itch.io", "Upload it as an HTML project, to be played in the browser.", () => saveForItch(project))}
      ${way("Pack", "A small file to drop on any Dry Fork page.", () => savePack(project))}
    </ul>
    <h3>Your work</h3>
    <ul class="rows">
      ${way("Source zip", "A copy to keep. The studio, the command line and git all take it.", studio.takeCopy, false)}
      ${canPickFolders && !studio.keeper.about.folder ? way("Keep it in a folder", "Each change is then written there as you make it.", () => studio.moveToFolder(), false) : nothing}
    </ul>`,
  );
}

/** @param {Studio} studio */
function caution({ build: { compiled, judged, isPending } }) {
  if (!compiled.isSound)
    return "The game has a mistake, so it cannot be published yet. Its source can still be saved.";
  if (isPending) return "The verdict on your last change is still to come.";
  if (judged?.verdict === "unwinnable") return "As it stands, this game cannot be won.";
  return judged?.deadEnds.length ? "As it stands, a player can get stuck in a dead end." : "";
}
