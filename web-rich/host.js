// What the page asks of the browser, and what must keep working after the engine has stopped: the
// failure screen, and the keys played.

import { findSolverBy } from "../web/solver.js";
import { urlOf } from "./scenarios.js";

findSolverBy(urlOf);

/** The game so far, as a script in the short form. */
let script = "";

/** @param {string} text @param {boolean} isWhole Whether it replaces what was noted before. */
export function noteKeys(text, isWhole) {
  script = isWhole ? text : script + text;
}

/** @param {string} name @param {Uint8Array<ArrayBuffer> | string} content */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} text */
export function copy(text) {
  navigator.clipboard?.writeText(text).catch(() => {}); // The text is on screen to copy by hand.
}

/** Replaces the game with plain words about what went wrong. @param {string} what @param {string} detail */
export function fail(what, detail) {
  const screen = /** @type {HTMLElement} */ (document.getElementById("failure"));
  const [heading, details, button] = screen.querySelectorAll("h1, code, button");
  if (!screen.hidden) return; // The first failure is the cause; any others follow from it.
  heading.textContent = what;
  details.textContent = detail;
  button.toggleAttribute("hidden", script === "");
  button.addEventListener("click", () => download("dry-fork-keys.keys", script));
  document.getElementById("game")?.remove();
  screen.hidden = false;
  screen.focus();
}

/** @param {string} detail */
export const crash = (detail) =>
  fail("The game has hit a bug of its own, and has stopped.", detail);
