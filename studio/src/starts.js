// The ways in which a project comes to be open.

import { canHold, starter, unzip } from "dryfork-studio";
import { messageOf } from "../../web/dom.js";
import { fetchFile } from "./engine.js";
import { pickedFolder, pickFolder, readAll, servedFolder } from "./keeping/folders.js";
import { listProjects, loadProject } from "./keeping/store.js";
import { INDEX, Project, set } from "./project.js";
import { bytesOf } from "./ui/transfer.js";
import { isSame, randomId, slugOf } from "./values.js";

/** @import { About } from "./keeping/store.js" */
/** @import { Files } from "./types.js" */
/** @typedef {{ files: Files, about: About }} Opening */

/** @param {Files} files @param {Partial<About>} [known] @returns {Opening} */
function asNew(files, known) {
  const now = Date.now();
  return {
    files,
    about: {
      id: randomId(),
      title: "",
      revision: 0,
      changed: now,
      copied: now,
      uncopied: 0,
      ...known,
    },
  };
}

/** Players' saves are kept by this, so no two games may share one. @param {string} title */
const idFor = (title) => `${slugOf(title)}-${randomId()}`;

/** @param {string} title @param {string} world @param {boolean} isBare */
export const newGame = (title, world, isBare) => asNew(starter(world, idFor(title), title, isBare));

/** @param {string} id */
export async function copyOfAdventure(id) {
  const project = new Project(unzip(await fetchFile(`assets-generated/studio/${id}.zip`)));
  project.apply("", [set(INDEX, ["id"], idFor(id))]);
  return asNew(project.files);
}

/** @param {File} file */
export async function fromZip(file) {
  try {
    return asNew(unzip(await bytesOf(file)));
  } catch (error) {
    throw new Error(`${file.name} cannot be opened: ${messageOf(error)}`);
  }
}

/** @param {string} folder @param {Iterable<string>} names */
function requireIndex(folder, names) {
  if (![...names].some((name) => isSame(name, INDEX)))
    throw new Error(`${folder} has no ${INDEX}, so it is not a game's folder`);
}

/** A copy of a folder, in a browser that cannot write to one. @param {File[]} chosen */
export async function fromFolderCopy(chosen) {
  const [folder] = chosen[0].webkitRelativePath.split("/");
  const named = new Map(
    chosen.map((file) => [file.webkitRelativePath.slice(folder.length + 1), file]),
  );
  requireIndex(folder, named.keys());
  const files = new Map();
  for (const [name, file] of named)
    if (canHold(name, file.size)) files.set(name, await bytesOf(file));
  return asNew(files);
}

/** @param {string} id @returns {Promise<Opening | undefined>} */
export async function fromStore(id) {
  const { about, files } = await loadProject(id).catch(() => ({
    about: undefined,
    files: new Map(),
  }));
  return about && { about, files };
}

/** @param {string} path */
export async function fromServer(path) {
  const id = `folder ${path}`;
  return (
    (await fromStore(id)) ?? asNew(await readAll(servedFolder(path)), { id, folder: { path } })
  );
}

export async function fromPickedFolder() {
  const handle = await pickFolder();
  if (!handle) return undefined;
  for (const { id, folder } of await listProjects()) {
    if (await folder?.handle?.isSameEntry(handle)) return fromStore(id);
  }
  const folder = pickedFolder(handle);
  requireIndex(handle.name, (await folder.list()).keys());
  return asNew(await readAll(folder), { folder: { path: handle.name, handle } });
}
