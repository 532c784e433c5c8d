// CodeMirror. This is a bundle of its own, which is fetched when text is first shown, so it must
// import nothing of the studio's that has state.

import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, indentLess, indentMore } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { isYarn } from "../values.js";
import { languageOf } from "./languages.js";

/** @import { CompletionSource } from "@codemirror/autocomplete" */
/** @import { Diagnostic } from "@codemirror/lint" */

/** Marks a change that has come from the project. */
const fromProject = Annotation.define();

/** Tab is left to the page, so that the keyboard is never caught in here. */
const INDENTING = [
  { key: "Mod-]", run: indentMore },
  { key: "Mod-[", run: indentLess },
];

export class TextEditor {
  #underlined = "";

  /** @param {{ parent: Element, file: string, label: string, text: string, isWhole: boolean, complete: CompletionSource, write: (text: string) => unknown }} options */
  constructor({ parent, file, label, text, isWhole, complete, write }) {
    const extensions = [
      languageOf(file),
      isWhole ? lineNumbers() : [],
      isYarn(file) ? EditorView.lineWrapping : [],
      indentUnit.of(isYarn(file) ? "    " : "  "),
      autocompletion({ override: [complete], icons: false }),
      keymap.of([...INDENTING, ...defaultKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((it) => it.annotation(fromProject)))
          write(state.doc.toString());
      }),
    ];
    this.view = new EditorView({
      doc: text,
      selection: { anchor: isWhole ? 0 : text.length },
      extensions,
      parent,
    });
  }

  /** Changes only what differs, so that the cursor keeps its place. @param {string} text */
  show(text) {
    const old = this.view.state.doc.toString();
    if (old === text) return;
    let [from, kept] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    this.view.dispatch({ changes, annotations: fromProject.of(true) });
  }

  /** @param {Diagnostic[]} diagnostics */
  underline(diagnostics) {
    const key = JSON.stringify(diagnostics);
    if (key !== this.#underlined) this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    this.#underlined = key;
  }

  /** @param {number} offset */
  goTo(offset) {
    const anchor = Math.min(Math.max(offset, 0), this.view.state.doc.length);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }
}
