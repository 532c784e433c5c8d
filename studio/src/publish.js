// The ways in which a game leaves the studio.

import { toLink, zip } from "dryfork-studio";
import { playerFiles } from "./engine.js";
import { errands } from "./gallery.js";
import { download } from "./ui/transfer.js";
import { slugOf } from "./values.js";

/** @import { Project } from "./project.js" */
/** @import { Files } from "./types.js" */

export const LINK_FRAGMENT = "#play=";

/** @param {Project} project */
export async function savePage({ files, title }) {
  download(`${slugOf(title)}.html`, await errands.ask(files, "page", await playerFiles()));
}

/** @param {Project} project */
export async function saveForItch({ files, title }) {
  download(
    `${slugOf(title)}-itch.zip`,
    await errands.ask(files, "zippedPage", await playerFiles()),
  );
}

/** @param {Project} project */
export async function savePack({ files, title }) {
  download(`${slugOf(title)}.pack`, await errands.ask(files, "wholePack"));
}

/** It needs no compile, so it works whatever is wrong with the files. @param {{ files: Files, title: string }} project */
export function saveSource({ files, title }) {
  download(`${slugOf(title)}-source.zip`, zip(files));
}

/** @param {Project} project */
export const linkTo = ({ files }) =>
  location.origin + location.pathname + LINK_FRAGMENT + toLink(files);
