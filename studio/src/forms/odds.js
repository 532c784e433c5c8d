// How a fight goes when it is played many times.

import { html } from "lit-html";

/** @import { Studio } from "../studio.js" */
/** @import { Bouts, Cell } from "../types.js" */

/** @param {string} label @param {Bouts} bouts */
function line(label, { won, fought, rounds }) {
  const share = Math.round((100 * won) / fought);
  return html`<label class="odds-line"><span>${label}</span><meter min="0" max="100" low="50" high="85" optimum="100" value=${share}></meter>
    <span><b>${share}%</b> won, in ${(rounds / fought).toFixed(1)} rounds</span></label>`;
}

/** @param {Studio} studio @param {string} file @param {Cell[]} cells @param {string} heading */
export function oddsOf({ build }, file, cells, heading = "Odds") {
  const { odds, isPending } = build.oddsAt(file, cells);
  const waiting =
    build.compiled.isSound || !build.isCompiled
      ? "Playing it out…"
      : "They will show once the game's mistakes are mended.";
  return html`<section class="odds ${isPending ? "pending" : ""}" aria-label=${heading} aria-busy=${isPending}>
    <h3>${heading}</h3>
    ${odds ? odds.map(({ auto, planner }) => [line("On Auto", auto), line("Played well", planner)]) : html`<p>${waiting}</p>`}
    <p class="aside">For the party that a careful player brings here, rested.</p>
  </section>`;
}
