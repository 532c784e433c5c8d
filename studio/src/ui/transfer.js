// Files coming from the author's computer, and going to it.

import { html } from "lit-html";
import { element } from "../../../web/dom.js";
import { attempt } from "./screen.js";

/** @import { Bytes } from "../types.js" */

/** Past anything that a project or its zip can hold. See docs/limits.md. */
const LARGEST_FILE = 128 << 20;

/** @param {File} file @returns {Promise<Bytes>} */
export async function bytesOf(file) {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is larger than the limit of 128 MiB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** @param {string} name @param {Uint8Array | string} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([/** @type {Bytes} */ (content)]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} label @param {{ accept?: string, isFolder?: boolean, name?: string }} options `name` is for a screen reader. @param {(files: File[]) => unknown} take */
export function fileButton(label, { accept = "", isFolder = false, name = label }, take) {
  /** @param {Event} event */
  const chosen = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) attempt(() => take(files));
  };
  return html`<label class="button">${label}
    <input class="spoken" type="file" aria-label=${name} accept=${accept} ?webkitdirectory=${isFolder} @change=${chosen} /></label>`;
}

/** A listener for `drop`. The innermost one takes the file. @param {(file: File, event: DragEvent) => unknown} take */
export const onDrop = (take) => (/** @type {DragEvent} */ event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  attempt(() => take(file, event));
};

/** A file that is dropped beside its target must not take the place of the page. */
export function catchStrayDrops() {
  for (const kind of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(
      kind,
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
  }
}
