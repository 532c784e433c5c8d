// The panel for what is selected on the map.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Form } from "../forms/form.js";
import { dropOnCell } from "../forms/media.js";
import { newGame } from "../player.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/screen.js";
import { onDrop } from "../ui/transfer.js";
import { isSame, textOf } from "../values.js";
import { ACTIONS, actionOf } from "./actions.js";
import { startAt } from "./placing.js";

/** @import { Studio } from "../studio.js" */
/** @import { Cell } from "../types.js" */
/** @import { MapModel, Thing } from "./model.js" */

/** @param {Studio} studio @param {MapModel} map @param {[Cell, Cell]} selection */
export function inspector(studio, map, [from, to]) {
  const { desk } = studio;
  const { selected } = desk;
  const thing = selected && map.thingAt(selected);
  const size = [0, 1].map((axis) => Math.abs(from[axis] - to[axis]) + 1).join(" by ");
  const heading = thing
    ? ACTIONS[actionOf(thing.entry)].heading
    : selected
      ? `Cell ${selected.join(", ")}`
      : `${size} cells`;
  const canDelete = thing || !selected || map.propsAt(selected).length > 0;
  return keyed(
    `${map.file} ${thing?.glyph}`,
    html`<header><h2>${heading}</h2></header>
    <div id="inspector" class="scrolls" @drop=${onDrop((file) => dropOnCell(studio, map, from, file))}>
      ${thing ? thingForm(studio, map, thing) : html`<p class="aside">${selected ? [...map.propsAt(selected), map.localName(map.tileAt(selected))].join(", ") : "Drag the area to move it, with all that is on it."}</p>`}
      <p class="buttons left">
        ${selected ? html`<button @click=${() => playFrom(studio, map, selected)}>${icon("play")} Play from here</button>` : nothing}
        ${selected && !thing ? html`<button @click=${() => startAt(studio, map, selected)}>Start the game here</button>` : nothing}
        ${canDelete ? html`<button @click=${() => desk.clearSelection()}>Delete</button>` : nothing}
      </p>
    </div>`,
  );
}

/** @param {Studio} studio @param {MapModel} map @param {Thing} thing */
function thingForm(studio, map, thing) {
  const { entry, glyph, cells } = thing;
  const name = textOf(entry.name);
  const form = new Form(studio, map.file, ["legend", glyph], name || "a cell");
  // A conversation that is called after its cell goes on being so.
  /** @param {string} to */
  const renameTalk = (to) =>
    isSame(entry.talk, name) &&
    /^[\p{L}\p{N}' ]+$/u.test(to) &&
    !studio.project.names("node").some((it) => isSame(it, to))
      ? [{ rename: { kind: "node", from: entry.talk, to } }]
      : [];
  const tile = map.tileAt(cells[0]);
  return html`${name ? form.name("cell", name, { within: map.name, also: renameTalk }) : form.text("name", "Name", { isLazy: true })}
    ${cells.length > 1 ? html`<p class="aside">This is on ${cells.length} cells, and a change here is to all of them.</p>` : nothing}
    ${form.problems()}
    ${ACTIONS[actionOf(entry)].fields(form, map, thing)}
    ${
      tile === "townsperson"
        ? nothing
        : form.select(
            ["lock", "door", "win", "exit"].includes(actionOf(entry))
              ? "Looks like"
              : "Tile under it",
            map.tileNames.map((it) => [it, map.localName(it)]),
            tile,
            (it) => form.set("tile", it),
          )
    }
    ${entry.then ? html`<p class="aside">Afterwards it turns into something else. ${form.sourceLink(["then"], "See that in its file")}</p>` : nothing}`;
}

/** A cell with something on it is begun beside. @param {Studio} studio @param {MapModel} map @param {Cell} cell */
function playFrom({ player, build, desk }, map, [x, y]) {
  /** @type {Cell[]} */
  const near = [
    [x, y],
    [x, y + 1],
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
  ];
  const cell = near.find((it) => map.isGround(it) && !map.thingAt(it)) ?? [x, y];
  return attempt(() => {
    const location = build.world?.maps.indexOf(map.file) ?? -1;
    if (location < 0)
      throw new Error("this map cannot be played until the game's mistakes are mended");
    player.setup = {
      ...(player.isOpen ? player.setup : newGame()),
      place: [location, ...cell],
      hour: desk.hour,
    };
    return player.start();
  });
}
