// Which scenario the page plays: its own, an adventure that the address names, or a player's pack.

import ADVENTURES from "../assets-generated/adventures.json" with { type: "json" };

const OWN_PACK = "assets-generated/page/scenario.pack";
const PACK_MAGIC = "DRYFPACK";

/** A page that is one file has its parts inside it. @type {Record<string, string> | undefined} */
export const embedded = Reflect.get(globalThis, "dryforkFiles");

/** @param {string} path A path from the site's root. */
export const urlOf = (path) => embedded?.[path] ?? new URL(path, document.baseURI).href;

const query = new URLSearchParams(location.search);
const chosen = ADVENTURES.slice(1).find(({ id }) => id === query.get("adventure"));

/** What an address must keep for the same scenario to open again. */
let ownQuery = chosen ? `?adventure=${chosen.id}` : query.has("pack") ? "?pack" : "";

export const scenarioAddress = () => location.href.replace(/[?#].*/, "") + ownQuery;

/** @param {string} id */
const packOf = (id) => `assets-generated/scenarios/${id}.pack`;

/** What the title offers. An author's own game does not advertise ours. @param {string} playing */
export function otherAdventures(playing) {
  if (!ownQuery && playing !== ADVENTURES[0].id) return [];
  return ADVENTURES.map((adventure, index) => ({
    ...adventure,
    address: location.pathname + (index ? `?adventure=${adventure.id}` : ""),
  })).filter(({ id }, index) => id !== playing && (!embedded || !index || packOf(id) in embedded));
}

/** @param {string} path */
async function fetchPack(path) {
  const response = await fetch(urlOf(path));
  if (!response.ok) throw new Error(`The scenario could not be fetched (${response.status}).`);
  return new File([await response.blob()], "scenario.pack");
}

/** The scenario that the address asks for. */
export async function chosenPack() {
  if (ownQuery === "?pack") {
    const file = await withShelf((shelf) => shelf.get("pack"));
    if (!file) throw new Error("This address needs a scenario pack. Drop one on the page.");
    return /** @type {File} */ (file);
  }
  if (!chosen && query.has("adventure")) throw new Error("There is no adventure of that name.");
  return fetchPack(chosen ? packOf(chosen.id) : OWN_PACK);
}

/** The page's own scenario, for when the chosen one cannot be played. */
export function fallbackPack() {
  ownQuery = "";
  return fetchPack(OWN_PACK);
}

/** @param {File} file */
export const isPack = async (file) =>
  (await file.slice(0, PACK_MAGIC.length).text()) === PACK_MAGIC || /\.pack$/i.test(file.name);

/** Opens the page again on a pack. The browser keeps it, so a reload does not lose it. @param {File} file */
export async function openPack(file) {
  // A copy, as the file on disk may be gone or changed by the next reload.
  const copy = new File([await file.arrayBuffer()], file.name);
  await withShelf((shelf) => shelf.put(copy, "pack"));
  location.assign(`${location.pathname}?pack`);
}

/** @param {(shelf: IDBObjectStore) => IDBRequest} use */
function withShelf(use) {
  return new Promise((resolve, reject) => {
    const refuse = () => reject(new Error("This browser's storage will not hold the pack."));
    const opening = indexedDB.open("dryfork");
    opening.onupgradeneeded = () => opening.result.createObjectStore("packs");
    opening.onerror = refuse;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("packs", "readwrite");
      const request = use(transaction.objectStore("packs"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = refuse;
    };
  });
}
