// Reading what an author has written, which may be of any shape, and comparing files.

/** @import { Bytes, Changes, Data, Files, Path } from "./types.js" */

/** @param {unknown} value @returns {value is Data} */
export const isTable = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value @returns {Data} */
export const tableOf = (value) => (isTable(value) ? value : {});

/** One value alone counts as a list of one. @param {unknown} value @returns {any[]} */
export const listOf = (value) =>
  value === undefined ? [] : Array.isArray(value) ? value : [value];

/** @param {unknown} value */
export const textOf = (value) => (typeof value === "string" ? value : "");

/** @param {any} value @param {Path} path @returns {any} */
export function valueAt(value, path) {
  for (const step of path) {
    if (typeof step === "number") value = listOf(value)[step];
    else value = isTable(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }
  return value;
}

/** Names are the same in any letter case. @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => textOf(one).toLowerCase() === textOf(other).toLowerCase();

/** A table's own spelling of a key. @param {unknown} table @param {unknown} name */
export const keyIn = (table, name) => Object.keys(tableOf(table)).find((key) => isSame(key, name));

/** `wanted`, or that with a number after it. @param {string} wanted @param {string[]} taken */
export function freeName(wanted, taken) {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted} ${number}`;
    if (!taken.some((other) => isSame(other, name))) return name;
  }
}

/** @param {string} file */
export const isYarn = (file) => /\.yarn$/i.test(file);

/** A name that is fit for a file. @param {string} name */
export const slugOf = (name) =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"]).join("-").slice(0, 40);

export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (it) => it.toString(36)).join("");

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {Bytes | undefined} one @param {Bytes | undefined} other */
export const hasSameBytes = (one, other) =>
  one === other ||
  (!!one && one.length === other?.length && one.every((byte, at) => byte === other[at]));

/** What would make `after` of `before`. @param {Files} before @param {Files} after @returns {Changes} */
export function changesBetween(before, after) {
  const names = [...new Set([...before.keys(), ...after.keys()])];
  const changed = names.filter((name) => !hasSameBytes(before.get(name), after.get(name)));
  return new Map(changed.map((name) => [name, after.get(name)]));
}

/** @param {Files} files @param {Changes} changes @returns {Files} */
export function withChanges(files, changes) {
  const changed = new Map(files);
  for (const [name, bytes] of changes) {
    if (bytes) changed.set(name, bytes);
    else changed.delete(name);
  }
  return changed;
}
