// Saved games, which both pages share. They are in localStorage: its writes are whole and
// immediate, so closing the tab loses nothing.

const PREFIX = "dryfork/";

let hasAskedToPersist = false;

/** Asks the browser, once, not to clear our storage when it runs short of room. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => false);
  hasAskedToPersist = true;
}

/**
 * `name` is empty for an autosave, and otherwise that of a slot. `source` says where an autosave
 * came from, such as "From a link", unless that was a new game.
 * @typedef {{ key: string, scenario: string, name: string, source: string, label: string, time: number, save: string }} Kept
 */

/** The games of one scenario, the latest first. @param {string} scenario @returns {Kept[]} */
export function keptGames(scenario) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const games = keys.flatMap(read).filter((game) => game.scenario === scenario);
    return games.sort((one, other) => other.time - one.time);
  } catch {
    return []; // Storage is blocked. The first autosave says so.
  }
}

/** @param {string} key @returns {Kept[]} Nothing if the entry is gone or is not one of ours. */
function read(key) {
  try {
    const game = JSON.parse(localStorage.getItem(key) ?? "");
    return typeof game.save === "string" ? [{ name: "", source: "", label: "", ...game, key }] : [];
  } catch {
    return [];
  }
}

/** @param {Kept} game */
export function bytesOf({ save }) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(save);
  return Uint8Array.from(atob(save), (letter) => letter.charCodeAt(0));
}

/** Deletes a game, unless another tab has played on in it since it was read. @param {Kept} game */
export function forget(game) {
  if (read(game.key)[0]?.save === game.save) localStorage.removeItem(game.key);
}

/** What to call a game's file. @param {string} scenario @param {string} name That of its slot, if any. */
export function fileName(scenario, name) {
  const words = `${scenario} ${name}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  return `${words.join("-")}.save`;
}

/** The slot of a line of play that was left by rewinding. */
export const ABANDONED = "Abandoned line";

/** @param {Uint8Array} bytes */
function base64(bytes) {
  if (bytes.toBase64) return bytes.toBase64();
  // A call takes only so many arguments.
  const CHUNK = 8192;
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
  }
  return btoa(text);
}

/** One tab's autosave of one game. No other tab ever writes to its key. */
export class Autosave {
  #key = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  #hasFailed = false;
  #origin;
  #name;
  #source;

  /**
   * @param {Kept} [origin] The save that this game continues. It replaces one that is an autosave.
   * @param {string} [name] Makes this a slot.
   * @param {string} [source] Where the game came from, if `origin` does not say.
   */
  constructor(origin, name = "", source = "") {
    this.#origin = origin?.name ? undefined : origin;
    this.#name = name;
    this.#source = source || (origin?.name ? `From the save “${origin.name}”` : origin?.source);
  }

  /**
   * Gives the trouble in words, but only when it is new. The older save survives a failure.
   * @param {string} scenario @param {string} label @param {Uint8Array} bytes
   */
  write(scenario, label, bytes) {
    const [name, source] = [this.#name, this.#source];
    const about = JSON.stringify({ scenario, name, source, label, time: Date.now() });
    try {
      // Base64 needs no escapes, and looking for them would be most of the work.
      localStorage.setItem(this.#key, `${about.slice(0, -1)},"save":"${base64(bytes)}"}`);
      askToPersist();
      if (this.#origin) forget(this.#origin);
      this.#origin = undefined;
      this.#hasFailed = false;
      return undefined;
    } catch (error) {
      if (this.#hasFailed) return undefined;
      this.#hasFailed = true;
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return `The game was not saved: this browser's storage is ${isFull ? "full" : "blocked"}.`;
    }
  }
}
