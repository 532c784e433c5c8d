// An open project with all that works on it, and which part of it is on screen.

import { Build } from "./build.js";
import { Gallery } from "./gallery.js";
import { pickedFolder, pickFolder, servedFolder } from "./keeping/folders.js";
import { Keeper } from "./keeping/keeper.js";
import { Mirror } from "./keeping/mirror.js";
import { Desk } from "./map/desk.js";
import { mapCalled } from "./map/model.js";
import { Player } from "./player.js";
import { INDEX, Project } from "./project.js";
import { saveSource } from "./publish.js";
import { redraw, sentenceOf, tell } from "./ui/screen.js";
import { openExport } from "./views/export.js";

/** @import { Opening } from "./starts.js" */
/** @import { Edit } from "./types.js" */
/** @typedef {"maps" | "talk" | "people" | "monsters" | "items" | "shops" | "quests" | "story" | "game" | "files"} Section */

export class Studio {
  /** @type {Section} */
  section = "maps";
  /** The place in each section's list of what is chosen. A name would be lost when it is changed. @type {Record<string, number>} */
  chosen = {};
  /** Where the cursor is wanted in the next text that is shown. @type {number | undefined} */
  cursor;
  /** @type {Mirror | undefined} */
  mirror;

  /** @param {Opening} opening */
  constructor({ files, about }) {
    this.project = new Project(files);
    this.keeper = new Keeper(this.project, about);
    this.build = new Build(this.project);
    this.gallery = new Gallery(this.build);
    this.player = new Player(this.build, () => openExport(this));
    this.desk = new Desk(this);
    const first = mapCalled(this.project, this.project.value(INDEX, ["start", "map"]));
    if (first) this.desk.open(first.file);
    this.project.onChange(redraw);
    if (about.folder) {
      const { path, handle } = about.folder;
      const folder = handle ? pickedFolder(handle) : servedFolder(path);
      this.mirror = new Mirror(
        this.project,
        this.keeper,
        folder,
        about.revision ? undefined : files,
      );
    }
    addEventListener("beforeunload", (event) => this.isSafe || event.preventDefault());
  }

  /** Whether closing the tab would lose nothing. */
  get isSafe() {
    return this.keeper.isKept || Boolean(this.mirror?.isWritten);
  }

  /**
   * Makes a change for the author, or tells them why not. Gives whether it was made.
   * @param {string} label @param {Edit[]} edits @param {Parameters<Project["apply"]>[2]} [more]
   */
  edit(label, edits, more) {
    redraw();
    try {
      this.project.apply(label, edits, more);
      return true;
    } catch (error) {
      tell(sentenceOf(error));
      return false;
    }
  }

  /** @param {Section} section @param {number} [chosen] */
  go(section, chosen) {
    this.section = section;
    if (chosen !== undefined) this.chosen[section] = Math.max(chosen, 0);
    redraw();
  }

  takeCopy = () => {
    saveSource(this.project);
    this.keeper.note({ copied: Date.now(), uncopied: 0 });
  };

  /** From now on, a folder of the author's choice has every change. */
  async moveToFolder() {
    const handle = await pickFolder();
    if (!handle) return;
    const folder = pickedFolder(handle);
    if ((await folder.list()).size > 0)
      throw new Error(
        `${handle.name} has files in it, and nothing is written over. Choose an empty folder`,
      );
    await this.keeper.note({ folder: { path: handle.name, handle } });
    this.mirror = new Mirror(this.project, this.keeper, folder);
  }
}
