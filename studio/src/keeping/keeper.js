// Keeps each change in the browser's storage as it is made, and follows those of other tabs.

import { redraw } from "../ui/screen.js";
import { changesBetween } from "../values.js";
import { reconcile } from "./reconcile.js";
import { inStore, rangeOf, readFiles, writeFiles } from "./store.js";

/** @import { Change, Project } from "../project.js" */
/** @import { Changes, Files } from "../types.js" */
/** @import { About, Transaction, Version } from "./store.js" */

const RETRY_MS = 5000;

export class Keeper {
  /** @type {About} */
  about;
  /** Why the last save failed, if it did. @type {"full" | "blocked" | undefined} */
  trouble;
  /** What its folder last held, and what storage says so. Only the tab that writes to the folder has these. @type {{ now: Files, stored: Files } | undefined} */
  synced;
  /** @type {Project} */
  #project;
  /** What storage had at `about.revision`. @type {Files} */
  #stored;
  /** @type {Change} */
  #change = { label: "The beginning" };
  /** @type {Partial<About>} */
  #notes = {};
  #queue = Promise.resolve();
  #isQueued = false;
  #tabs;

  /** @param {Project} project @param {About} about A new project's has revision 0. */
  constructor(project, about) {
    [this.#project, this.about] = [project, about];
    this.#stored = about.revision ? project.files : new Map();
    this.#tabs = new BroadcastChannel(`dryfork-studio ${about.id}`);
    this.#tabs.onmessage = () => this.save();
    project.onChange((change) => {
      this.#change = change;
      this.save();
    });
    setInterval(() => this.trouble && this.save(), RETRY_MS);
    navigator.storage?.persist?.().catch(() => false);
    this.save();
  }

  get isKept() {
    return this.#stored === this.#project.files;
  }

  /** @param {Partial<About>} notes */
  note(notes) {
    this.#notes = { ...this.#notes, ...notes };
    this.about = { ...this.about, ...notes };
    return this.save();
  }

  /** It never fails, and has ended when storage has all that it will take. */
  save() {
    if (!this.#isQueued) this.#queue = this.#queue.then(() => this.#attempt());
    this.#isQueued = true;
    return this.#queue;
  }

  async #attempt() {
    this.#isQueued = false;
    try {
      const done = await inStore((transaction) => this.#write(transaction));
      done();
      this.trouble = undefined;
    } catch (error) {
      this.trouble =
        error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    redraw();
  }

  /** Gives what is to be done once the transaction has gone through. @param {Transaction} transaction */
  async #write(transaction) {
    await this.#catchUp(transaction);
    const [{ files, title }, notes, { id }] = [this.#project, this.#notes, this.about];
    const [changes, synced] = [changesBetween(this.#stored, files), this.synced?.now];
    const about = { ...this.about, ...notes, title };
    if (changes.size > 0) {
      const isNewStep = this.#stored.size > 0 && (await this.#writeVersion(transaction, changes));
      Object.assign(about, {
        revision: about.revision + 1,
        changed: Date.now(),
        uncopied: about.uncopied + Number(isNewStep),
      });
      await writeFiles(transaction, "files", id, changes);
    }
    if (this.synced && synced)
      await writeFiles(transaction, "synced", id, changesBetween(this.synced.stored, synced));
    const hasNews = changes.size > 0 || Object.keys(notes).length > 0;
    if (hasNews) await transaction.objectStore("projects").put(about);
    return () => {
      if (this.#notes === notes) this.#notes = {};
      [this.#stored, this.about] = [files, { ...about, ...this.#notes }];
      if (this.synced && synced) this.synced.stored = synced;
      if (hasNews) this.#tabs.postMessage(about.revision);
    };
  }

  /** @param {Transaction} transaction */
  async #catchUp(transaction) {
    /** @type {About | undefined} */
    const about = await transaction.objectStore("projects").get(this.about.id);
    if (!about) {
      // It is new, or has been cleared away while it was open.
      this.#stored = new Map();
      if (this.synced) this.synced.stored = new Map();
      return;
    }
    if (about.revision !== this.about.revision) {
      const theirs = await readFiles(transaction, "files", about.id);
      const own = this.#change;
      reconcile(this.#project, this.#stored, theirs, "in another tab");
      [this.#stored, this.#change] = [theirs, own];
    }
    this.about = { ...about, ...this.#notes };
  }

  /** Gives whether it is a step of its own, and not more of the last one's typing. @param {Transaction} transaction @param {Changes} changes */
  async #writeVersion(transaction, changes) {
    const [versions, { id, revision }] = [transaction.objectStore("versions"), this.about];
    const { label, group } = this.#change;
    const before = new Map([...changes.keys()].map((name) => [name, this.#stored.get(name)]));
    const last = await versions.openCursor(rangeOf(id), "prev");
    const isNewStep = !last || !group || last.value.group !== group;
    /** @type {Version} */
    const version = {
      time: Date.now(),
      label,
      group,
      before: isNewStep ? before : new Map([...before, ...last.value.before]),
    };
    await versions.put(version, isNewStep ? [id, revision + 1] : last.key);
    return isNewStep;
  }
}
