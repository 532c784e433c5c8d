// From a key on the keyboard to the game's tokens that it may stand for.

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
 * The tokens that a press may stand for, the likeliest first. The first to which the engine gives a
 * meaning is the one; failing that, the last. There are none if the press is the browser's.
 * @param {KeyboardEvent} event
 * @param {string} keySet "map" or "fight", which have bindings; "text" while typing; or "menu".
 * @returns {Key[]}
 */
export function tokensFor(event, keySet) {
  // Windows reports AltGr, which some keyboards need for `#`, as Ctrl with Alt.
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (isShortcut && !event.getModifierState("AltGraph")) return [];
  const bound = boundToken(keySet, nameOf(event), event.code);
  if (bound !== undefined) return bound === null ? [] : [bound];
  const typed = keySet === "text" ? event.key : letterOf(event);
  if (typed.length !== 1) return [NAMED[typed]].filter((token) => token !== undefined);

  // Caps Lock does not matter: where both cases mean something, Shift decides.
  const isCapital =
    event.shiftKey || (typed === typed.toUpperCase() && !event.getModifierState("CapsLock"));
  const cased = isCapital ? typed.toUpperCase() : typed.toLowerCase();
  // On some keyboards the digits need Shift.
  const digit = keySet === "text" ? undefined : event.code.match(/^Digit(\d)$/)?.[1];
  const tokens = [cased, digit, KEYPAD[event.code], typed];
  return tokens.flatMap((token) => token?.match(/^([ -~]|[A-Z]+)$/)?.[0] ?? []);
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
