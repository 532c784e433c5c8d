// From what is dropped or picked to the files that are worth reading.

import { bytesToRead, Gathering, isDataFile } from "../assets-generated/viewer/viewer.js";

/** @typedef {{ path: string, file: File }} Found */

/** Someone may drop a whole disk. */
const MAX_ENTRIES = 5000;

/** The Steam release's note of which folder beside it holds the game in progress. */
const LAST_SAVE = "LASTSAVE";

/** @param {string} name */
const isLastSave = (name) => name.toUpperCase() === LAST_SAVE;

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {FileList | null} files @returns {Found[]} */
export const picked = (files) =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** @param {DataTransfer} transfer @param {Promise<unknown>} wasm @returns {Promise<Found[]>} */
export async function dropped(transfer, wasm) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return picked(transfer.files);
  await wasm;
  const found = [];
  // The list grows while it is gone through, so the shallowest files come first.
  for (const entry of entries) {
    if (entry.isDirectory && entries.length < MAX_ENTRIES) {
      entries.push(...(await contents(/** @type {FileSystemDirectoryEntry} */ (entry))));
    } else if (entry.isFile && (isDataFile(entry.name) || isLastSave(entry.name))) {
      const own = /** @type {FileSystemFileEntry} */ (entry);
      found.push({ path: entry.fullPath, file: await new Promise(own.file.bind(own)) });
    }
  }
  return found;
}

/** @param {FileSystemDirectoryEntry} folder */
async function contents(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  while (entries.length < MAX_ENTRIES) {
    const batch = await new Promise(reader.readEntries.bind(reader));
    if (batch.length === 0) break;
    entries.push(...batch);
  }
  return entries;
}

/** @param {Found[]} found */
export async function open(found) {
  const note = found.find(({ file }) => isLastSave(file.name));
  const slot = note && `${folderOf(note.path)}${(await note.file.slice(0, 256).text()).trim()}/`;
  /** @param {Found} one */
  const rank = ({ path }) => (folderOf(path) === slot ? 0 : path.split("/").length);
  const isAlone = found.length === 1 && !found[0].path.includes("/");
  const wanted = found.filter(({ file }) => isAlone || isDataFile(file.name));
  if (wanted.length === 0) {
    throw new Error("There are no data files there. Give the folder that has GAME1 in it.");
  }
  const gathering = new Gathering();
  for (const { file } of wanted.sort((one, other) => rank(one) - rank(other))) {
    gathering.add(file.name, new Uint8Array(await file.slice(0, bytesToRead()).arrayBuffer()));
  }
  return gathering.open();
}
