// Strings, people, shops, and the files themselves.

import { element } from "../web/dom.js";
import { chooser, nothing, section, table } from "./parts.js";

/**
 * @import { Data, Finding } from "./data.js"
 * @typedef {{ name: string, readable: string[] }} StringTable
 * @typedef {{ tables: StringTable[], maps: StringTable[], paragraphs: { n: number, text: string }[] }} Strings
 * @typedef {{ name: string, rank: string, level: number, constitution: number, max_constitution: number,
 *   money: number, attributes: Record<string, number>, skills: { name: string, level: number }[],
 *   items: { name: string, equipped: boolean }[] }} Character
 * @typedef {{ file: string, live: boolean, hour: number, minute: number,
 *   position: { x: number, y: number, place: string }, groups: { members: Character[] }[] }} Savegame
 * @typedef {{ savegames: Savegame[], people: Character[] }} Characters
 * @typedef {{ name: string, items: { id: number, name: string, price: number, stock: number }[] }} Shop
 */

/** A search shows no more than this many strings. */
const MAX_FOUND = 500;

/** @param {Data} data */
export function strings(data) {
  const all = /** @type {Strings | undefined} */ (data.json("strings.json"));
  if (!all) return nothing("There are no strings in these files.");
  const book = all.paragraphs.map(({ n, text }) => ({ name: "Paragraphs", n, text }));
  const tables = [...all.maps, ...all.tables]
    .map(({ name, readable }) => readable.map((text, n) => ({ name, n, text })))
    .concat([book])
    .map((lines) => lines.filter(({ text }) => text))
    .filter((lines) => lines.length);
  if (!tables.length) return nothing("There are no strings in these files.");
  const body = element("div", {});
  const status = element("p", { role: "status", className: "facts" });
  const search = element("input", { type: "search" });
  /** @param {number} index */
  const show = (index) => {
    const wanted = search.value.toLowerCase();
    const isFound = (/** @type {{ text: string }} */ { text }) =>
      text.toLowerCase().includes(wanted);
    const lines = wanted ? tables.flat().filter(isFound) : (tables[index] ?? []);
    const shown = wanted ? lines.slice(0, MAX_FOUND) : lines;
    const rows = shown.map(({ name, n, text }) => [name, n, text]);
    body.replaceChildren(...(rows.length ? [table(["Table", "Number", "Text"], rows)] : []));
    status.textContent = wanted ? searchInWords(search.value, lines.length) : "";
  };
  const names = tables.map(([first]) => first.name);
  const { list, label } = chooser("Table", names, (index) => {
    search.value = "";
    show(index);
  });
  search.addEventListener("input", () => show(list.selectedIndex));
  const searching = element("label", {}, "Search them all ", search);
  return [element("div", { className: "row" }, label, searching), status, body];
}

/** @param {string} wanted @param {number} count */
function searchInWords(wanted, count) {
  if (count === 0) return `No string has “${wanted}” in it.`;
  return count > MAX_FOUND ? `The first ${MAX_FOUND} of ${count} found.` : `${count} found.`;
}

/** @param {Data} data */
export function party(data) {
  const all = /** @type {Characters | undefined} */ (data.json("characters.json"));
  /** @param {Character[]} people */
  const cards = (people) => element("div", { className: "cards" }, ...people.map(card));
  const saves = (all?.savegames ?? []).map(({ file, live, hour, minute, position, groups }) => {
    const time = [hour, minute].map((number) => `${number}`.padStart(2, "0")).join(":");
    return section(
      live ? `The party, as saved in ${file}` : `An older save, in ${file}`,
      element("p", {}, `${position.place}, at ${position.x}, ${position.y}. It is ${time}.`),
      cards(groups.flatMap(({ members }) => members)),
    );
  });
  if (all?.people.length) saves.push(section("People on the maps", cards(all.people)));
  return saves.length ? saves : nothing("There is no saved party in these files.");
}

/** @param {Character} one */
function card(one) {
  /** @param {string} term @param {string[]} list */
  const entry = (term, list) => [
    element("dt", {}, term),
    element("dd", {}, list.join(", ") || "None"),
  ];
  const scores = Object.entries(one.attributes).map(([name, score]) => `${name} ${score}`);
  const skills = one.skills.map(({ name, level }) => `${name} ${level}`);
  const items = one.items.map(({ name, equipped }) => (equipped ? `${name} (in use)` : name));
  const health = `${one.constitution} of ${one.max_constitution} constitution`;
  const facts = [one.rank, `level ${one.level}`, health, `${one.money} in money`].filter(Boolean);
  const entries = [entry("Attributes", scores), entry("Skills", skills), entry("Items", items)];
  return element(
    "article",
    {},
    element("h3", {}, one.name),
    element("p", { className: "facts" }, facts.join(", ")),
    element("dl", {}, ...entries.flat()),
  );
}

/** @param {Data} data */
export function shops(data) {
  const all = /** @type {{ shops: Shop[] } | undefined} */ (data.json("shops.json"));
  if (!all) return nothing("There are no shop lists in these files.");
  return all.shops.map((shop) => {
    const rows = shop.items.map(({ id, name, price, stock }) => [id, name, price, stock]);
    if (!rows.length) return section(shop.name, ...nothing("It has no wares."));
    return section(shop.name, table(["Number", "Item", "Price", "Stock"], rows));
  });
}

/** @param {Data} data */
export function files({ index }) {
  /** @param {Finding} finding */
  const row = ({ severity, file, offset, part, problem }) => {
    const place = [file, offset === null ? "" : `at 0x${offset.toString(16)}`, part];
    return [severity, place.filter(Boolean).join(" "), problem];
  };
  const findings = section("Findings", table(["Kind", "Where", "What"], index.findings.map(row)));
  const rows = index.files.map(({ name, size, holds }) => [name, size, holds]);
  const list = section("Files", table(["File", "Bytes", "Holds"], rows));
  return index.findings.length ? [findings, list] : [list];
}
