// The keys that a player has chosen for the commands of the map and of a fight. Both pages obey them.

/** @import { Key } from "../assets-generated/driver/dryfork.js" */
/** @typedef {{ id: string, context: "map" | "fight", token: Key, label: string }} Binding */

const STORAGE_KEY = "dryfork-keys";
const VERSION = 1;

/** @param {Binding["context"]} context @param {Record<string, string>} labels @returns {Binding[]} */
const commands = (context, labels) =>
  Object.entries(labels).map(([token, label]) => ({
    id: `${context} ${token}`,
    context,
    token,
    label,
  }));

/** Every command that can be bound. Its token is also its usual key. */
const COMMANDS = [
  ...commands("map", {
    UP: "Walk north",
    LEFT: "Walk west",
    DOWN: "Walk south",
    RIGHT: "Walk east",
    P: "Follow the needle",
    C: "Character sheet",
    U: "Treat someone",
    R: "Rest an hour",
    L: "Look",
    T: "Talk",
    S: "Quick save",
    O: "Load the quick save",
    E: "Ready the guns",
    J: "Journal",
    K: "Quests",
    F: "Use or read an item",
    Z: "Choose a perk",
    X: "Difficulty",
    M: "Map",
    B: "Messages",
    I: "Say what is near",
    N: "A hint",
    H: "Rewind",
    G: "Saves",
    V: "Text frame",
  }),
  ...commands("fight", {
    A: "Orders for everyone",
    F: "Attack",
    M: "Close in, or change rank",
    I: "Interrupt",
    P: "Pin down",
    C: "Take cover",
    G: "Guard someone",
    Z: "Auto until someone is hurt",
    R: "Reload",
    J: "Clear a jam",
    U: "Treat someone",
    W: "Wait",
    X: "Flee",
  }),
];

/** These name keys by their place, so that the four stay together on any layout. @type {Record<string, Record<string, string>>} */
const PRESETS = {
  arrows: {},
  wasd: {
    "map UP": "KeyW",
    "map LEFT": "KeyA",
    "map DOWN": "KeyS",
    "map RIGHT": "KeyD",
    "map S": "KeyQ",
  },
};

/** Menus, members, help and the browser need these, and the arrows always walk. */
const KEPT_FREE =
  /^([1-7? ]|Enter|Escape|Tab|Backspace|Arrow.*|F\d+|Shift|Control|Alt.*|Meta|.*Lock|Dead|Unidentified)$/;

/** For each command that has been changed, a key's name or its place. @type {Record<string, string>} */
let chosen = load();

function load() {
  try {
    const { keys } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "");
    const own = COMMANDS.filter(({ id }) => typeof keys[id] === "string");
    return Object.fromEntries(own.map(({ id }) => [id, keys[id]]));
  } catch {
    return {};
  }
}

/** @param {Record<string, string>} keys */
function choose(keys) {
  chosen = keys;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, keys }));
  } catch {
    // They still hold for this visit.
  }
}

/** What is printed on a command's key. @param {Binding} command */
const keyOf = ({ id, token }) => chosen[id]?.replace(/^Key/, "") ?? token;

export const bindings = () => COMMANDS.map((command) => ({ ...command, key: keyOf(command) }));

/** The key that gives a token. @param {string} context @param {Key} token */
export const keyFor = (context, token) =>
  keyOf(/** @type {Binding} */ ({ id: `${context} ${token}`, token }));

/** @param {string} name "arrows" or "wasd". */
export const usePreset = (name) => choose({ ...PRESETS[name] });

/** @param {string} name */
export const isPreset = (name) => COMMANDS.every(({ id }) => chosen[id] === PRESETS[name][id]);

/**
 * Gives a command a key, unless that one must stay free. A command that had it gets another.
 * @param {number} index Its place in `bindings()`. @param {string} name From `nameOf`.
 */
export function bind(index, name) {
  const command = COMMANDS[index];
  const isOwnArrow = name.toUpperCase() === `ARROW${command.token}`;
  if (KEPT_FREE.test(name) && !isOwnArrow) return false;
  const others = COMMANDS.filter((other) => other !== command && other.context === command.context);
  const displaced = others.find((other) => keyOf(other) === name);
  const isFree = (/** @type {string} */ key) => key !== name && !others.map(keyOf).includes(key);
  const spare = [keyOf(command), ..."QZXKYPWADSOTLFCUREJMBINHGV"].find(
    (key) => key.length === 1 && isFree(key),
  );
  const keys = { ...chosen, [command.id]: isOwnArrow ? command.token : name };
  if (displaced && spare) keys[displaced.id] = spare;
  choose(Object.fromEntries(Object.entries(keys).filter(([id, key]) => !id.endsWith(` ${key}`))));
  return true;
}

/**
 * The token that a key is bound to; null if its command has moved to another key; or else nothing.
 * @param {string} context @param {string} name From `nameOf`. @param {string} code Its place.
 */
export function boundToken(context, name, code) {
  const changed = COMMANDS.filter((command) => command.context === context && chosen[command.id]);
  const bound = [code, name].flatMap((key) => changed.filter(({ id }) => chosen[id] === key));
  return bound[0]?.token ?? (changed.some(({ token }) => token === name) ? null : undefined);
}
