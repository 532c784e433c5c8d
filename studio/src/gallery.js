// The pictures that the page draws: with the painter at once, or in a worker if a world must be made for them.

import { Painter } from "dryfork-studio";
import { Helper } from "./helper.js";
import { canvasOf } from "./ui/directives.js";
import { redraw } from "./ui/screen.js";

/** @import { Build } from "./build.js" */

/** For whatever is neither a compile nor a search. */
export const errands = new Helper();

/** @type {Map<string, any>} */
const made = new Map();

/** Gives nothing until the worker has answered. @param {"sample" | "swatches"} method @param {string} look */
export function whenDrawn(method, look) {
  const key = `${method} ${look}`;
  if (!made.has(key)) {
    made.set(key, undefined);
    const keep = (/** @type {unknown} */ answer) => made.set(key, answer);
    errands
      .ask(undefined, method, look)
      .then(keep)
      .then(redraw, () => {});
  }
  return made.get(key);
}

export class Gallery {
  #build;
  /** @type {Painter | undefined} */
  #painter;
  /** @type {Build["world"]} */
  #opened;

  /** @param {Build} build */
  constructor(build) {
    this.#build = build;
  }

  /** Does some drawing in the latest world. A fault in the art must not stop the editing. @template T @param {(painter: Painter) => T} draw */
  paint(draw) {
    try {
      const { world } = this.#build;
      if (!this.#painter) [this.#painter, this.#opened] = [new Painter(), undefined];
      if (world && world !== this.#opened) this.#painter.open(world.pack);
      this.#opened = world;
      return draw(this.#painter);
    } catch (error) {
      console.error(error);
      this.#painter = undefined;
      return undefined;
    }
  }

  /**
   * @param {"portrait" | "figure" | "monster" | "icon" | "prop" | "tile" | "slide" | "title"} subject
   * @param {string} name @param {string} look @param {number} kind A monster's, or 1 for a woman.
   */
  picture(subject, name, look = "", kind = 0) {
    const key = [subject, name, look, kind, this.#build.world?.art];
    return canvasOf(key, () => this.paint((painter) => painter.picture(subject, name, look, kind)));
  }
}
