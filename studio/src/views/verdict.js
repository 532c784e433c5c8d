// The verdict, which is always in view: the problems, whether the game can be won, and its dead ends.

import { html, nothing } from "lit-html";
import { icon } from "../ui/icons.js";
import { attempt, redraw } from "../ui/screen.js";
import { capitalised, counted } from "../values.js";
import { placeName } from "./navigation.js";
import { problemLine, showProblem } from "./problems.js";

/** @import { Build } from "../build.js" */
/** @import { Studio } from "../studio.js" */
/** @import { DeadEnd, Problem } from "../types.js" */

const HEADLINES = {
  winnable: "Can be won",
  unwinnable: "Cannot be won",
  unknown: "Not known to be winnable",
};

let isOpen = false;

/** @param {Build} build @returns {[tone: string, headline: string, ...more: string[]]} */
function inShort({ compiled, judged, problems }) {
  const count = (/** @type {string} */ severity) =>
    problems.filter((it) => it.severity === severity && it.code !== "dead_end").length;
  if (compiled.files && !compiled.isSound) return ["bad", counted(count("error"), "mistake")];
  if (!judged) return ["", "Not yet judged"];
  const { verdict, deadEnds, isComplete } = judged;
  const ends =
    deadEnds.length > 0
      ? counted(deadEnds.length, "dead end")
      : isComplete
        ? "no dead ends"
        : "no dead end found";
  const tone =
    verdict === "unwinnable"
      ? "bad"
      : verdict === "winnable" && deadEnds.length === 0
        ? "good"
        : "warn";
  return [
    tone,
    HEADLINES[verdict],
    ...(verdict === "unwinnable" ? [] : [ends]),
    ...(count("warning") ? [counted(count("warning"), "warning")] : []),
  ];
}

/** @param {Studio} studio */
export function verdictBar(studio) {
  const { build } = studio;
  const [tone, headline, ...more] = inShort(build);
  const deadEnds = (build.compiled.isSound && build.judged?.deadEnds) || [];
  const [marks, problems] = [true, false].map((isEnd) =>
    build.problems.filter((it) => (it.code === "dead_end") === isEnd),
  );
  const first = problems[0]?.severity === "error" ? problems[0] : (marks[0] ?? problems[0]);
  const toggle = () => {
    isOpen = !isOpen;
    redraw();
  };
  return html`<section id="verdict" class=${tone} aria-label="Verdict" data-pending=${build.isPending} data-compiled=${build.isCompiled}>
    <p class="spoken" role="status">${[headline, ...more].join(", ")}</p>
    <button class="summary" aria-expanded=${isOpen} @click=${toggle}>
      ${icon(tone === "good" ? "good" : "bad")}
      <span><b>${headline}</b>${more.map((part) => ` · ${part}`)}</span>
      ${build.isPending ? html`<i>checking…</i>` : nothing}
      <span class="first">${first && !isOpen ? capitalised(first.message) : ""}</span>${icon("up")}
    </button>
    ${
      isOpen
        ? html`<div class="findings slip scrolls ${build.isPending ? "pending" : ""}" tabindex="0" role="group" aria-label="Findings">
          <p>${build.compiled.isSound ? build.judged?.summary : "Until its mistakes are mended, the game plays as it last did."}</p>
          <ul class="problems">
            ${deadEnds.map((deadEnd, at) => deadEndLine(studio, deadEnd, marks[at]))}${problems.map((problem) => problemLine(studio, problem, true))}
          </ul></div>`
        : nothing
    }
  </section>`;
}

/** @param {Studio} studio @param {DeadEnd} deadEnd @param {Problem | undefined} mark The warning that has its place. */
function deadEndLine(studio, deadEnd, mark) {
  const where =
    mark?.file && placeName(studio, mark.file, mark.place?.path ?? [], mark.place?.from);
  return html`<li class="warning">
    <button class="dead-end" ?disabled=${studio.build.isPending} @click=${() => attempt(() => studio.player.watch(deadEnd))}>
      ${icon("play")}<span><b>A dead end: ${deadEnd.why}.</b> The game goes on, and can no longer be won. Watch the ${counted(deadEnd.keys.length, "key")} that lead there.</span>
    </button>
    ${mark && where ? html`<button class="link" @click=${() => showProblem(studio, mark)}>${capitalised(where)}</button>` : nothing}
  </li>`;
}
