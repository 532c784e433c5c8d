// A short guide, which leads a newcomer through their first changes and then goes away.

import { html, nothing } from "lit-html";
import { iconButton } from "../ui/icons.js";
import { forPointer } from "../ui/pointer.js";
import { redraw } from "../ui/screen.js";

/** @import { Studio } from "../studio.js" */

const SEEN = "dryfork-studio guide";

/** Each with what shows that it has been done. @type {[string, (studio: Studio) => boolean][]} */
const STEPS = [
  [
    "Pick a ground from the palette, and drag over the map to paint with it.",
    ({ project }) => project.steps.undo === "Paint",
  ],
  [
    "Now open Things in the palette, pick Person, and click an empty cell.",
    ({ project }) => project.steps.undo === "Place person",
  ],
  [
    "Give them something to say, and then press Play and walk into them.",
    ({ player }) => player.isOpen,
  ],
  [
    "The game follows each change. The bar below says whether it can be won. Export shares it.",
    // It stays until it is closed, so that the page does not move under a finger.
    () => false,
  ],
];

let step = hasSeen() ? STEPS.length : 0;

function hasSeen() {
  try {
    return localStorage.getItem(SEEN) !== null;
  } catch {
    return false;
  }
}

function close() {
  step = STEPS.length;
  redraw();
  try {
    localStorage.setItem(SEEN, "1");
  } catch {
    // With storage blocked, it is shown again next time.
  }
}

/** @param {Studio} studio */
export function guide(studio) {
  if (step === STEPS.length) return nothing;
  // An author who has gone ahead is not called back.
  step = Math.max(step, STEPS.findLastIndex(([, isDone]) => isDone(studio)) + 1);
  return html`<aside class="strip guide" aria-label="Guide"><b>${step + 1} of ${STEPS.length}</b>
    <span role="status">${forPointer(STEPS[step][0])}</span>${iconButton("close", "Close the guide", close)}</aside>`;
}
