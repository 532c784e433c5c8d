// The lines of one conversation, with a way to add each thing that one can do without knowing how it is written.

import { html, nothing } from "lit-html";
import { newItem, newMonster, newParagraph, newQuest } from "../forms/defaults.js";
import { selectOf, tellOfPicture } from "../forms/form.js";
import { roleOf } from "../forms/story.js";
import { askName, redrawNow } from "../ui/screen.js";
import { isSame } from "../values.js";
import { codeBox } from "./code-box.js";

/** @import { Creator } from "../forms/form.js" */
/** @import { Project } from "../project.js" */
/** @import { Studio } from "../studio.js" */
/** @import { Kind } from "../types.js" */
/** @import { CodeBox } from "./code-box.js" */

/** What is between these is selected once it has been added, to be typed over. */
const [OPEN, CLOSE] = ["‹", "›"];

/** @param {string} name */
const quoted = (name) => `"${name.replaceAll('"', '\\"')}"`;
/** @param {string} name */
const flag = (name) => `$${name.replace(/[^\p{L}\p{N}]+/gu, "_")}`;
/** @param {string} test */
const branches = (test) =>
  `<<if ${test}>>\n    ‹If so, this.›\n<<else>>\n    If not, this.\n<<endif>>`;

/** Each with what it is about, and its lines. A stage comes with its quest. @type {Record<string, { kind?: Kind, create?: Creator, lines: (name: string, quest: string) => string }>} */
const ADDITIONS = {
  "Give an item": { kind: "item", create: newItem, lines: (name) => `<<give ${quoted(name)}>>` },
  "Take an item": { kind: "item", lines: (name) => `<<take ${quoted(name)}>>` },
  "Give coins": { lines: () => "<<give coins=‹10›>>" },
  "Take coins": { lines: () => "<<pay ‹10›>>" },
  "Move a quest on": {
    kind: "stage",
    create: newQuest,
    lines: (stage, quest) => `<<quest ${quoted(quest)} ${quoted(stage)}>>`,
  },
  "Remember something": { lines: () => "<<set $‹it_has_happened› to true>>" },
  "If they carry an item": {
    kind: "item",
    create: newItem,
    lines: (name) => branches(`has(${quoted(name)})`),
  },
  "If a quest is at a stage": {
    kind: "stage",
    lines: (stage, quest) => branches(`quest(${quoted(quest)}) == ${quoted(stage)}`),
  },
  "If something is remembered": { kind: "flag", lines: (name) => branches(flag(name)) },
  "Only the first time": {
    lines: () =>
      "<<once>>\n    ‹The first time, this.›\n<<else>>\n    After that, this.\n<<endonce>>",
  },
  "An answer that needs an item": {
    kind: "item",
    create: newItem,
    lines: (name) => `-> ‹Here it is.› <<if has(${quoted(name)})>>`,
  },
  "Begin a fight": {
    kind: "monster",
    create: newMonster,
    lines: (name) => `<<fight ${quoted(name)} ‹1›>>`,
  },
  "Open a shop": { kind: "shop", lines: (name) => `<<shop ${quoted(name)}>>` },
  "Heal the party": { lines: () => "<<heal>>" },
  "Leave the map, and clear the way": { lines: () => '<<change to="sand">>' },
  "Go to another conversation": { kind: "node", lines: (name) => `<<jump ${name}>>` },
  "Win the game": {
    kind: "paragraph",
    create: newParagraph,
    lines: (name) => `<<win ${quoted(name)}>>`,
  },
  "Lose the game": {
    kind: "paragraph",
    create: newParagraph,
    lines: (name) => `<<lose ${quoted(name)}>>`,
  },
};

/** The addition that is being made, and what it is to be about. */
const adding = { what: "", which: "" };
const NEW = "new";

/** @param {Studio} studio @param {string} title @param {string} speaker */
export function talkEditor(studio, title, speaker) {
  const { project } = studio;
  const node = project.node(title);
  if (!node)
    return html`<p class="buttons left"><button @click=${() => studio.edit(`Add ${title}`, [...project.toFormat2, { converse: { title, lines: "Hello." } }])}>Write this conversation</button></p>`;
  const text = (project.text(node.file) ?? "").slice(node.from, node.to).replace(/\n$/, "");
  const write = (/** @type {string} */ lines) =>
    studio.edit(`Write ${title}`, [{ converse: { title, lines } }], { field: `node ${title}` });
  // A click into the lines may be what renames them, and the editor must outlast that.
  const place = project.names("node").findIndex((it) => isSame(it, title));
  return html`<div class="talk">
    ${codeBox(`${node.file} ${place}`, { studio, file: node.file, label: "What is said", text, start: node.from, write })}
    <div class="buttons left" role="group" aria-label="Add to the conversation">
      <button @click=${() => insert(`${speaker ? `${speaker}: ` : ""}‹Words.›`)}>Add a line</button>
      <button @click=${() => insert("-> ‹An answer.›")}>Add an answer</button>
      ${additions(studio)}
    </div>
    <p class="aside">Each addition goes under the line that the cursor is on. What is indented under an answer happens when it is chosen.</p>
  </div>`;
}

/** Each as its name and, for a stage, its quest. @param {Project} project @param {Kind} kind */
const subjectsOf = (project, kind) =>
  kind === "stage"
    ? project
        .mentions(kind)
        .filter((it) => it.defines)
        .map(({ name, within }) => [name, within ?? ""])
    : project.names(kind).map((name) => [name, ""]);

/** @param {Studio} studio */
function additions(studio) {
  const { kind, create, lines } = ADDITIONS[adding.what] ?? {};
  const subjects = (kind ? subjectsOf(studio.project, kind) : []).filter(
    ([name]) => kind !== "paragraph" || roleOf(studio, name) !== "opening",
  );
  const noun = kind === "stage" ? "quest" : kind === "paragraph" ? "ending" : kind;
  const options = [
    ...subjects.map(([name, quest], at) => [String(at), quest ? `${quest}: ${name}` : name]),
    ...(create ? [[NEW, `A new ${noun}…`]] : []),
  ];
  const which = options.some(([value]) => value === adding.which) ? adding.which : options[0]?.[0];
  async function add() {
    let [name, quest] = subjects[Number(which)] ?? [];
    if (create && which === NEW) {
      const asked = await askName(`A new ${noun}`, "");
      if (!asked) return;
      const [made, edit] = create(studio.project, asked);
      studio.edit(`Add ${made}`, [edit]);
      tellOfPicture(kind, made);
      [name, quest] = kind === "stage" ? ["begun", made] : [made, ""];
    }
    adding.what = "";
    insert(lines(name, quest));
  }
  return html`${selectOf([["", "Add something else…"], ...Object.keys(ADDITIONS)], adding.what, (what) => Object.assign(adding, { what, which: "" }), "Something else to add")}
    ${kind ? selectOf(options.length > 0 ? options : [["", `There is no ${noun} yet`]], which ?? "", (which) => Object.assign(adding, { which }), "Which one") : nothing}
    ${adding.what ? html`<button class="brass" ?disabled=${kind && options.length === 0} @click=${add}>Add it</button>` : nothing}`;
}

/** @param {string} line */
const depthOf = (line) => line.length - line.trimStart().length;

/** Puts some lines under that of the cursor, indented as their place needs. @param {string} lines */
async function insert(lines) {
  redrawNow();
  const box = /** @type {CodeBox | null} */ (document.querySelector(".talk code-box"));
  const view = (await box?.ready)?.view;
  if (!view) return;
  const { doc, selection } = view.state;
  let line = doc.lineAt(selection.main.head);
  let depth = depthOf(line.text) + (/^\s*(->|<<(if|else|elseif|once)\b)/.test(line.text) ? 4 : 0);
  // A second answer stands beside the first, after all that is under that.
  const answer = lines.startsWith("->") && enclosingAnswer(doc, line.number);
  if (answer) {
    depth = depthOf(answer.text);
    while (line.number < doc.lines && depthOf(doc.line(line.number + 1).text) > depth)
      line = doc.line(line.number + 1);
  }
  const isBlank = line.text.trim() === "";
  const marked = (isBlank ? "" : "\n") + lines.replace(/^/gm, " ".repeat(depth));
  const [from, text] = [isBlank ? line.from : line.to, marked.replace(OPEN, "").replace(CLOSE, "")];
  const [anchor, head] = marked.includes(OPEN)
    ? [marked.indexOf(OPEN), marked.indexOf(CLOSE) - 1]
    : [text.length, text.length];
  view.dispatch({
    changes: { from, to: line.to, insert: text },
    selection: { anchor: from + anchor, head: from + head },
    scrollIntoView: true,
  });
  view.focus();
}

/** The answer that a line is, or is just under. @param {import("@codemirror/state").Text} doc @param {number} number */
function enclosingAnswer(doc, number) {
  const own = doc.line(number);
  if (/^\s*->/.test(own.text)) return own;
  let above = number;
  while (above > 1 && depthOf(doc.line(above).text) >= depthOf(own.text)) above--;
  return /^\s*->/.test(doc.line(above).text) && depthOf(doc.line(above).text) < depthOf(own.text)
    ? doc.line(above)
    : undefined;
}
