// What must keep working after the engine has stopped: the failure screen, and the keys played.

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

/**
 * Reads the file that was chosen, unless it is larger than `limit`.
 * @param {HTMLInputElement} input @param {number} limit
 * @param {(name: string, bytes: Uint8Array) => void} then
 */
export async function readChosenFile(input, limit, then) {
  const file = input.files?.[0];
  if (!file) return;
  // One byte too many is enough for the engine to refuse it, in its own words.
  const bytes = await file.slice(0, limit + 1).arrayBuffer();
  input.value = "";
  then(file.name, new Uint8Array(bytes));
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
