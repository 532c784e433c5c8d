// A real text field for a name or a password, so that phone keyboards and pasting work.

import { byId, notify } from "./dom.js";

/** @import { Key } from "../assets-generated/driver/dryfork.js" */

const field = /** @type {HTMLInputElement} */ (byId("name-field"));

/** @param {string | null} name What has been typed, or null to put the field away. */
export function showNameField(name) {
  const wasHidden = field.hidden;
  field.hidden = name === null;
  field.value = name ?? "";
  if (field.hidden) field.blur();
  else if (wasHidden) field.focus();
}

/** Turns each edit into keys. @param {() => string} typed @param {(key: Key) => void} send */
export function watchNameField(typed, send) {
  field.addEventListener("compositionend", catchUp);
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) catchUp();
  });

  function catchUp() {
    const wanted = field.value;
    while (!wanted.startsWith(typed())) send("ERASE");
    let leftOut = "";
    for (const letter of wanted.slice(typed().length)) {
      const before = typed();
      if (/[ -~]/.test(letter)) send(letter);
      if (typed() === before) leftOut += letter;
    }
    field.value = typed();
    if (leftOut) notify(`Left out "${leftOut}": there is little room, and none for accents.`);
  }
}
