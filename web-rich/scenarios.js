// Which scenario the page plays: its own, an adventure that the address names, or a pack on the shelf.

import ADVENTURES from "../assets-generated/adventures.json" with { type: "json" };
import { earlierEdition } from "../web/editions.js";
import { savesInWords, shelve, shelvedPack, shelvedPacks, unshelve } from "../web/shelf.js";

/** @import { Describe, Shelved } from "../web/shelf.js" */

const OWN_PACK = "assets-generated/page/scenario.pack";
const PACK_MAGIC = "DRYFPACK";

/** A page that is one file has its parts inside it. @type {Record<string, string> | undefined} */
export const embedded = Reflect.get(globalThis, "dryforkFiles");

/** @param {string} path A path from the site's root. */
export const urlOf = (path) => embedded?.[path] ?? new URL(path, document.baseURI).href;

/** What an address must keep for the same scenario to open again. */
let ownQuery = "";
/** @type {Shelved[]} */
let shelf = [];
let showShelf = () => {};

export const scenarioAddress = () => location.href.replace(/[?#].*/, "") + ownQuery;

export const isPlayingPack = () => ownQuery.startsWith("?pack");

/** @param {string} id */
const packOf = (id) => `assets-generated/scenarios/${id}.pack`;

/**
 * A link that did not open here may belong to another game, so the way there keeps it.
 * @template {{ id: string, query: string }} Game @param {Game} game
 */
const offered = (game) => ({
  ...game,
  address: location.pathname + game.query + location.hash,
  saves: savesInWords(game.id),
  isOpen: game.query === ownQuery,
});

/** Ours, as the title offers them. @param {string} playing The id of the scenario that is open. */
export function adventures(playing) {
  // An author's own game does not advertise ours.
  const ours = !ownQuery && playing !== ADVENTURES[0].id ? [] : ADVENTURES;
  const atHand = ours.filter(({ id }, index) => !embedded || !index || packOf(id) in embedded);
  return (atHand.length > 1 || ownQuery ? atHand : []).map((game, index) =>
    offered({
      ...game,
      query: index ? `?adventure=${game.id}` : "",
      picture: embedded ? "" : urlOf(`assets-generated/scenarios/${game.id}.png`),
    }),
  );
}

/** The one that an adventure's ending leads on to. @param {string} playing */
export function nextAdventure(playing) {
  const all = adventures(playing);
  const next = all.find((_, index) => all[index - 1]?.isOpen);
  return next && { ...next, address: location.pathname + next.query };
}

/** The packs on the shelf, but for one that is open. */
export const shelvedGames = () =>
  shelf
    .map(({ id, title, file, checksum }) =>
      offered({ id, title, query: `?pack=${checksum}`, about: file, checksum }),
    )
    .filter(({ isOpen }) => !isOpen);

/** @param {string} path */
async function fetchPack(path) {
  const response = await fetch(urlOf(path)).catch(() => {
    throw new Error("The scenario could not be fetched. It needs a network.");
  });
  if (!response.ok) throw new Error(`The scenario could not be fetched (${response.status}).`);
  return { file: "scenario.pack", bytes: new Uint8Array(await response.arrayBuffer()) };
}

/** The scenario that the address asks for. @param {Describe} describe */
export async function chosenPack(describe) {
  const query = new URLSearchParams(location.search);
  const [id, checksum] = [query.get("adventure"), query.get("pack")];
  if (id === null && checksum !== null) {
    const pack = await shelvedPack(checksum, describe);
    const what = location.hash
      ? "This link is to a game of a scenario pack"
      : "This address needs a scenario pack";
    if (!pack) throw new Error(`${what}. Drop one on the page, or choose “Open a pack”.`);
    ownQuery = `?pack=${pack.checksum}`;
    return pack;
  }
  if (id === null || id === ADVENTURES[0].id) return fetchPack(OWN_PACK);
  if (!ADVENTURES.some((ours) => ours.id === id))
    throw new Error("There is no adventure of that name.");
  ownQuery = `?adventure=${id}`;
  return fetchPack(packOf(id));
}

/**
 * Calls `then`, later, with the pack of an earlier edition if one is kept, or with the trouble.
 * @param {string} id @param {number} latest @param {number} edition
 * @param {(pack?: Uint8Array, trouble?: string) => void} then
 */
export function fetchEdition(id, latest, edition, then) {
  const isOurs = ADVENTURES.some((ours) => ours.id === id);
  const pack = isOurs ? earlierEdition({ id, edition: latest }, edition, urlOf) : undefined;
  Promise.resolve(pack).then(then, (error) => then(undefined, error.message));
}

/** The page's own scenario, for when the chosen one cannot be played. */
export function fallbackPack() {
  ownQuery = "";
  return fetchPack(OWN_PACK);
}

/** @param {File} file */
export const isPack = async (file) =>
  (await file.slice(0, PACK_MAGIC.length).text()) === PACK_MAGIC || /\.pack$/i.test(file.name);

/** @param {Describe} describe */
async function readShelf(describe) {
  shelf = await shelvedPacks(describe);
}

/** Calls `show` once the shelf is read, and when a pack has left it. @param {Describe} describe @param {() => void} show */
export function watchShelf(describe, show) {
  showShelf = show;
  readShelf(describe).then(show);
}

/**
 * Checks a pack, shelves it, and makes it the one that the page's address names. Gives whether the
 * browser kept it.
 * @param {string} file @param {Uint8Array} bytes @param {Describe} describe
 */
export async function adoptPack(file, bytes, describe) {
  const { checksum, isKept } = await shelve(file, bytes, describe);
  await readShelf(describe);
  ownQuery = `?pack=${checksum}`;
  return isKept;
}

/** It stays listed until the browser has let go of it, or a quick reload would bring it back. @param {string} checksum */
export function removePack(checksum) {
  const forget = () => {
    shelf = shelf.filter((pack) => pack.checksum !== checksum);
  };
  unshelve(checksum).then(forget).then(showShelf, showShelf);
}
