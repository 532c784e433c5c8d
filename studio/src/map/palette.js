// The panel of pictures to paint and place from.

import { html } from "lit-html";
import { words } from "../engine.js";
import { whenDrawn } from "../gallery.js";
import { canvasOf, typed } from "../ui/directives.js";
import { redraw } from "../ui/screen.js";
import { capitalised, tableOf, textOf } from "../values.js";
import { ACTIONS, actionOf } from "./actions.js";
import { THINGS } from "./placing.js";
import { mapSettings } from "./settings.js";

/** @import { Studio } from "../studio.js" */
/** @import { MapModel } from "./model.js" */

const TABS = /** @type {const} */ (["ground", "things", "props", "map"]);

/** The standard tiles that stop the party. */
const SOLID = "~^bTY%#+nhPp|wXGK";

let sought = "";

/** @param {Studio} studio @param {MapModel} map */
export function paletteTabs({ desk }, map) {
  /** @param {typeof TABS[number]} tab */
  const turnTo = (tab) => {
    if (desk.selection) desk.open(map.file);
    desk.tab = tab;
    redraw();
  };
  return html`<div class="tabs" role="group" aria-label="Palette">
      ${TABS.map((tab) => html`<button class="tab" aria-pressed=${desk.tab === tab && !desk.selection} @click=${() => turnTo(tab)}>${capitalised(tab)}</button>`)}
    </div>`;
}

/** @param {Studio} studio @param {MapModel} map */
export const palette = (studio, map) =>
  html`<div class="scrolls">${{ ground, things, props, map: mapSettings }[studio.desk.tab](studio, map)}</div>`;

/** @param {unknown} picture @param {string} name @param {boolean} isChosen @param {() => void} choose @param {string} [about] */
const choice = (picture, name, isChosen, choose, about = name) =>
  html`<button class="choice" aria-pressed=${isChosen} title=${about} @click=${choose}>${picture}<span>${name}</span></button>`;

/** @param {Studio} studio @param {MapModel} map @param {string} tile */
function swatch({ gallery }, map, tile) {
  const number = map.numberOf(tile);
  if (number >= words.tiles.length) return gallery.picture("tile", tile);
  const image = whenDrawn(
    "swatches",
    map.world?.words[0] ?? map.look.match(/salt|adobe/i)?.[0] ?? "desert",
  )?.[number];
  return canvasOf([image], () => image);
}

/** @param {Studio} studio @param {MapModel} map */
function ground(studio, map) {
  const { desk } = studio;
  const isPainting = ["brush", "rectangle", "fill", "room"].includes(desk.tool);
  /** @param {string} heading @param {string[]} tiles */
  const group = (heading, tiles) =>
    tiles.length === 0
      ? ""
      : html`<h3>${heading}</h3><div class="choices">
        ${tiles.map((tile) => choice(swatch(studio, map, tile), map.localName(tile), isPainting && desk.tile === tile, () => desk.useTile(tile)))}
      </div>`;
  /** @param {boolean} isSolid */
  const standard = (isSolid) =>
    words.tiles.filter(([glyph]) => SOLID.includes(glyph) === isSolid).map(([, name]) => name);
  return [
    group("To walk on", standard(false)),
    group("In the way", standard(true)),
    group("Your own", map.tileNames.slice(words.tiles.length)),
  ];
}

/** @param {Studio} studio @param {MapModel} map */
function things(studio, map) {
  const { desk, gallery } = studio;
  /** @param {string} thing */
  const take = (thing) => {
    desk.thing = thing;
    desk.use("thing");
  };
  const placed = [...map.things.values()].filter(({ cells }) => cells.length > 0);
  return html`<div class="choices large">
      ${Object.entries(THINGS).map(
        ([
          name,
          {
            picture: [subject, word],
            about,
          },
        ]) => {
          const picture =
            subject === "swatch" ? swatch(studio, map, word) : gallery.picture(subject, word, word);
          return choice(
            picture,
            name,
            desk.tool === "thing" && desk.thing === name,
            () => take(name),
            about,
          );
        },
      )}
    </div>
    <h3>On this map</h3>
    <ul class="rows">
      ${placed.map(
        ({
          entry,
          cells: [cell],
        }) => html`<li><button class="row" @click=${() => desk.open(map.file, cell)}>
          ${textOf(entry.name) || ACTIONS[actionOf(entry)].heading} <small>${cell.join(", ")}</small></button></li>`,
      )}
    </ul>`;
}

/** @param {Studio} studio */
function props({ desk, gallery, project }) {
  const all = new Set([...Object.keys(tableOf(project.data("art.toml").prop)), ...words.props]);
  /** @param {string} prop */
  const take = (prop) => {
    desk.prop = prop;
    desk.use("prop");
  };
  /** @param {Event} event */
  const seek = (event) => {
    sought = typed(event);
    redraw();
  };
  const found = [...all].filter((prop) => prop.toLowerCase().includes(sought.trim().toLowerCase()));
  return html`<input type="search" aria-label="Find a prop" placeholder="Find a prop" .value=${sought} @input=${seek} />
    <p class="aside">Props are only drawn, and block nothing. Drop a PNG on the map for one of your own.</p>
    <div class="choices">
      ${found.map((prop) => choice(gallery.picture("prop", prop), prop, desk.tool === "prop" && desk.prop === prop, () => take(prop)))}
    </div>`;
}
