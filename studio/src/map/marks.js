// What the studio draws over the map: its edge, the things on it, the selection and the cursor.

import { textOf } from "../values.js";
import { boundsOf } from "./shapes.js";

/** @import { Studio } from "../studio.js" */
/** @import { Cell } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { MapModel } from "./model.js" */

const [NIGHT, BRASS, PAPER, RED] = ["#1b1420", "#f8de97", "#efdfba", "#ff6a50"];

/** @param {HTMLCanvasElement} canvas @param {Studio} studio @param {MapModel} map @param {Camera} camera */
export function drawMarks(canvas, { desk, build }, map, camera) {
  const [width, height] = camera.view.map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);

  /** @param {Cell} one @param {Cell} other @returns {[number, number, number, number]} */
  function box(one, other) {
    const { left, top, right, bottom } = boundsOf(one, other);
    const [x, y] = camera.pointOf([left, top]);
    return [x, y, (right - left + 1) * camera.cellSide, (bottom - top + 1) * camera.cellSide];
  }
  /** A dark line under the light one shows on any ground. @param {Cell} one @param {Cell} other @param {string} colour @param {number} thickness */
  function outline(one, other, colour, thickness) {
    for (const [strokeStyle, lineWidth] of [
      [`${NIGHT}90`, thickness + 2],
      [colour, thickness],
    ]) {
      Object.assign(pen, { strokeStyle, lineWidth }).strokeRect(...box(one, other));
    }
  }

  pen.clearRect(0, 0, width, height);
  pen.fillStyle = `${NIGHT}99`;
  pen.fillRect(0, 0, width, height);
  pen.clearRect(...box([0, 0], [map.width - 1, map.height - 1]));

  const faulty = build.problems.filter(
    ({ file, place }) => file === map.file && place?.path[0] === "legend",
  );
  for (const { glyph, cells } of map.things.values()) {
    const isFaulty = faulty.some(({ place }) => place?.path[1] === glyph);
    pen.globalAlpha = isFaulty ? 1 : 0.55;
    for (const cell of cells) outline(cell, cell, isFaulty ? RED : PAPER, isFaulty ? 2 : 1);
  }
  pen.globalAlpha = 1;
  labelExits(pen, map, camera);

  const { stroke, selection, cursor, tool } = desk;
  if (selection) outline(...selection, BRASS, 3);
  if (stroke?.isMove && selection) {
    const moved = (/** @type {Cell} */ [x, y]) =>
      /** @type {Cell} */ ([x + stroke.to[0] - stroke.from[0], y + stroke.to[1] - stroke.from[1]]);
    outline(moved(selection[0]), moved(selection[1]), PAPER, 2);
  } else if (stroke && (tool === "erase" || tool === "prop")) {
    for (const cell of stroke.trail) outline(cell, cell, tool === "erase" ? RED : BRASS, 2);
  } else if (stroke && ["select", "rectangle", "room"].includes(tool))
    outline(stroke.from, stroke.to, BRASS, 2);
  if (cursor && map.holds(cursor) && tool !== "hand") outline(cursor, cursor, "#fff", 2);
}

/** The game marks an exit only faintly, and says nothing of where it leads. @param {CanvasRenderingContext2D} pen @param {MapModel} map @param {Camera} camera */
function labelExits(pen, map, camera) {
  const [side, [width]] = [camera.cellSide, camera.view];
  Object.assign(pen, { font: "bold 12px sans-serif", textAlign: "center", lineJoin: "round" });
  Object.assign(pen, { fillStyle: BRASS, strokeStyle: NIGHT, lineWidth: 4 });
  for (const { entry, cells } of map.things.values()) {
    if (!entry.exit || cells.length === 0) continue;
    const [left, top] = camera.pointOf(cells[0]);
    if (left + side < 0 || left > width) continue;
    const label = `To ${textOf(entry.exit.map) || map.name}`;
    const half = pen.measureText(label).width / 2 + 2;
    const middle = Math.max(half, Math.min(left + side / 2, width - half));
    pen.strokeText(label, middle, top + side + 13);
    pen.fillText(label, middle, top + side + 13);
  }
}
