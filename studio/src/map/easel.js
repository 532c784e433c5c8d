// The canvas: the map as the game draws it, and the studio's marks over that.

import { element } from "../../../web/dom.js";
import { Camera } from "./camera.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { drawMarks } from "./marks.js";

/** @import { Studio } from "../studio.js" */
/** @import { Cell } from "../types.js" */
/** @import { MapModel } from "./model.js" */

/** @param {unknown[]} one @param {unknown[]} other */
const isAlike = (one, other) => one.every((part, at) => part === other[at]);

export class Easel {
  picture = element("canvas", { className: "picture" });
  marks = element("canvas", {});
  element = element(
    "div",
    { id: "easel", tabIndex: 0, role: "application", ariaLabel: "The map" },
    this.picture,
    this.marks,
  );
  #studio;
  /** @type {Map<string, Camera>} */
  #cameras = new Map();
  /** What the picture was last made from. @type {{ staged: unknown[], drawn: unknown[], selected?: Cell }} */
  #last = { staged: [], drawn: [] };
  #view = [0, 0];

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    this.element.setAttribute("aria-describedby", "map-keys");
    listenToPointer(this, studio);
    listenToKeys(this, studio);
    new ResizeObserver(([{ contentRect }]) => {
      this.#view = [contentRect.width, contentRect.height];
      this.draw();
    }).observe(this.element);
  }

  get camera() {
    const file = this.#studio.desk.map?.file ?? "";
    const camera = this.#cameras.get(file) ?? new Camera();
    this.#cameras.set(file, camera);
    return camera;
  }

  draw() {
    const [{ desk }, { camera }] = [this.#studio, this];
    const { map, selected } = desk;
    if (!map || !this.#view[0]) return;
    camera.frame(map, this.#view);
    if (selected && selected !== this.#last.selected) camera.reveal(selected);
    this.#last.selected = selected;
    this.element.dataset.tool = desk.tool;
    this.#drawPicture(map, camera);
    drawMarks(this.marks, this.#studio, map, camera);
  }

  /** The renderer is asked only when something that it shows has changed. @param {MapModel} map @param {Camera} camera */
  #drawPicture(map, camera) {
    const { desk, build, gallery } = this.#studio;
    const { coats, hour, hasRoofs, stroke } = desk;
    const [[width, height], [x, y]] = [camera.size, camera.centre];
    const staged = [map, build.world, hour, coats.length && stroke?.trail.length];
    const drawn = [...staged, width, height, x, y, camera.zoom, hasRoofs];
    if (isAlike(drawn, this.#last.drawn)) return;
    const image = gallery.paint((painter) => {
      if (!isAlike(staged, this.#last.staged)) {
        const tiles = map.tiles.slice();
        for (const { tile, cells } of coats) {
          const number = map.numberOf(tile);
          for (const cell of cells)
            if (!map.thingAt(cell)) tiles[cell[1] * map.width + cell[0]] = number;
        }
        const location = build.world?.maps.indexOf(map.file) ?? -1;
        painter.stage(location < 0 ? undefined : location, hour, map.width, tiles);
      }
      return painter.draw(width, height, x, y, !hasRoofs);
    });
    Object.assign(this.#last, { staged, drawn });
    if (!image) return;
    if (this.picture.width !== width || this.picture.height !== height)
      Object.assign(this.picture, { width, height });
    Object.assign(this.picture.style, {
      width: `${width * camera.zoom}px`,
      height: `${height * camera.zoom}px`,
    });
    this.picture.getContext("2d")?.putImageData(image, 0, 0);
  }
}
