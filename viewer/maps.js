// A map, and what each of its cells does.

import { button, element } from "../web/dom.js";
import { chooser, nothing, picture, section, table } from "./parts.js";

/**
 * @import { Data } from "./data.js"
 * @typedef {{ class: number, action: number }} Kind
 * @typedef {Kind & { words: string[], warning?: string, leads_to?: Kind[], destination?: number | null }} MapRecord
 * @typedef {{ x: number, y: number }} Cell
 * @typedef {{ name: string, sturdiness: number, combat_rating: number, armour_class: number }} Monster
 * @typedef {{ name: string, size: number, classes: number[][], actions: number[][], images: number[][],
 *   records: MapRecord[], hooks: (Cell & { words: string[] })[], labels: (Cell & { text: string })[],
 *   monsters: Monster[] }} GameMap
 * @typedef {(location: number) => HTMLElement[]} Travel Gives a button that opens a map, if there is one.
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** Open ground and walls, which are most of a map. */
const PLAIN_CLASSES = [0, 11];

/** @param {Data} data */
export function maps(data) {
  const entries = data.index.maps;
  if (entries.length === 0) return nothing("There are no maps in these files.");
  const body = element("div", { className: "map marked" });
  /** @type {Travel} */
  const travel = (location) => {
    const index = entries.findIndex((entry) => entry.location === location);
    const go = () => {
      list.selectedIndex = index;
      list.dispatchEvent(new Event("change"));
      list.focus();
    };
    return index < 0 ? [] : [button(`Go to ${entries[index].name}`, go)];
  };
  const names = entries.map(({ location, name }) => `${location ?? "?"}: ${name}`);
  const { list, label } = chooser("Map", names, (index) => {
    data.forgetPictures();
    body.replaceChildren(...oneMap(data, entries[index].path, travel));
  });
  const marks = element("input", { type: "checkbox", checked: true });
  marks.addEventListener("change", () => body.classList.toggle("marked", marks.checked));
  const toggle = element("label", {}, marks, " Mark the cells that do something");
  return [element("div", { className: "row" }, label, toggle), body];
}

/** @param {Data} data @param {string} path @param {Travel} travel */
function oneMap(data, path, travel) {
  const map = /** @type {GameMap} */ (data.json(`${path}.json`));
  const cursor = element("span", { className: "cursor", hidden: true });
  const image = picture(data.pictures(`${path}.png`)[0], `The map of ${map.name}`);
  const chart = element("div", { id: "chart", tabIndex: 0, role: "application" }, image);
  chart.ariaLabel = "Map. The arrow keys choose a cell.";
  chart.style.setProperty("--size", `${map.size}`);
  chart.append(...busyCells(map).map((cell) => place(element("span", {}), cell)), cursor);

  const hint = section("A cell", "Click a cell, or use the arrow keys, to read its record.");
  const about = element("div", { id: "cell", ariaLive: "polite" }, hint);
  let chosen = { x: map.size >> 1, y: map.size >> 1 };
  /** @param {number[]} where */
  const choose = (...where) => {
    const [x, y] = where.map((value) => Math.max(0, Math.min(map.size - 1, Math.floor(value))));
    chosen = { x, y };
    place(cursor, chosen).hidden = false;
    about.replaceChildren(describe(map, chosen, data.index.classes, travel));
  };
  chart.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width } = chart.getBoundingClientRect();
    choose(((clientX - left) / width) * map.size, ((clientY - top) / width) * map.size);
  });
  chart.addEventListener("keydown", (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    choose(chosen.x + ARROWS[event.key][0], chosen.y + ARROWS[event.key][1]);
  });
  return [chart, element("div", {}, about, ...monsters(map))];
}

/** @param {HTMLElement} mark @param {Cell} cell */
function place(mark, { x, y }) {
  mark.style.gridArea = `${y + 1} / ${x + 1}`;
  return mark;
}

/** @param {GameMap} map @returns {Cell[]} */
function busyCells(map) {
  const cells = map.classes.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  return [...cells.filter(({ x, y }) => !PLAIN_CLASSES.includes(map.classes[y][x])), ...map.hooks];
}

/** @param {GameMap} map @param {Cell} cell @param {string[]} classes @param {Travel} travel */
function describe(map, { x, y }, classes, travel) {
  /** @param {Cell} other */
  const isHere = (other) => other.x === x && other.y === y;
  /** @param {string[]} words */
  const sentences = (words) => words.map((sentence) => element("p", {}, sentence));
  const own = { class: map.classes[y][x], action: map.actions[y][x] };
  const facts = `Class ${own.class} (${classes[own.class]}), action ${own.action}, image ${map.images[y][x]}`;
  const label = map.labels.find(isHere)?.text ?? "Cell";
  const made = section(`${label} at ${x}, ${y}`, element("p", { className: "facts" }, facts));
  for (const [index, record] of chain(map, own).entries()) {
    if (index > 0) made.append(element("h3", {}, `${classes[record.class]} ${record.action}`));
    made.append(...sentences(record.words), ...travel(record.destination ?? -1));
    if (record.warning) made.append(element("p", { className: "warning" }, record.warning));
  }
  made.append(...map.hooks.filter(isHere).flatMap((hook) => sentences(hook.words)));
  if (made.children.length === 2) made.append(...sentences(["It has no record."]));
  return made;
}

/** A cell's record, and all that it may become. @param {GameMap} map @param {Kind} first */
function chain(map, first) {
  /** @param {Kind} kind */
  const find = (kind) =>
    map.records.filter((record) => record.class === kind.class && record.action === kind.action);
  const records = new Set(find(first));
  for (const record of records) {
    for (const next of (record.leads_to ?? []).flatMap(find)) records.add(next);
  }
  return [...records];
}

/** @param {GameMap} map */
function monsters(map) {
  const named = map.monsters.filter(({ name }) => name);
  const rows = named.map((one) => [one.name, one.sturdiness, one.combat_rating, one.armour_class]);
  const headings = ["Name", "Sturdiness", "Rating", "Armour"];
  return rows.length ? [section("Monsters", table(headings, rows))] : [];
}
