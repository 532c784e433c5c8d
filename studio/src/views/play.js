// The pane in which the game is played, and how a trial of it is set up.

import { html } from "lit-html";
import { field, fieldset, selectOf } from "../forms/form.js";
import { MapModel } from "../map/model.js";
import { newGame } from "../player.js";
import { iconButton } from "../ui/icons.js";
import { attempt, closeDialog, openDialog, redraw } from "../ui/screen.js";

/** @import { Studio } from "../studio.js" */

/** @param {Studio} studio */
export function playPane(studio) {
  const { player, build } = studio;
  const isBehind = build.isCompiled && !build.compiled.isSound;
  const resize = () => {
    player.isLarge = !player.isLarge;
    player.frame?.focus();
    redraw();
  };
  return html`<section id="trial" aria-label="Playing" class=${player.isLarge ? "large" : ""}>
    <header>
      <button class="leather" @click=${() => attempt(player.start)}>Restart</button>
      <button class="leather" @click=${() => openDialog("Set up a trial", () => setupForm(studio))}>Set up…</button>
      <small>${isBehind ? "As it was before the mistake" : player.setup.place ? "From a chosen cell" : ""}</small>
      <button class="leather resize" @click=${resize}>${player.isLarge ? "Smaller" : "Larger"}</button>
      ${iconButton("close", "Stop playing", () => player.close(), { class: "tool" })}
    </header>
    ${player.frame ?? html`<p>Loading…</p>`}
  </section>`;
}

/** @param {Studio} studio */
function setupForm({ player, project, build }) {
  const { setup } = player;
  const [location = -1, ...cell] = setup.place ?? [];
  const file = build.world?.maps[location];
  const stages = project
    .mentions("stage")
    .filter((it) => it.defines)
    .map(({ name, within }) => `${within}: ${name}`);
  const hours = Array.from({ length: 24 }, (_, hour) => [
    String(hour),
    `${String(hour).padStart(2, "0")}:00`,
  ]);

  /** @param {string} label @param {string[]} own @param {string[]} all */
  const several = (label, own, all) => {
    const remove = (/** @type {number} */ at) => () => {
      own.splice(at, 1);
      redraw();
    };
    const chips = own.map(
      (name, at) =>
        html`<span class="chip">${name}${iconButton("close", `Take out ${name}`, remove(at))}</span>`,
    );
    const names = [["", all.length > 0 ? "Add…" : "The game has none"], ...all];
    const adder = selectOf(names, "", (name) => name && own.push(name), `Add to ${label}`);
    return fieldset(label, [chips, adder]);
  };
  const begin = (/** @type {import("../player.js").Setup} */ wanted) => () => {
    player.setup = wanted;
    closeDialog();
    attempt(player.start);
  };
  const setHour = (/** @type {string} */ hour) =>
    Object.assign(setup, { hour: hour ? Number(hour) : undefined });
  return html`<p>It begins ${file ? `in ${MapModel.of(project, file).name}, at ${cell.join(", ")}` : "at the start"}.
      To begin elsewhere, select a cell of a map and choose “Play from here”.</p>
    ${field("Hour", selectOf([["", "As the game has it"], ...hours], String(setup.hour ?? ""), setHour, "Hour"))}
    ${several("Items", setup.items, project.names("item"))}${several("Flags", setup.flags, build.world?.flags ?? [])}${several("Quests", setup.stages, stages)}
    <p class="buttons"><button @click=${begin(newGame())}>As a new game</button><button class="brass" @click=${begin(setup)}>Begin like this</button></p>`;
}
