// The studio with a project open: its header, its sections, the game beside them and the verdict under them.

import { html, nothing } from "lit-html";
import { filesSection } from "../code/files-section.js";
import { talkSection } from "../code/talk-section.js";
import { gameSection } from "../forms/game.js";
import { itemsSection, shopsSection } from "../forms/items.js";
import { monstersSection } from "../forms/monsters.js";
import { peopleSection } from "../forms/people.js";
import { questsSection } from "../forms/quests.js";
import { storySection } from "../forms/story.js";
import { mapsSection } from "../map/view.js";
import { newGame } from "../player.js";
import { icon, iconButton } from "../ui/icons.js";
import { attempt, sentenceOf } from "../ui/screen.js";
import { capitalised } from "../values.js";
import { openExport } from "./export.js";
import { guide } from "./guide.js";
import { keepingStrip, openVersions, whereItLives } from "./keeping.js";
import { playPane } from "./play.js";
import { verdictBar } from "./verdict.js";

/** @import { Section, Studio } from "../studio.js" */

/** @type {Record<Section, (studio: Studio) => unknown>} */
const SECTIONS = {
  maps: mapsSection,
  talk: talkSection,
  people: peopleSection,
  monsters: monstersSection,
  items: itemsSection,
  shops: shopsSection,
  quests: questsSection,
  story: storySection,
  game: gameSection,
  files: filesSection,
};

/** @param {Studio} studio */
export function shell(studio) {
  document.title = `${studio.project.title} · Dry Fork Studio`;
  const sections = /** @type {Section[]} */ (Object.keys(SECTIONS));
  return html`<div class="shell">
    <header class="top">${header(studio)}</header>
    <div class="strips">${keepingStrip(studio)}${guide(studio)}</div>
    <nav aria-label="Sections">
      ${sections.map((name) => html`<button aria-pressed=${studio.section === name} @click=${() => studio.go(name)}>${icon(name)}${capitalised(name)}</button>`)}
    </nav>
    <main class=${studio.player.isOpen ? "playing" : ""}>
      <div id="work">${orWayOut(studio, SECTIONS[studio.section])}</div>
      ${studio.player.isOpen ? playPane(studio) : nothing}
    </main>
    ${orWayOut(studio, verdictBar)}
  </div>`;
}

/** Whatever a project holds, its files and Export stay in reach. @param {Studio} studio @param {(studio: Studio) => unknown} view */
function orWayOut(studio, view) {
  try {
    return view(studio);
  } catch (error) {
    console.error(error);
    return html`<div class="page slip"><p>This part cannot be shown. ${sentenceOf(error)} Your work is safe.
      <button class="link" @click=${() => studio.go("files")}>Open its files</button></p></div>`;
  }
}

/** @param {Studio} studio */
function header(studio) {
  const { project, player, keeper } = studio;
  const { undo, redo } = project.steps;
  const play = () => {
    player.setup = newGame();
    return attempt(player.start);
  };
  const leave = () => keeper.save().then(() => location.assign("?games"));
  return html`<a class="brand" href="?games" title="Your games">Studio</a>
    <div class="about"><h1>${project.title}</h1>${whereItLives(studio)}</div>
    ${iconButton("undo", "Undo", () => project.step("undo"), { class: "tool", disabled: !undo, title: `Undo: ${undo}` })}
    ${iconButton("redo", "Redo", () => project.step("redo"), { class: "tool", disabled: !redo, title: `Redo: ${redo}` })}
    ${iconButton("history", "Earlier versions", () => attempt(() => openVersions(studio)), { class: "tool" })}
    <button class="leather" @click=${leave}>New game</button>
    <button class="leather" @click=${() => openExport(studio)}>Export</button>
    <button class="brass" @click=${play}>${icon("play")}Play</button>`;
}

/** There is one undo, whatever has the keyboard. @param {Studio} studio */
export function listenForShortcuts(studio) {
  /** @param {KeyboardEvent} event */
  const obey = (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase();
    // What is typed in these is not in the project yet.
    const isAside =
      event.target instanceof Element &&
      event.target.closest("dialog, [data-lazy], [type=search], .cm-panel");
    if (key === "s") attempt(studio.takeCopy);
    else if ((key === "z" || key === "y") && !isAside)
      studio.project.step(key === "y" || event.shiftKey ? "redo" : "undo");
    else return;
    event.preventDefault();
  };
  addEventListener("keydown", obey, true);
}
