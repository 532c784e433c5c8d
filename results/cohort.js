// One cohort: its conditions, its matrix, its rows and its reference runs.
// spec/model-harness-matrix-v1.schema.json describes every field.

import { table } from "../viewer/parts.js";
import { button, element } from "../web/dom.js";
import { gameControl } from "./game.js";
import { watch } from "./replay.js";

/**
 * @import { Source } from "./game.js"
 * @import { Replay } from "./replay.js"
 * @typedef {Record<string, number>} Outcomes
 * @typedef {Record<string, { mean: number, interval: number[] | null } | null>} Dimensions
 * @typedef {{ name: string, revision: string | number }} Named
 * @typedef {{ repetition: number, seed: number, outcome: string, turn: number, detail: string, replay: Replay | null }} Row
 * @typedef {{ provider: Named, model: Named, label: string, hold_to_keys?: string, harness: Named, outcomes: Outcomes,
 *   dimensions: Dimensions, rank: number | null, rows: Row[] }} Cell
 * @typedef {{ player: string, outcomes: Outcomes, dimensions: Dimensions, replay: Replay | null }} Reference
 * @typedef {{ fingerprint: string, task: { id: string, version: number, level: string, objective: string },
 *   scenario: { id: string, digest: string }, seeds: number[], contracts: Record<string, string>,
 *   budgets: Record<string, number>, ranking: string, cells: Cell[], references: Reference[] }} Cohort
 */

const SHARES = { pass_rate: "Passed", progress: "Progress", survival: "Survival" };
const AMOUNTS = {
  fights_won: "Fights won",
  money: "Money",
  exploration: "Cells walked",
  wasted_actions: "Wasted actions",
};
const COSTS = { input_tokens: "Tokens in", output_tokens: "Tokens out", seconds: "Seconds" };

/** The budget that limits a figure. @type {Record<string, string>} */
const BUDGET_OF = {
  wasted_actions: "actions",
  output_tokens: "output_tokens",
  seconds: "wall_seconds",
};

/** @param {string} name */
const spaced = (name) => name.replaceAll("_", " ");

/** @param {Outcomes} outcomes */
export const outcomesInWords = (outcomes) =>
  Object.entries(outcomes)
    .map(([name, count]) => `${count} ${spaced(name)}`)
    .join(", ");

/** @param {string} text @param {string} under */
const twoLines = (text, under) => element("span", {}, text, element("small", {}, under));

/** @param {Dimensions} dimensions @param {Record<string, string>} columns @param {Cohort["budgets"]} budgets */
function figures(dimensions, columns, budgets) {
  return Object.keys(columns).map((name) => {
    const estimate = dimensions[name];
    const style = name in SHARES ? "percent" : "decimal";
    const digits = style === "percent" || (estimate?.mean ?? 0) >= 100 ? 0 : 1;
    const { format } = new Intl.NumberFormat("en", { style, maximumFractionDigits: digits });
    if (!estimate) return "none";
    // Student's interval knows nothing of budgets, and from few rows it can reach past one.
    const most = Math.max(estimate.mean, budgets[BUDGET_OF[name]] ?? Number.POSITIVE_INFINITY);
    const ends = estimate.interval?.map((end) => format(Math.min(end, most)));
    return twoLines(format(estimate.mean), ends?.join("–") ?? "");
  });
}

/** @param {Replay | null} replay @param {string} title */
function watchButton(replay, title) {
  if (!replay) return "";
  const made = button("Watch", () => watch(replay, title));
  made.ariaLabel = `Watch ${title}`;
  return made;
}

/** @param {string} summary @param {() => Node} make It is called when first opened. */
function folded(summary, make) {
  const made = element("details", {}, element("summary", {}, summary));
  made.addEventListener("toggle", () => made.append(make()), { once: true });
  return made;
}

/** @param {Cohort} cohort */
function conditions({ fingerprint, scenario, seeds, contracts, budgets }) {
  const own = {
    fingerprint,
    scenario: `${scenario.id} ${scenario.digest}`,
    seeds: seeds.join(", "),
  };
  const all = Object.entries({ ...own, ...contracts, ...budgets });
  const rows = all.map(([name, value]) => [spaced(name), `${value}`]);
  return table(["Condition", "Value"], rows);
}

/** @param {Cohort} cohort */
function matrix({ cells, budgets }) {
  const columns = { ...SHARES, ...AMOUNTS, ...COSTS };
  const isRanked = cells.some(({ rank }) => rank !== null);
  const rows = cells.map(({ label, harness, hold_to_keys, dimensions, rank }) => [
    twoLines(label, harness.name + (hold_to_keys ? ", replies held to the valid keys" : "")),
    ...figures(dimensions, columns, budgets),
    ...(isRanked ? [`${rank ?? "none"}`] : []),
  ]);
  return table(
    ["Model and harness", ...Object.values(columns), ...(isRanked ? ["Rank"] : [])],
    rows,
  );
}

/** @param {Cell} cell @param {Source} source */
function repetitions({ provider, model, label, harness, outcomes, rows }, source) {
  const name = `${label} with ${harness.name}`;
  /** @param {Row} row */
  const line = ({ repetition, seed, outcome, turn, detail, replay }) => [
    ...[repetition, seed, spaced(outcome), turn, detail].map(String),
    watchButton(replay, `${name}, repetition ${repetition}`),
    gameControl(replay?.game, source, `${name}, repetition ${repetition}`),
  ];
  const revisions = [provider, model, harness].map(
    (one) => `${one.name}, revision ${one.revision}`,
  );
  const headings = ["Repetition", "Seed", "Outcome", "Turn", "Why", "Frames", "Game"];
  const about = element("p", { className: "facts" }, revisions.join(" · "));
  return folded(`${name}: ${outcomesInWords(outcomes)}`, () =>
    element("div", {}, table(headings, rows.map(line)), about),
  );
}

/** @param {Cohort} cohort @param {Source} source */
function references({ references: all, budgets }, source) {
  const columns = { ...SHARES, ...AMOUNTS };
  const rows = all.map(({ player, dimensions, replay }) => [
    spaced(player),
    ...figures(dimensions, columns, budgets),
    watchButton(replay, `Reference run: ${spaced(player)}`),
    gameControl(replay?.game, source, spaced(player)),
  ]);
  return table(["Player", ...Object.values(columns), "Frames", "Game"], rows);
}

/** @param {Cohort} cohort @param {Source["packs"]} packs */
export function cohortSection(cohort, packs) {
  const source = { id: cohort.scenario.id, packs };
  const { task, fingerprint, cells } = cohort;
  return element(
    "section",
    { className: "cohort" },
    element("h2", {}, `${task.id}, version ${task.version} (${task.level})`),
    element("p", {}, task.objective),
    folded(`Cohort ${fingerprint.slice(0, 12)}: its conditions`, () => conditions(cohort)),
    element("h3", {}, "The matrix"),
    matrix(cohort),
    element("p", { className: "facts" }, cohort.ranking),
    ...cells.map((cell) => repetitions(cell, source)),
    element("h3", {}, "Reference runs, which are no model's"),
    references(cohort, source),
  );
}
