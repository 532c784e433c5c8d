// The open project: its files, what they hold, and the one door through which they change.

import { Editor } from "dryfork-studio";
import { words } from "./engine.js";
import { isSame, listOf, randomId, tableOf, textOf, valueAt, withChanges } from "./values.js";

/** @import { Changes, Data, Edit, Files, Kind, Mention, Path } from "./types.js" */
/** @typedef {{ label: string, group?: string }} Change */

export const INDEX = "scenario.toml";

/** After a pause this long, more typing is another step to undo. */
const PAUSE_MS = 1500;

/** With no value, it takes one out. @param {string} file @param {Path} path @param {unknown} [value] @returns {Edit} */
export const set = (file, path, value) => ({ set: { file, path, value } });

export class Project {
  /** A new map after each change, so that an older one stays as it was. @type {Files} */
  files;
  #editor;
  /** What has been read of each file, by its name in lower case. @type {Map<string, Map<string, any>>} */
  #read = new Map();
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  #typing = { field: "", time: 0, group: "" };

  /** @param {Files} files */
  constructor(files) {
    this.#editor = new Editor(files);
    this.files = files;
  }

  /** @param {(change: Change) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Makes all of the edits as one step, or throws and makes none.
   * @param {string} label @param {Edit[]} edits
   * @param {{ field?: string, files?: Changes }} [more] What is being typed in, and whole files.
   */
  apply(label, edits, { field, files } = {}) {
    const group = field && this.#groupFor(field);
    this.#editor.apply(label, group, files ?? new Map(), JSON.stringify(edits));
    this.#follow({ label, group });
  }

  /** @param {string} field */
  #groupFor(field) {
    const [last, time] = [this.#typing, Date.now()];
    const group = last.field === field && time - last.time < PAUSE_MS ? last.group : randomId();
    this.#typing = { field, time, group };
    return group;
  }

  /** What each would do, or nothing. */
  get steps() {
    const [undo, redo] = this.#editor.labels();
    return { undo, redo };
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    const label = `${way === "undo" ? "Undo" : "Redo"}: ${this.steps[way]}`;
    this.#editor[way]();
    this.#follow({ label });
  }

  /** @param {Change} change */
  #follow(change) {
    /** @type {Changes} */
    const changes = this.#editor.changes();
    if (changes.size === 0) return;
    this.files = withChanges(this.files, changes);
    for (const name of changes.keys()) this.#read.delete(name.toLowerCase());
    for (const listener of this.#listeners) listener(change);
  }

  /** Works something out from one file, once for each version of it. @template T @param {string} file @param {string} what @param {() => T} read @returns {T} */
  cached(file, what, read) {
    const known = this.#read.get(file.toLowerCase()) ?? new Map();
    this.#read.set(file.toLowerCase(), known);
    if (!known.has(what)) known.set(what, read());
    return known.get(what);
  }

  /** As it is spelt in the project, if it is there. @param {string} file */
  spelling = (file) => [...this.files.keys()].find((name) => isSame(name, file));

  /** There is none for a file that is not text. @param {string} file */
  text = (file) => this.cached(file, "text", () => this.#editor.text(file));

  /** Whatever can be read of it. @param {string} file @returns {Data} */
  data = (file) =>
    this.cached(file, "data", () => tableOf(JSON.parse(this.#editor.data(file) ?? "{}")));

  /** @param {string} file @param {Path} path */
  value = (file, path) => valueAt(this.data(file), path);

  /** @param {string} file @param {Path} path */
  offsetOf = (file, path) => this.#editor.offsetOf(file, JSON.stringify(path)) ?? 0;

  /** @param {string} title @returns {{ file: string, from: number, to: number } | null} */
  node = (title) => JSON.parse(this.#editor.node(title) ?? "null");

  /** Wherever anything of a kind is named. @param {Kind} kind @returns {Mention[]} */
  mentions(kind) {
    /** @param {string} file @returns {Mention[]} */
    const all = (file) =>
      this.cached(file, "mentions", () => JSON.parse(this.#editor.mentions(file)));
    return [...this.files.keys()].flatMap((file) => all(file).filter((it) => it.kind === kind));
  }

  /** @param {Kind} kind @param {string} [within] The map of a cell, or the quest of a stage. */
  names(kind, within) {
    if (kind === "skill" && !this.spelling("skills.toml")) return words.skills;
    const defines = (/** @type {Mention} */ it) =>
      kind === "flag" ? it.field === "set" : it.defines;
    const own = this.mentions(kind).filter(
      (it) => defines(it) && (!within || isSame(it.within, within)),
    );
    return [...new Set(own.map((it) => it.name))];
  }

  get title() {
    return textOf(this.data(INDEX).title) || "Untitled";
  }

  /** The file of each map that is listed and is there. */
  get maps() {
    const listed = listOf(this.data(INDEX).maps).map((stem) =>
      textOf(stem).replace(/\.toml$/i, ""),
    );
    return listed.flatMap((stem) => this.spelling(`maps/${stem}.toml`) ?? []);
  }

  /** Conversations and quests need format 2. @returns {Edit[]} */
  get toFormat2() {
    return this.data(INDEX).format === 1 ? [set(INDEX, ["format"], 2)] : [];
  }
}
