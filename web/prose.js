// The scenario's prose, and the faces of those who speak it.

import { element } from "./dom.js";
import { bitmap, showAt } from "./pixels.js";

/** @import { Passage, Prose } from "../assets-generated/driver/dryfork.js" */

/** @param {Prose} runs */
export const emphasised = (runs) =>
  runs.map((run, index) => (index % 2 ? element("em", {}, run) : run));

/** @param {Passage} passage */
export function passageOf({ prose, speaker, face }) {
  const runs = emphasised(prose.map((run) => run.replaceAll("\n", "\n\n")));
  const words = element("p", { className: "prose" }, ...runs);
  if (speaker) words.prepend(element("b", {}, `${speaker}: `));
  if (!face) return words;
  const portrait = bitmap(face);
  showAt(portrait, Math.round(1.5 * devicePixelRatio));
  return element("div", { className: "speech" }, portrait, words);
}
