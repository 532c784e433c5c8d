// The packs that were opened in this browser, which both pages share. They are in IndexedDB, as
// bytes: a private window of Safari will not store a `File`.

import { keptGames } from "./autosave.js";

/**
 * What the engine says of a pack. It throws if the pack cannot be played.
 * @typedef {(name: string, bytes: Uint8Array) => { id: string, title: string, checksum: string }} Describe
 */
/** @typedef {{ version: number, checksum: string, id: string, title: string, file: string, opened: number }} Shelved */

const VERSION = 2;
/** Version 1 kept one pack, as a `File` under this key. */
const OLD_KEY = "pack";

/** @param {(store: IDBObjectStore) => IDBRequest} use All that it does is done, or none. */
function withStore(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("dryfork");
    opening.onupgradeneeded = () => opening.result.createObjectStore("packs");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("packs", "readwrite");
      const request = use(transaction.objectStore("packs"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/**
 * Checks a pack, and keeps it. One that is damaged throws, and changes nothing.
 * @param {string} file @param {Uint8Array} bytes @param {Describe} describe
 */
export async function shelve(file, bytes, describe) {
  const { id, title, checksum } = describe(file, bytes);
  const kept = withStore((store) => {
    store.put(bytes, `bytes ${checksum}`);
    return store.put(
      { version: VERSION, checksum, id, title, file, opened: Date.now() },
      `about ${checksum}`,
    );
  });
  return { checksum, isKept: await kept.then(Boolean, () => false) };
}

/** The latest first. With storage blocked there are none. @param {Describe} describe @returns {Promise<Shelved[]>} */
export async function shelvedPacks(describe) {
  await migrate(describe).catch(() => {}); // Version 1 could keep a pack that was damaged.
  const range = () => IDBKeyRange.bound("about ", "about ~");
  /** @type {Shelved[]} */
  const all = await withStore((store) => store.getAll(range())).catch(() => []);
  return all.sort((one, other) => other.opened - one.opened);
}

/** @param {Describe} describe */
async function migrate(describe) {
  /** @type {File | undefined} */
  const old = await withStore((store) => store.get(OLD_KEY));
  if (!old) return;
  const { isKept } = await shelve(old.name, new Uint8Array(await old.arrayBuffer()), describe);
  if (isKept) await withStore((store) => store.delete(OLD_KEY));
}

/**
 * The pack that `?pack=CHECKSUM` names; with no checksum, the one that was last opened.
 * @param {string} checksum @param {Describe} describe
 */
export async function shelvedPack(checksum, describe) {
  const all = await shelvedPacks(describe);
  const about = all.find((pack) => !checksum || pack.checksum === checksum);
  if (!about) return undefined;
  /** @type {Uint8Array<ArrayBuffer>} */
  const bytes = await withStore((store) => store.get(`bytes ${about.checksum}`));
  return { ...about, bytes };
}

/** Its saves stay, for when it is opened again. @param {string} checksum */
export function unshelve(checksum) {
  return withStore((store) => {
    store.delete(`bytes ${checksum}`);
    return store.delete(`about ${checksum}`);
  });
}

/** A line about the saves of a scenario, such as "2 saves · Saltwell · day 1 08:24". @param {string} id */
export function savesInWords(id) {
  const games = keptGames(id);
  if (games.length === 0) return "";
  const where = games[0].label.split(" · ").slice(0, 2);
  return [`${games.length} save${games.length === 1 ? "" : "s"}`, ...where].join(" · ");
}
