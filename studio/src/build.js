// Keeps up with the project: compiles each change at once, and judges it when the changes pause.

import { messageOf } from "../../web/dom.js";
import { Helper, Stopped } from "./helper.js";
import { redraw } from "./ui/screen.js";

/** @import { Project } from "./project.js" */
/** @import { Bytes, Cell, Files, Odds, Problem, Verdict, World } from "./types.js" */

/** A search is not begun while the author is still typing. */
const QUIET_MS = 400;

export class Build {
  compiler = new Helper();
  #judge = new Helper();
  #simulator = new Helper();
  /** The latest that compiled. @type {(World & { pack: Bytes }) | undefined} */
  world;
  /** The files that were last compiled, and what was wrong with them. @type {{ files?: Files, problems: Problem[], isSound: boolean }} */
  compiled = { problems: [], isSound: false };
  /** The same for the last search. @type {(Verdict & { files: Files }) | undefined} */
  judged;
  /** Called when the world has caught up with the files. The next compile waits for it. @type {() => Promise<void>} */
  onWorld = async () => {};
  #project;
  #isCompiling = false;
  #timer = 0;
  /** @type {Map<string, { asked?: Files, answered?: Files, odds?: Odds[] }>} */
  #odds = new Map();

  /** @param {Project} project */
  constructor(project) {
    this.#project = project;
    project.onChange(() => this.#follow());
    this.#follow();
  }

  get isCompiled() {
    return this.compiled.files === this.#project.files;
  }

  get isPending() {
    return (
      !this.isCompiled || (this.compiled.isSound && this.judged?.files !== this.#project.files)
    );
  }

  /** The errors first. The search's stay in view until it has been made again. */
  get problems() {
    const all = [
      ...this.compiled.problems,
      ...((this.compiled.isSound && this.judged?.problems) || []),
    ];
    return all.sort((one, other) => one.severity.localeCompare(other.severity));
  }

  /** Those whose places are true of a file as it is now. @param {string} file */
  problemsIn(file) {
    const isCurrent = (/** @type {Files | undefined} */ files) =>
      files?.get(file) === this.#project.files.get(file);
    if (!isCurrent(this.compiled.files)) return undefined;
    const judged =
      this.compiled.isSound && isCurrent(this.judged?.files) ? this.judged?.problems : [];
    return [...this.compiled.problems, ...(judged ?? [])].filter(
      (problem) => problem.file === file,
    );
  }

  async #follow() {
    clearTimeout(this.#timer);
    this.#judge.stop();
    this.#simulator.stop();
    if (this.#isCompiling) return;
    this.#isCompiling = true;
    while (!this.isCompiled) await this.#compile(this.#project.files);
    this.#isCompiling = false;
    if (this.compiled.isSound) this.#timer = window.setTimeout(() => this.#search(), QUIET_MS);
  }

  /** @param {Files} files */
  async #compile(files) {
    try {
      const { problems, world } = JSON.parse(await this.compiler.ask(files, "compile"));
      const isNew = world && world.checksum !== this.world?.checksum;
      if (isNew) this.world = { ...world, pack: await this.compiler.ask(undefined, "pack") };
      this.compiled = { files, problems, isSound: Boolean(world) };
      redraw();
      if (world && this.isCompiled) await this.onWorld();
    } catch (error) {
      this.compiled = {
        files,
        problems: [{ severity: "error", code: "bug", message: messageOf(error) }],
        isSound: false,
      };
      redraw();
    }
  }

  async #search() {
    const { files } = this.#project;
    try {
      this.judged = { ...JSON.parse(await this.#judge.ask(files, "judge")), files };
    } catch (error) {
      if (error instanceof Stopped) return;
      const summary = `The search has failed: ${messageOf(error)}.`;
      this.judged = {
        verdict: "unknown",
        summary,
        problems: [],
        deadEnds: [],
        isComplete: false,
        files,
      };
    }
    redraw();
  }

  /** The odds of the fights on some cells, as far as they are known yet. @param {string} file @param {Cell[]} cells */
  oddsAt(file, cells) {
    const { files } = this.#project;
    const key = `${file} ${cells}`;
    const known = this.#odds.get(key) ?? {};
    this.#odds.set(key, known);
    const location = this.world?.maps.indexOf(file) ?? -1;
    if (known.asked !== files && this.isCompiled && this.compiled.isSound && location >= 0) {
      known.asked = files;
      this.#simulator.ask(files, "odds", location, new Uint8Array(cells.flat())).then(
        (answer) => {
          Object.assign(known, { odds: JSON.parse(answer), answered: files });
          redraw();
        },
        () => {},
      );
    }
    return { odds: known.odds, isPending: known.answered !== files };
  }
}
