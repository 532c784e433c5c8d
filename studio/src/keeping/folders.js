// A folder on disk, whether `dryfork studio` serves it or the browser has been given it.

import { canHold } from "dryfork-studio";

/** @import { Bytes, Changes, Files } from "../types.js" */

/** A file's stamp differs whenever it has been written. @typedef {Map<string, string>} Stamps */
/**
 * @typedef {object} Folder
 * @property {() => Promise<Stamps>} list
 * @property {(names: string[]) => Promise<Files>} read
 * @property {(changes: Changes, stamps: Stamps) => Promise<Map<string, string | null> | undefined>} write
 *   Gives the new stamps, or nothing if a file no longer has the one in `stamps`.
 */

/** @param {Bytes} bytes @returns {Promise<string>} */
const toBase64 = (bytes) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(new Blob([bytes]));
  });

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** @param {string} address @param {object} [body] */
async function askServer(address, body) {
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(address, { ...options, cache: "no-store" }).catch(() => {
    throw new Error("`dryfork studio` is not running");
  });
  if (response.status === 409) return undefined;
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** The folder that is being served, if one is. A static host has an empty file here. @returns {Promise<string | undefined>} */
export const servedPath = () =>
  askServer("folder.json").then(
    ({ path }) => path,
    () => undefined,
  );

/** @param {string} path @returns {Folder} */
export function servedFolder(path) {
  let key = "";
  return {
    async list() {
      const listing = await askServer("folder.json");
      if (listing.path !== path) throw new Error("`dryfork studio` is not serving this folder");
      key = listing.key;
      return new Map(Object.entries(listing.files));
    },
    async read(names) {
      const { files } = await askServer("folder", { key, read: names });
      return new Map(names.map((name) => [name, fromBase64(files[name])]));
    },
    async write(changes, stamps) {
      const write = [];
      for (const [name, bytes] of changes)
        write.push({ name, was: stamps.get(name), bytes: bytes && (await toBase64(bytes)) });
      const answer = await askServer("folder", { key, write });
      return answer && new Map(Object.entries(answer.stamps));
    },
  };
}

/** Only some browsers can write to a folder. */
export const canPickFolders = "showDirectoryPicker" in window;

/** Gives nothing if the author thinks better of it. @returns {Promise<FileSystemDirectoryHandle | undefined>} */
export const pickFolder = () =>
  Reflect.get(window, "showDirectoryPicker")
    .call(window, { mode: "readwrite" })
    .catch(() => undefined);

/** After a reload this needs a click. @param {FileSystemDirectoryHandle} handle */
export const askForFolder = (handle) =>
  Reflect.get(handle, "requestPermission").call(handle, { mode: "readwrite" });

/** @param {File} file */
const stampOf = (file) => `${file.size} ${file.lastModified}`;

/** Far more than a project has, so that a wrong folder is refused quickly. */
const MOST_ENTRIES = 4000;

/** @param {FileSystemDirectoryHandle} top @returns {Folder} */
export function pickedFolder(top) {
  /** @param {string} name @param {boolean} create */
  async function placeOf(name, create = false) {
    const parts = name.split("/");
    let folder = top;
    for (const part of parts.slice(0, -1))
      folder = await folder.getDirectoryHandle(part, { create });
    return { folder, own: parts[parts.length - 1] };
  }
  /** @param {string} name */
  async function fileOf(name) {
    const { folder, own } = await placeOf(name);
    return (await folder.getFileHandle(own)).getFile();
  }
  return {
    async list() {
      const [stamps, waiting] = [new Map(), [{ folder: top, path: "" }]];
      for (const { folder, path } of waiting) {
        for await (const entry of folder.values()) {
          const name = path + entry.name;
          if (!canHold(name, 0)) continue;
          if (stamps.size + waiting.length > MOST_ENTRIES)
            throw new Error(`it has more than ${MOST_ENTRIES} files`);
          if (entry.kind === "directory") waiting.push({ folder: entry, path: `${name}/` });
          const file = entry.kind === "file" && (await entry.getFile());
          if (file && canHold(name, file.size)) stamps.set(name, stampOf(file));
        }
      }
      return stamps;
    },
    async read(names) {
      const files = new Map();
      for (const name of names)
        files.set(name, new Uint8Array(await (await fileOf(name)).arrayBuffer()));
      return files;
    },
    async write(changes, stamps) {
      for (const name of changes.keys()) {
        if ((await fileOf(name).then(stampOf, () => undefined)) !== stamps.get(name))
          return undefined;
      }
      const written = new Map();
      for (const [name, bytes] of changes) {
        const { folder, own } = await placeOf(name, true);
        if (bytes) {
          const stream = await (await folder.getFileHandle(own, { create: true })).createWritable();
          await stream.write(bytes);
          await stream.close();
        } else await folder.removeEntry(own);
        written.set(name, bytes ? stampOf(await fileOf(name)) : null);
      }
      return written;
    },
  };
}

/** @param {Folder} folder */
export const readAll = async (folder) => folder.read([...(await folder.list()).keys()]);
