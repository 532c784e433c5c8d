// The projects that this browser keeps, in IndexedDB. spec/studio.md has the layout.

import { openDB } from "idb";
import { withChanges } from "../values.js";

/** @import { IDBPDatabase, IDBPTransaction } from "idb" */
/** @import { Changes, Files } from "../types.js" */

/**
 * @typedef {object} About
 * @property {string} id
 * @property {string} title
 * @property {number} revision Counts the saves, so that a tab can tell when another has made one.
 * @property {number} changed
 * @property {number} copied When a copy was last taken, or else when it was made.
 * @property {number} uncopied How many changes there have been since.
 * @property {{ path: string, handle?: FileSystemDirectoryHandle }} [folder]
 */
/** One change, as the bytes that its files had before it. @typedef {{ time: number, label: string, group?: string, before: Changes }} Version */
/** @typedef {IDBPTransaction<unknown, string[], "readwrite">} Transaction */

const STORES = ["projects", "files", "synced", "versions"];

/** @type {IDBPDatabase | undefined} */
let database;

/** Everything that `work` does is kept, or none of it. @template T @param {(transaction: Transaction) => Promise<T>} work */
export async function inStore(work) {
  database ??= await openDB("dryfork-studio", 1, {
    upgrade(created) {
      created.createObjectStore("projects", { keyPath: "id" });
      for (const name of STORES.slice(1)) created.createObjectStore(name);
    },
    // Clearing the site's data closes it. The next save then writes the whole project again.
    terminated: () => {
      database = undefined;
    },
  });
  const transaction = database.transaction(STORES, "readwrite");
  const working = work(transaction).catch((error) => {
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

/** Every key is a project's id, and then a name or a number. @param {string} id */
export const rangeOf = (id) => IDBKeyRange.bound([id], [id, []]);

/** @param {Transaction} transaction @param {"files" | "synced"} name @param {string} id @returns {Promise<Files>} */
export async function readFiles(transaction, name, id) {
  const store = transaction.objectStore(name);
  const [keys, values] = await Promise.all([
    store.getAllKeys(rangeOf(id)),
    store.getAll(rangeOf(id)),
  ]);
  return new Map(keys.map((key, at) => [/** @type {string[]} */ (key)[1], values[at]]));
}

/** @param {Transaction} transaction @param {"files" | "synced"} name @param {string} id @param {Changes} changes */
export function writeFiles(transaction, name, id, changes) {
  const store = transaction.objectStore(name);
  const write = async (/** @type {[string, unknown]} */ [file, bytes]) =>
    bytes ? store.put(bytes, [id, file]) : store.delete([id, file]);
  return Promise.all([...changes].map(write));
}

/** The latest first. With storage blocked there are none. @returns {Promise<About[]>} */
export async function listProjects() {
  const all = await inStore((transaction) => transaction.objectStore("projects").getAll()).catch(
    () => [],
  );
  return all.sort((one, other) => other.changed - one.changed);
}

/** @param {string} id @returns {Promise<{ about?: About, files: Files }>} */
export const loadProject = (id) =>
  inStore(async (transaction) => ({
    about: await transaction.objectStore("projects").get(id),
    files: await readFiles(transaction, "files", id),
  }));

/** @param {string} id */
export const deleteProject = (id) =>
  inStore((transaction) =>
    Promise.all(
      STORES.map((name) =>
        transaction.objectStore(name).delete(name === "projects" ? id : rangeOf(id)),
      ),
    ),
  );

/** The latest `count` changes, the last first. @param {string} id @param {number} count */
export const readVersions = (id, count) =>
  inStore(async (transaction) => {
    /** @type {(Version & { revision: number })[]} */
    const versions = [];
    let cursor = await transaction.objectStore("versions").openCursor(rangeOf(id), "prev");
    for (; cursor && versions.length < count; cursor = await cursor.continue()) {
      versions.push({ ...cursor.value, revision: /** @type {number[]} */ (cursor.key)[1] });
    }
    return versions;
  });

/** The files as they were just before one change. @param {string} id @param {number} revision */
export const filesBefore = (id, revision) =>
  inStore(async (transaction) => {
    const files = await readFiles(transaction, "files", id);
    const range = IDBKeyRange.bound([id, revision], [id, Infinity]);
    /** @type {Version[]} */
    const later = await transaction.objectStore("versions").getAll(range);
    return later.reduceRight((files, { before }) => withChanges(files, before), files);
  });

/** @param {string} id */
export const forgetVersions = (id) =>
  inStore((transaction) => transaction.objectStore("versions").delete(rangeOf(id)));
