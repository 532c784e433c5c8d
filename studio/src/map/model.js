// One map's file, as the tools and the canvas need it.

import { words } from "../engine.js";
import { isSame, isTable, listOf, tableOf, textOf } from "../values.js";

/** @import { Project } from "../project.js" */
/** @import { Cell, Data } from "../types.js" */
/** An entry of the legend that is more than a tile, with where it is drawn. @typedef {{ glyph: string, entry: Data, cells: Cell[] }} Thing */

const MAX_SIDE = 64;

/** The standard tiles on which a thing can stand. */
export const GROUNDS = '.:"=,so_;`H';

/** The standard tiles, and then the scenario's own. @param {Project} project */
export const tileNames = (project) => [
  ...words.tiles.map(([, name]) => name),
  ...Object.keys(tableOf(project.data("art.toml").tile)),
];

/** @param {Cell} one @param {Cell} other */
export const isAt = (one, other) => one[0] === other[0] && one[1] === other[1];

export class MapModel {
  /** @param {Project} project @param {string} file @returns {MapModel} */
  static of(project, file) {
    const tiles = tileNames(project);
    return project.cached(
      file,
      `map ${tiles}`,
      () => new MapModel(file, project.data(file), tiles),
    );
  }

  /** @param {string} file @param {Data} data @param {string[]} tileNames */
  constructor(file, data, tileNames) {
    const lines = textOf(data.grid)
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    const legend = tableOf(data.legend);
    this.file = file;
    this.data = data;
    this.name = textOf(data.name) || file;
    this.look = textOf(data.look);
    this.tileNames = tileNames;
    this.rows = lines.slice(0, MAX_SIDE).map((line) => [...line].slice(0, MAX_SIDE));
    this.width = Math.max(1, ...this.rows.map((row) => row.length));
    this.height = Math.max(1, this.rows.length);

    const entries = Object.entries(legend).filter(([, it]) =>
      Object.keys(tableOf(it)).some((field) => field !== "tile"),
    );
    /** @type {Map<string, Thing>} */
    this.things = new Map(entries.map(([glyph, entry]) => [glyph, { glyph, entry, cells: [] }]));
    const tileOf = new Map(words.tiles.map(([glyph], number) => [glyph, number]));
    for (const [glyph, entry] of Object.entries(legend)) {
      if (isTable(entry) && entry.tile) tileOf.set(glyph, Math.max(0, this.numberOf(entry.tile)));
    }
    /** The number of each cell's tile, row by row. */
    this.tiles = new Uint8Array(this.width * this.height);
    for (const [y, row] of this.rows.entries()) {
      for (const [x, glyph] of row.entries()) {
        this.tiles[y * this.width + x] = tileOf.get(glyph) ?? 0;
        this.things.get(glyph)?.cells.push([x, y]);
      }
    }
  }

  /** @param {string} tile */
  numberOf = (tile) => this.tileNames.findIndex((name) => isSame(name, tile));

  /** @param {Cell} cell */
  holds = ([x, y]) => x >= 0 && y >= 0 && x < this.width && y < this.height;

  /** @param {Cell} cell @returns {Cell} */
  nearest = ([x, y]) => [
    Math.min(Math.max(x, 0), this.width - 1),
    Math.min(Math.max(y, 0), this.height - 1),
  ];

  /** @param {Cell} cell */
  thingAt = ([x, y]) => this.things.get(this.rows[y]?.[x]);

  /** @param {Cell} cell */
  tileAt = ([x, y]) => this.tileNames[this.tiles[y * this.width + x]];

  /** @param {Cell} cell */
  isGround = ([x, y]) =>
    this.holds([x, y]) && GROUNDS.includes(words.tiles[this.tiles[y * this.width + x]]?.[0] ?? "?");

  /** The ground of a cell, or else the nearest, for a thing to stand on. @param {Cell} cell */
  groundAt([x, y]) {
    /** @type {Cell[]} */
    const near = [
      [x, y],
      [x, y + 1],
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
    ];
    const ground = near.find(this.isGround);
    return ground ? this.tileAt(ground) : "sand";
  }

  /** A cell as a source gives it: by its numbers, or by its name. @param {unknown} at @returns {Cell | undefined} */
  cellOf(at) {
    if (Array.isArray(at)) return [Number(at[0]), Number(at[1])];
    return [...this.things.values()].find(({ entry }) => entry.name && isSame(entry.name, at))
      ?.cells[0];
  }

  /** @param {Cell} cell */
  propsAt(cell) {
    const isHere = (/** @type {unknown} */ at) => isAt(this.cellOf(at) ?? [-1, -1], cell);
    return Object.entries(tableOf(this.data.scenery))
      .filter(([, cells]) => listOf(cells).some(isHere))
      .map(([word]) => word);
  }

  /** The world that its look names, if that is not the desert. */
  get world() {
    const own = this.look.toLowerCase().split(/[^a-z]+/);
    return own.flatMap((word) => words.worlds.find((world) => world.words.includes(word)) ?? [])[0];
  }

  /** What a standard tile is called in this map's world. @param {string} tile */
  localName = (tile) => this.world?.tiles.find(([standard]) => standard === tile)?.[1] ?? tile;
}

/** @param {Project} project @param {unknown} name */
export const mapCalled = (project, name) =>
  project.maps.map((file) => MapModel.of(project, file)).find((map) => isSame(map.name, name));
