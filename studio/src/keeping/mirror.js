// Keeps a folder on disk and the project alike. Storage has each change first, so one that the
// folder could not take is written when it can be reached again.

import { messageOf } from "../../../web/dom.js";
import { redraw } from "../ui/screen.js";
import { changesBetween, withChanges } from "../values.js";
import { reconcile } from "./reconcile.js";
import { inStore, readFiles } from "./store.js";

/** @import { Project } from "../project.js" */
/** @import { Files } from "../types.js" */
/** @import { Folder, Stamps } from "./folders.js" */
/** @import { Keeper } from "./keeper.js" */

const BETWEEN_LOOKS_MS = 500;

export class Mirror {
  /** Why the folder is behind, if it is. @type {string | undefined} */
  trouble;
  /** @type {Project} */
  #project;
  /** @type {Keeper} */
  #keeper;
  /** @type {Folder} */
  #folder;
  /** What the folder held when it was last read or written. @type {{ files: Files, stamps: Stamps }} */
  #disk = { files: new Map(), stamps: new Map() };
  #wake = () => {};

  /** @param {Project} project @param {Keeper} keeper @param {Folder} folder @param {Files} [first] What the folder holds, if it is new to the project. */
  constructor(project, keeper, folder, first) {
    [this.#project, this.#keeper, this.#folder] = [project, keeper, folder];
    project.onChange(() => this.#wake());
    // One tab writes to the folder. The others reach it through storage, until their turn comes.
    navigator.locks.request(`dryfork-studio ${keeper.about.id}`, () => this.#run(first));
  }

  /** Whether the folder has every change. Only the tab that writes to it knows. */
  get isWritten() {
    const synced = this.#keeper.synced?.now;
    return !!synced && changesBetween(synced, this.#project.files).size === 0;
  }

  /** @param {Files} [first] */
  async #run(first) {
    const { id } = this.#keeper.about;
    const stored = await inStore((transaction) => readFiles(transaction, "synced", id)).catch(
      () => new Map(),
    );
    const synced = { stored, now: stored.size > 0 || !first ? stored : first };
    this.#keeper.synced = synced;
    await this.#keeper.save();
    for (;;) {
      const woken = new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
        setTimeout(resolve, BETWEEN_LOOKS_MS);
      });
      const [before, trouble] = [
        synced.now,
        await this.#sync(synced).then(() => undefined, inWords),
      ];
      if (synced.now !== before) this.#keeper.save();
      if (trouble !== this.trouble) redraw();
      this.trouble = trouble;
      await woken;
    }
  }

  /** @param {{ now: Files }} synced */
  async #sync(synced) {
    await this.#look();
    if (synced.now !== this.#disk.files)
      reconcile(this.#project, synced.now, this.#disk.files, "outside the studio");
    synced.now = this.#disk.files;
    const changes = changesBetween(synced.now, this.#project.files);
    const stamps = changes.size > 0 && (await this.#folder.write(changes, this.#disk.stamps));
    if (!stamps) return;
    for (const [name, stamp] of stamps) {
      if (stamp) this.#disk.stamps.set(name, stamp);
      else this.#disk.stamps.delete(name);
    }
    this.#disk.files = withChanges(synced.now, changes);
    synced.now = this.#disk.files;
  }

  async #look() {
    const [stamps, known] = [await this.#folder.list(), this.#disk];
    const changed = [...stamps.keys()].filter(
      (name) => stamps.get(name) !== known.stamps.get(name),
    );
    if (changed.length === 0 && stamps.size === known.stamps.size) return;
    const kept = [...known.files].filter(([name]) => stamps.has(name));
    this.#disk = { stamps, files: new Map([...kept, ...(await this.#folder.read(changed))]) };
  }
}

/** @param {unknown} error */
const inWords = (error) =>
  error instanceof DOMException && error.name === "NotAllowedError"
    ? "the browser must ask you for it again"
    : messageOf(error);
