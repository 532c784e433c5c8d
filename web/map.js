// The drawn map: the scenario's tiles and sprites around the party.

import { byId } from "./dom.js";
import { bitmap, context, scaleToFit, showAt } from "./pixels.js";

/** @import { Driver, Key, Sight } from "../assets-generated/driver/dryfork.js" */

const CELL = 16;
/** The scale is the largest at which this many cells fit. */
const FEWEST_COLUMNS = 11;
const FEWEST_ROWS = 9;
const MOST_CELLS = 99;

/** Images below this are sprites, and the rest are tiles. */
const FIRST_TILE = 10;
const PARTY_SPRITE = 7;
/** @type {Record<string, number | undefined>} */
const FEATURE_SPRITES = { loot: 5, shop: 8, healer: 9 };
/** What has no sprite gets a coloured corner. @type {Record<string, string | undefined>} */
const FEATURE_CORNERS = { scene: "#5ff", hazard: "#f55" };

const box = byId("map");
const canvas = /** @type {HTMLCanvasElement} */ (box.firstElementChild);

/** @type {Map<number, HTMLCanvasElement[]>} By location: every image that a cell there can have. */
const images = new Map();

/** For when the scenario changes. */
export const forgetImages = () => images.clear();

/** @param {Driver} game */
export function drawMap(game) {
  if (box.clientWidth === 0) return;
  const scale = scaleToFit(box, FEWEST_COLUMNS * CELL, FEWEST_ROWS * CELL);
  // An odd number that covers the box, so that the party is in the very middle.
  const cells = (/** @type {number} */ length) =>
    Math.min(MOST_CELLS, Math.ceil((length * devicePixelRatio) / scale / CELL) | 1);
  const view = game.mapWindow(cells(box.clientWidth), cells(box.clientHeight));

  canvas.width = view.width * CELL;
  canvas.height = view.height * CELL;
  canvas.ariaLabel = `Map of ${view.name}`;
  showAt(canvas, scale);

  const art = images.get(view.location) ?? game.images().map(bitmap);
  images.set(view.location, art);
  const pen = context(canvas);
  /** @param {number | undefined} image @param {number} column @param {number} row */
  const draw = (image, column, row) => {
    if (image !== undefined && art[image]) pen.drawImage(art[image], column * CELL, row * CELL);
  };
  for (const cell of view.cells) {
    const layers = [cell.image < FIRST_TILE ? FIRST_TILE : undefined, cell.image, spriteOf(cell)];
    for (const image of layers) draw(image, cell.x - view.left, cell.y - view.top);
    const corner = FEATURE_CORNERS[cell.feature?.kind ?? ""];
    if (!corner) continue;
    pen.fillStyle = corner;
    pen.fillRect((cell.x - view.left) * CELL, (cell.y - view.top) * CELL, 3, 3);
  }
  draw(PARTY_SPRITE, view.width >> 1, view.height >> 1);
}

/** @param {Sight} cell */
function spriteOf({ feature }) {
  return feature?.kind === "fight" ? feature.sprite : FEATURE_SPRITES[feature?.kind ?? ""];
}

/** @param {() => void} redraw @param {(arrow: Key) => void} point Told which way a click lies. */
export function watchMap(redraw, point) {
  new ResizeObserver(redraw).observe(box);
  canvas.onclick = ({ offsetX, offsetY }) => {
    const [across, down] = [offsetX - canvas.clientWidth / 2, offsetY - canvas.clientHeight / 2];
    if (Math.abs(across) > Math.abs(down)) point(across < 0 ? "LEFT" : "RIGHT");
    else point(down < 0 ? "UP" : "DOWN");
  };
}
