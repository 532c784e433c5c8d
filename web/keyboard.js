// From a key on the keyboard to one of the game's tokens, given the tokens that mean something now.

import { boundToken } from "./bindings.js";

/** @import { Key } from "../assets-generated/driver/dryfork.js" */

/** @type {Record<string, Key | undefined>} */
const NAMED = {
  ArrowUp: "UP",
  ArrowDown: "DOWN",
  ArrowLeft: "LEFT",
  ArrowRight: "RIGHT",
  Escape: "ESC",
  Enter: "ENTER",
  Backspace: "ERASE",
};

/** @type {Record<string, Key | undefined>} */
const KEYPAD = { Numpad8: "UP", Numpad2: "DOWN", Numpad4: "LEFT", Numpad6: "RIGHT" };

/** The letter for each word. It is free in every mode that offers the word. */
export const WORD_LETTERS = { GIVE: "G", DROP: "P", UNEQUIP: "N", RELOAD: "R", ORDER: "O" };

/**
 * What a press types. Where the layout has no Latin letter on a key, it is the letter of its place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code, shiftKey }) {
  if (/^[a-z?#]$/i.test(key)) return key;
  // Russian has № there.
  if (code === "Digit3" && shiftKey && key > "~") return "#";
  const letter = code.match(/^Key([A-Z])$/)?.[1];
  const isControl = /^[A-Z][A-Za-z]+$/.test(key) && key !== "Dead" && key !== "Process";
  if (!letter || isControl) return key;
  return shiftKey ? letter : letter.toLowerCase();
}

/** A key's name in a binding, such as "W", "," or "Home". @param {KeyboardEvent} event */
export function nameOf(event) {
  const letter = letterOf(event);
  return letter.length === 1 ? letter.toUpperCase() : letter;
}

/**
 * The token for a key press, or nothing if the press is the browser's.
 * @param {KeyboardEvent} event
 * @param {Key[]} reserved The tokens that mean something now.
 * @param {string} context "map" or "fight", which have bindings; "text" while typing; or "menu".
 * @returns {Key | undefined}
 */
export function tokenFor(event, reserved, context) {
  // Windows reports AltGr, which some keyboards need for `#`, as Ctrl with Alt.
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (isShortcut && !event.getModifierState("AltGraph")) return undefined;
  const bound = boundToken(context, nameOf(event), event.code);
  if (bound !== undefined) return bound ?? undefined;
  const typed = context === "text" ? event.key : letterOf(event);
  if (typed.length !== 1) return NAMED[typed];

  // Caps Lock does not matter: where both cases mean something, Shift decides.
  const [lower, upper] = [typed.toLowerCase(), typed.toUpperCase()];
  const words = Object.entries(WORD_LETTERS).filter(([, letter]) => letter === upper);
  const isCapital = event.shiftKey || (typed === upper && !event.getModifierState("CapsLock"));
  const meanings = [
    ...(isCapital ? [upper, lower] : [lower, upper]),
    ...words.map(([word]) => word),
    // On some keyboards the digits need Shift.
    event.code.replace(/^Digit/, ""),
    KEYPAD[event.code] ?? "",
  ];
  return meanings.find((key) => reserved.includes(key)) ?? typed.match(/[ -~]/)?.[0];
}

/** Whether a focused control needs this key for itself. @param {KeyboardEvent} event */
export function belongsToControl({ target, key }) {
  if (target instanceof HTMLInputElement) {
    if (target.type === "range") return /^(Arrow|Page|Home|End)/.test(key);
    return key !== "Enter" && key !== "Escape";
  }
  const isPressable = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
  return isPressable && (key === "Enter" || key === " ");
}
