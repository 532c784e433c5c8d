// From a key on the keyboard to one of the game's tokens, given the tokens that are valid now.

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
 * The token for a key press, or nothing if the press is the browser's.
 * @param {KeyboardEvent} event @param {Key[]} valid @returns {Key | undefined}
 */
export function tokenFor(event, valid) {
  // Windows reports AltGr, which some keyboards need for `#`, as Ctrl with Alt.
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (isShortcut && !event.getModifierState("AltGraph")) return undefined;
  if (event.key.length !== 1) return NAMED[event.key];

  // Caps Lock does not matter: where both cases are valid, Shift decides.
  const [lower, upper] = [event.key.toLowerCase(), event.key.toUpperCase()];
  const words = Object.entries(WORD_LETTERS).filter(([, letter]) => letter === upper);
  const isCapital = event.shiftKey || (event.key === upper && !event.getModifierState("CapsLock"));
  const meanings = [
    ...(isCapital ? [upper, lower] : [lower, upper]),
    ...words.map(([word]) => word),
    // On some keyboards the digits need Shift.
    event.code.replace(/^Digit/, ""),
    KEYPAD[event.code] ?? "",
  ];
  return meanings.find((key) => valid.includes(key)) ?? event.key.match(/[ -~]/)?.[0];
}

/** Whether a focused control needs this key for itself. @param {KeyboardEvent} event */
export function belongsToControl({ target, key }) {
  if (target instanceof HTMLInputElement) {
    return target.type === "range" || (key !== "Enter" && key !== "Escape");
  }
  const isPressable = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
  return isPressable && (key === "Enter" || key === " ");
}
