// The results page: it shows the published export, or one from the reader's own disk.

import { byId, element, messageOf } from "../web/dom.js";
import { cohortSection, outcomesInWords } from "./cohort.js";

/** @import { Cohort, Outcomes } from "./cohort.js" */
/** @typedef {{ format: string, engine: string, method: string | null, outcomes: Outcomes, packs?: Record<string, string>, cohorts: Cohort[] }} Matrix */

const FORMAT = "model-harness-matrix-v1";
const PUBLISHED = "published.json";
const LARGEST_MIB = 256;

let hasOwnFile = false;

/** @param {string} text @param {boolean} isBad */
function tell(text, isBad = false) {
  Object.assign(byId("status"), { textContent: text, className: isBad ? "warning" : "" });
}

/** What is on the page stays there if the file cannot be shown. @param {Blob} file @param {string} name */
async function show(file, name) {
  try {
    if (file.size > LARGEST_MIB << 20) {
      throw new Error(`it is past the limit of ${LARGEST_MIB} MiB. Export it with --no-replays`);
    }
    const matrix = /** @type {Matrix | null} */ (JSON.parse(await file.text()));
    if (matrix?.format !== FORMAT) throw new Error(`it is not a ${FORMAT} file`);
    const method = element("p", {}, matrix.method ? `Method: ${matrix.method}` : "");
    const summary = `${name}, from engine ${matrix.engine}: ${outcomesInWords(matrix.outcomes)}.`;
    const sections = matrix.cohorts.map((cohort) => cohortSection(cohort, matrix.packs ?? {}));
    byId("matrix").replaceChildren(method, ...sections);
    tell(summary);
  } catch (error) {
    tell(`${name} cannot be shown: ${reasonFor(error)}.`, true);
  }
}

/** @param {unknown} error */
function reasonFor(error) {
  if (error instanceof TypeError) return "a part of it is missing";
  if (error instanceof SyntaxError) {
    return "it is not JSON, or is cut short. Open a file that dryfork-arena export wrote";
  }
  return messageOf(error);
}

/** @param {File | undefined} file */
function showOwn(file) {
  if (!file) return;
  hasOwnFile = true;
  show(file, file.name);
}

const picker = /** @type {HTMLInputElement} */ (byId("file"));
byId("choose").addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  showOwn(picker.files?.[0]);
  picker.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  showOwn(event.dataTransfer?.files[0]);
});

const response = await fetch(PUBLISHED).catch(() => undefined);
const published = response?.ok ? await response.blob() : undefined;
if (published && !hasOwnFile) show(published, "The published run");
else if (!hasOwnFile) tell("No results are published here. Open an export to see one of your own.");
