// Offering the names that fit where the cursor is.

import { words } from "../engine.js";
import { tileNames } from "../map/model.js";
import { isYarn } from "../values.js";

/** @import { CompletionContext, CompletionResult } from "@codemirror/autocomplete" */
/** @import { Project } from "../project.js" */
/** @import { Kind } from "../types.js" */

/** The commands and the tests of a conversation that are not called as their fields are. @type {Record<string, Kind>} */
const OF_CONVERSATIONS = {
  give: "item",
  has: "item",
  with: "person",
  in_map: "map",
  roll: "skill",
};
const TILE_FIELDS = ["tile", "border", "opens_to", "stands_on", "like", "on"];
const BLOCKS = ["if", "elseif", "else", "endif", "once", "endonce"];
const MOODS = ["calm", "happy", "sad", "angry", "afraid"];

/** @param {Project} project @param {string} field */
function namesFor(project, field) {
  const kind = Object.hasOwn(OF_CONVERSATIONS, field)
    ? OF_CONVERSATIONS[field]
    : words.fields.find(([, all]) => all.includes(field))?.[0];
  return [
    ...(kind ? project.names(kind) : []),
    ...(TILE_FIELDS.includes(field) || field === "to" ? tileNames(project) : []),
  ];
}

/** Gives what has been typed of a name, and the names. @param {Project} project @param {string} line Up to the cursor. @returns {[string, string[]] | undefined} */
function inQuotes(project, line) {
  const parts = line.split('"');
  if (parts.length % 2 === 1) return undefined;
  const quest = line.match(/quest(?: = | |\()"([^"]*)"(?: |\) [=!]= |, stage = )"[^"]*$/)?.[1];
  const field =
    parts
      .filter((_, at) => at % 2 === 0)
      .join("")
      .match(/[a-z_]+(?=[^a-z_]*$)/)?.[0] ?? "";
  return [parts.at(-1) ?? "", quest ? project.names("stage", quest) : namesFor(project, field)];
}

/** The same. @param {Project} project @param {string} line @param {boolean} isAsked @returns {[string, string[]] | undefined} */
function inConversation(project, line, isAsked) {
  /** @type {[RegExp, () => string[]][]} */
  const places = [
    [/<<(\w*)$/, () => [...words.commands.map(([name]) => name), ...BLOCKS]],
    [/<<(?:jump|detour) ([^>]*)$/, () => project.names("node")],
    [
      /\$(\w*)$/,
      () =>
        [...project.names("flag"), ...project.names("counter")].map((name) =>
          name.replaceAll(" ", "_"),
        ),
    ],
    [/ #(\w*)$/, () => MOODS],
    [
      /^\s*([\p{L} ]*)$/u,
      () =>
        isAsked
          ? [...project.names("person"), ...project.names("cell"), "Leader"].map(
              (name) => `${name}: `,
            )
          : [],
    ],
  ];
  const [pattern, names] = places.find(([own]) => own.test(line)) ?? [];
  if (pattern && names) return [line.match(pattern)?.[1] ?? "", names()];
  return /<<[^>]*$/.test(line) ? inQuotes(project, line.slice(line.lastIndexOf("<<"))) : undefined;
}

/** @param {Project} project @param {string} file @returns {(context: CompletionContext) => CompletionResult | null} */
export const completer =
  (project, file) =>
  ({ state, pos, explicit }) => {
    const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
    const [typed, names] = (isYarn(file)
      ? inConversation(project, line, explicit)
      : inQuotes(project, line)) ?? ["", []];
    return names.length === 0
      ? null
      : { from: pos - typed.length, options: [...new Set(names)].map((label) => ({ label })) };
  };
