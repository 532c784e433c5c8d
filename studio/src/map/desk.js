// The map that is being worked on: the tool in hand, what is selected, and what a stroke does.
// The pointer and the keyboard both come to `begin`, `drag` and `finish`.

import { redraw } from "../ui/screen.js";
import { isAt, MapModel } from "./model.js";
import { placeThing } from "./placing.js";
import { line, rectangle, region, room } from "./shapes.js";

/** @import { Studio } from "../studio.js" */
/** @import { Cell } from "../types.js" */
/** @import { Coat } from "./shapes.js" */

/** @typedef {"select" | "brush" | "rectangle" | "fill" | "room" | "erase" | "hand" | "thing" | "prop" | "pick"} Tool */
/** @typedef {{ from: Cell, to: Cell, trail: Cell[], isMove: boolean }} Stroke */

const PAINTING = ["brush", "rectangle", "fill", "room"];

export class Desk {
  /** @type {Tool} */
  tool = "select";
  /** @type {"ground" | "things" | "props" | "map"} */
  tab = "ground";
  tile = "road";
  /** What the tools `thing` and `prop` put down. */
  thing = "";
  prop = "";
  /** What the next cell that is chosen is for. @type {{ prompt: string, take: (map: MapModel, cell: Cell) => void } | undefined} */
  picking;
  /** Two corners. @type {[Cell, Cell] | undefined} */
  selection;
  /** The cell of the pointer or the keyboard. @type {Cell | undefined} */
  cursor;
  /** @type {Stroke | undefined} */
  stroke;
  hour = 10;
  hasRoofs = false;
  showsPlan = false;
  #studio;

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
  }

  get map() {
    const { project, chosen } = this.#studio;
    const file = project.maps[chosen.maps ?? 0] ?? project.maps.at(-1);
    return file ? MapModel.of(project, file) : undefined;
  }

  /** The one cell that is selected, if it is one. */
  get selected() {
    const [from, to] = this.selection ?? [];
    return from && to && isAt(from, to) && this.map?.holds(from) ? from : undefined;
  }

  /** @param {string} file @param {Cell} [cell] */
  open(file, cell) {
    [this.showsPlan, this.stroke, this.cursor] = [false, undefined, cell];
    if (cell) this.use("select");
    this.selection = cell && [cell, cell];
    this.#studio.go("maps", this.#studio.project.maps.indexOf(file));
  }

  /** @param {Tool} tool */
  use(tool) {
    [this.tool, this.stroke, this.picking] = [tool, undefined, undefined];
    if (tool !== "select" && tool !== "hand") this.selection = undefined;
    if (PAINTING.includes(tool)) this.tab = "ground";
    redraw();
  }

  /** @param {string} tile */
  useTile(tile) {
    this.tile = tile;
    this.use(PAINTING.includes(this.tool) ? this.tool : "brush");
  }

  /** @param {string} prompt @param {(map: MapModel, cell: Cell) => void} take */
  pick(prompt, take) {
    this.use("pick");
    this.picking = { prompt, take };
  }

  /** Takes back the last thing that was begun. */
  cancel() {
    if (this.stroke) this.stroke = undefined;
    else if (this.tool !== "select") this.use("select");
    else this.selection = undefined;
    redraw();
  }

  /** @param {Cell} cell */
  begin(cell) {
    const isSelected =
      this.selection && rectangle(...this.selection).some((own) => isAt(own, cell));
    const isHeld = this.map?.thingAt(cell) || (this.selected && this.map?.propsAt(cell).length);
    const isMove = this.tool === "select" && Boolean(isHeld || (isSelected && !this.selected));
    if (isMove && !isSelected) this.selection = [cell, cell];
    this.stroke = { from: cell, to: cell, trail: [cell], isMove };
  }

  /** @param {Cell} cell */
  drag(cell) {
    if (!this.stroke || isAt(this.stroke.to, cell)) return;
    this.stroke.trail.push(...line(this.stroke.to, cell).slice(1));
    this.stroke.to = cell;
  }

  /** What the stroke in hand would paint. @returns {Coat[]} */
  get coats() {
    const { map, stroke, tile, tool } = this;
    if (!map || !stroke) return [];
    if (tool === "room") return room(map, stroke.from, stroke.to, tile);
    if (tool === "rectangle") return [{ tile, cells: rectangle(stroke.from, stroke.to) }];
    if (tool === "fill") return [{ tile, cells: region(map, stroke.to) }];
    return tool === "brush" ? [{ tile, cells: stroke.trail }] : [];
  }

  finish() {
    const { map, stroke, coats, picking } = this;
    this.stroke = undefined;
    if (!map || !stroke) return;
    const [{ file }, at] = [map, stroke.to];
    if (coats.length > 0)
      this.#studio.edit(
        "Paint",
        coats.map((coat) => ({ paint: { file, ...coat } })),
      );
    else if (this.tool === "erase")
      this.#studio.edit("Erase", [{ clear: { file, cells: stroke.trail } }]);
    else if (this.tool === "prop")
      this.#studio.edit(
        `Place ${this.prop}`,
        stroke.trail.map((at) => ({ decorate: { file, at, word: this.prop } })),
      );
    else if (this.tool === "thing") placeThing(this.#studio, this.thing, map, at);
    else if (picking) picking.take(map, at);
    else if (stroke.isMove && !isAt(stroke.from, at))
      this.moveSelection([at[0] - stroke.from[0], at[1] - stroke.from[1]]);
    else if (this.tool === "select") this.selection = [stroke.from, at];
    redraw();
  }

  /** @param {Cell} by */
  moveSelection(by) {
    if (!this.selection || !this.map) return;
    const cells = rectangle(...this.selection);
    if (!this.#studio.edit("Move", [{ move: { file: this.map.file, cells, by } }])) return;
    const moved = (/** @type {Cell} */ [x, y]) => /** @type {Cell} */ ([x + by[0], y + by[1]]);
    this.selection = [moved(this.selection[0]), moved(this.selection[1])];
    this.cursor = this.selection[1];
  }

  clearSelection() {
    const cells = this.selection ? rectangle(...this.selection) : this.cursor && [this.cursor];
    if (cells && this.map) this.#studio.edit("Delete", [{ clear: { file: this.map.file, cells } }]);
    this.selection = undefined;
  }
}
