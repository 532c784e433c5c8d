// A text editor, as an element that a template can hold. The project has the text and the undo.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { urlOf } from "../engine.js";
import { capitalised } from "../values.js";
import { replacementFor } from "../views/problems.js";
import { completer } from "./completion.js";

/** @import { EditorView } from "@codemirror/view" */
/** @import { Studio } from "../studio.js" */
/** @import { Problem } from "../types.js" */
/** @import { TextEditor } from "./codemirror.js" */

/**
 * @typedef {object} Source
 * @property {Studio} studio
 * @property {string} file
 * @property {string} label
 * @property {string} text
 * @property {number} [start] Where the text begins in its file, if it is only a part of that.
 * @property {(text: string) => unknown} write
 */

export class CodeBox extends HTMLElement {
  /** @type {Promise<TextEditor | undefined> | undefined} */
  ready;
  /** @type {TextEditor | undefined} */
  #editor;
  /** @type {Source | undefined} */
  #source;

  /** @param {Source} source */
  set source(source) {
    this.#source = source;
    this.ready ??= this.#create(source).catch(() => {
      this.textContent = "The text editor could not be fetched. It needs a network.";
      return undefined;
    });
    this.#follow();
  }

  disconnectedCallback() {
    this.#editor?.view.destroy();
  }

  /** @param {Source} source */
  async #create({ studio, file, label, text, start }) {
    /** @type {typeof import("./codemirror.js")} */
    const { TextEditor } = await import(urlOf("assets-generated/studio/codemirror.js"));
    if (!this.isConnected) return undefined;
    const [complete, write] = [
      completer(studio.project, file),
      (/** @type {string} */ text) => this.#source?.write(text),
    ];
    this.#editor = new TextEditor({
      parent: this,
      file,
      label,
      text,
      isWhole: start === undefined,
      complete,
      write,
    });
    this.#follow();
    return this.#editor;
  }

  #follow() {
    if (!this.#editor || !this.#source) return;
    const { studio, file, text, start = 0 } = this.#source;
    this.#editor.show(text);
    // Until a change has been compiled, the old marks move along with the text.
    const diagnostics = studio.build.problemsIn(file)?.flatMap((problem) => {
      const [from, to] = [(problem.place?.from ?? -1) - start, (problem.place?.to ?? -1) - start];
      return from < 0 || from > text.length
        ? []
        : [described(problem, from, Math.min(to, text.length))];
    });
    if (diagnostics) this.#editor.underline(diagnostics);
    if (studio.cursor !== undefined) this.#editor.goTo(studio.cursor - start);
    studio.cursor = undefined;
  }
}

/** @param {Problem} problem @param {number} from @param {number} to */
function described({ severity, message, fix, replacement }, from, to) {
  /** @param {EditorView} view @param {number} from @param {number} to */
  const apply = (view, from, to) =>
    view.dispatch({
      changes: {
        from,
        to,
        insert: replacementFor(view.state.sliceDoc(from, to), replacement ?? ""),
      },
    });
  const actions = replacement ? [{ name: `Change to ${replacement}`, apply }] : [];
  return {
    from,
    to,
    severity,
    message: [message, fix ?? ""].map(capitalised).join("\n").trim(),
    actions,
  };
}

customElements.define("code-box", CodeBox);

/** @param {string} key Another one gives another editor. @param {Source} source */
export const codeBox = (key, source) => keyed(key, html`<code-box .source=${source}></code-box>`);
