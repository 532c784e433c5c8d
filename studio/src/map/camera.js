// Which part of a map is in view, and how large.

/** @import { Cell } from "../types.js" */
/** @import { MapModel } from "./model.js" */

/** The side of a cell in the renderer's pixels, and the page's pixels to one of those. */
const CELL = 16;
const ZOOMS = [0.5, 1, 1.5, 2, 3, 4];

export class Camera {
  /** In cells. @type {[number, number]} */
  centre;
  /** Until the author zooms or pans, the map is kept fitted to the view. */
  isFitted = true;
  zoom = 2;
  /** The view's size in the page's pixels. */
  view = [1, 1];

  constructor() {
    this.centre = [0, 0];
  }

  /** @param {MapModel} map @param {number[]} view */
  frame(map, view) {
    this.view = view;
    const sides = [map.width, map.height];
    if (this.isFitted) {
      const fits = (/** @type {number} */ zoom) =>
        sides.every((side, axis) => (side - 1) * CELL * zoom <= view[axis]);
      this.zoom = Math.min(Math.max(ZOOMS.findLast(fits) ?? 1, 1), 3);
      this.centre = [(map.width - 1) / 2, (map.height - 1) / 2];
    }
    for (const axis of [0, 1])
      this.centre[axis] = Math.min(Math.max(this.centre[axis], 0), sides[axis] - 1);
  }

  /** The size of the renderer's picture. */
  get size() {
    return this.view.map((side) => Math.max(1, Math.ceil(side / this.zoom)));
  }

  get cellSide() {
    return CELL * this.zoom;
  }

  /** The pixel of the map at the top left, as engine/render/src/world/camera.rs has it. */
  get #origin() {
    return this.centre.map(
      (cells, axis) => Math.floor(cells * CELL + 0.5) + CELL / 2 - Math.floor(this.size[axis] / 2),
    );
  }

  /** @param {number[]} point In the view. */
  cellAt(point) {
    return /** @type {Cell} */ (
      this.#origin.map((origin, axis) => Math.floor((origin + point[axis] / this.zoom) / CELL))
    );
  }

  /** The top left of a cell, in the view. @param {Cell} cell */
  pointOf(cell) {
    return this.#origin.map((origin, axis) => (cell[axis] * CELL - origin) * this.zoom);
  }

  /** @param {number[]} by In the page's pixels. */
  pan(by) {
    this.isFitted = false;
    for (const axis of [0, 1]) this.centre[axis] += by[axis] / this.cellSide;
  }

  /** @param {number} steps @param {number[]} [about] The point that stays where it is. */
  zoomBy(steps, about = this.view.map((side) => side / 2)) {
    const fromMiddle = about.map((along, axis) => along - this.view[axis] / 2);
    this.pan(fromMiddle);
    this.zoom = ZOOMS[ZOOMS.indexOf(this.zoom) + steps] ?? this.zoom;
    this.pan(fromMiddle.map((along) => -along));
  }

  /** @param {Cell} cell */
  reveal(cell) {
    const beyond = this.pointOf(cell).map(
      (along, axis) => Math.min(along, 0) + Math.max(along + this.cellSide - this.view[axis], 0),
    );
    if (beyond.some(Boolean))
      this.pan(beyond.map((along) => along + Math.sign(along) * this.cellSide));
  }
}
