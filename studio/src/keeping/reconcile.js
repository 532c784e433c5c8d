// Taking in what has changed elsewhere, in another tab or in a folder, with nothing lost on either side.

import { merge } from "dryfork-studio";
import { tell } from "../ui/screen.js";
import { changesBetween, hasSameBytes } from "../values.js";

/** @import { Project } from "../project.js" */
/** @import { Bytes, Changes, Files } from "../types.js" */

/** @param {Project} project @param {Files} base What both sides last had. @param {Files} theirs @param {string} where */
export function reconcile(project, base, theirs, where) {
  /** @type {Changes} */
  const files = new Map();
  for (const [name, their] of changesBetween(base, theirs)) {
    const [was, our] = [base.get(name), project.files.get(name)];
    if (hasSameBytes(our, was) || !our) files.set(name, their);
    // A file that one side has deleted and the other has changed is kept.
    else if (their && !hasSameBytes(our, their)) {
      const merged = /** @type {Bytes | undefined} */ (merge(was ?? new Uint8Array(), our, their));
      const copy = merged ? name : nameBeside(name, project.files);
      files.set(copy, merged ?? their);
      if (!merged)
        tell(
          `The same lines of ${name} were changed ${where}. Yours are in use, and that version is under Files, as ${copy}.`,
          { lasts: true },
        );
    }
  }
  project.apply(`Changes made ${where}`, [], { files });
}

/** One that the compiler does not read. @param {string} name @param {Files} files */
function nameBeside(name, files) {
  let number = 1;
  while (files.has(`${name}.other-${number}`)) number++;
  return `${name}.other-${number}`;
}
