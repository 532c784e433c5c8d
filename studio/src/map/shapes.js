// Which cells each tool covers.

import { isAt } from "./model.js";

/** @import { Cell } from "../types.js" */
/** @import { MapModel } from "./model.js" */
/** Some cells, and the tile that they are to have. @typedef {{ tile: string, cells: Cell[] }} Coat */

/** Each cell shares a side with the last, so a painted road can be walked and a wall cannot be slipped through. @param {Cell} from @param {Cell} to */
export function line(from, to) {
  const cells = [from];
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  for (let [x, y] = from; !isAt([x, y], to); cells.push([x, y])) {
    const isBehindAcross =
      (Math.abs(x - from[0]) + 0.5) * Math.abs(down) <
      (Math.abs(y - from[1]) + 0.5) * Math.abs(across);
    if (isBehindAcross) x += Math.sign(across);
    else y += Math.sign(down);
  }
  return cells;
}

/** @param {Cell} one @param {Cell} other */
export function boundsOf(one, other) {
  const [left, right] = [one[0], other[0]].sort((a, b) => a - b);
  const [top, bottom] = [one[1], other[1]].sort((a, b) => a - b);
  return { left, top, right, bottom };
}

/** @param {Cell} one @param {Cell} other @returns {Cell[]} */
export function rectangle(one, other) {
  const { left, top, right, bottom } = boundsOf(one, other);
  const width = right - left + 1;
  return Array.from({ length: width * (bottom - top + 1) }, (_, at) => [
    left + (at % width),
    top + Math.floor(at / width),
  ]);
}

/** The cells that join one, and have its tile. @param {MapModel} map @param {Cell} start */
export function region(map, start) {
  const [cells, seen] = [[start], new Set([String(start)])];
  for (const [x, y] of cells) {
    for (const next of /** @type {Cell[]} */ ([
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ])) {
      if (!map.holds(next) || seen.has(String(next)) || map.tileAt(next) !== map.tileAt(start))
        continue;
      seen.add(String(next));
      cells.push(next);
    }
  }
  return cells;
}

/** A room's wall, floor and way in. The first is drawn as a house, with a roof. */
const ROOMS = [
  ["adobe wall", "plank floor", "doorway"],
  ["concrete wall", "concrete floor", "concrete floor"],
  ["fence", "hardpan", "hardpan"],
];

/** Walled with the chosen tile, if that is a wall. @param {MapModel} map @param {Cell} one @param {Cell} other @param {string} tile @returns {Coat[]} */
export function room(map, one, other, tile) {
  const isUnderground = /underground|bunker/i.test(map.look);
  const [wall, floor, door] = ROOMS.find(([own]) => own === tile) ?? ROOMS[Number(isUnderground)];
  const { left, top, right, bottom } = boundsOf(one, other);
  const walls = { tile: wall, cells: rectangle(one, other) };
  if (right - left < 2 || bottom - top < 2) return [walls];
  return [
    walls,
    { tile: floor, cells: rectangle([left + 1, top + 1], [right - 1, bottom - 1]) },
    { tile: door, cells: [[Math.floor((left + right) / 2), bottom]] },
  ];
}
