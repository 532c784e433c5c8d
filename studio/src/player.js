// The game beside the work. It is the very page that would be published, in a frame.

import { playerFiles } from "./engine.js";
import { asTrial, frameFor } from "./game-frame.js";
import { redraw } from "./ui/screen.js";
import { hasSameBytes } from "./values.js";

/** @import { Build } from "./build.js" */
/** @import { GameWindow } from "./game-frame.js" */
/** @import { Bytes, DeadEnd } from "./types.js" */

/** How a trial differs from a new game. @typedef {{ place?: number[], hour?: number, flags: string[], items: string[], stages: string[] }} Setup */

/** @returns {Setup} */
export const newGame = () => ({ flags: [], items: [], stages: [] });

export class Player {
  isOpen = false;
  /** @type {HTMLIFrameElement | undefined} */
  frame;
  setup = newGame();
  /** Whether it has most of the screen. */
  isLarge = false;
  #build;
  #share;
  /** The checksum of the world that is on screen. */
  #shown = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Build} build @param {() => void} share */
  constructor(build, share) {
    this.#build = build;
    this.#share = share;
    build.onWorld = () => (this.frame ? this.#inTurn(() => this.#follow()) : Promise.resolve());
  }

  get #window() {
    return /** @type {GameWindow | null | undefined} */ (this.frame?.contentWindow);
  }

  /** One thing at a time is done to the game. @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Shows the frame, and waits for its page. */
  async #open() {
    if (!this.#build.world) await this.#build.compiler.ask(undefined, "pack");
    this.isOpen = true;
    redraw();
    try {
      this.frame ??= frameFor(
        await this.#build.compiler.ask(undefined, "draftPage", await playerFiles()),
        "The game",
        this.#share,
        (inner) => asTrial(inner, () => !this.#build.isCompiled),
      );
    } catch (error) {
      this.close();
      throw error;
    }
    redraw();
    while (this.frame && !this.#window?.dryforkReopen)
      await new Promise((resolve) => setTimeout(resolve, 20));
  }

  close() {
    [this.isOpen, this.frame] = [false, undefined];
    redraw();
  }

  /** Asks the compiler's worker, and gives the answer with the world that it is about. @param {"stage" | "replay"} method @param {unknown[]} values */
  async #ask(method, ...values) {
    const { compiler } = this.#build;
    const [answer, pack, checksum] = await Promise.all([
      compiler.ask(undefined, method, ...values),
      compiler.ask(undefined, "pack"),
      compiler.ask(undefined, "checksum"),
    ]);
    return { answer, pack, checksum };
  }

  /** Begins a game, as it has been set up. */
  start = () =>
    this.#inTurn(async () => {
      await this.#open();
      const { answer, ...world } = await this.#ask("stage", JSON.stringify(this.setup));
      this.frame?.focus();
      this.#window?.focus();
      this.#show(world, answer);
    });

  /** @param {DeadEnd} deadEnd */
  watch = ({ seed, keys }) =>
    this.#inTurn(async () => {
      await this.#open();
      const { answer, ...world } = await this.#ask("replay", seed, keys);
      this.#show(world);
      const inner = this.#window;
      const address = `${inner?.location.href.split("#")[0]}#game=${answer}`;
      if (inner?.location.href === address) inner.dispatchEvent(new inner.Event("hashchange"));
      else inner?.location.replace(address);
    });

  /** @param {{ pack: Bytes, checksum: number }} world @param {Bytes} [save] */
  #show({ pack, checksum }, save) {
    this.#window?.dryforkReopen?.(pack, save);
    this.#shown = checksum;
  }

  /** No compile begins until this has ended, so the worker's latest world is the page's. */
  async #follow() {
    const { world, compiler } = this.#build;
    while (world && this.#window?.dryforkReopen && this.#shown !== world.checksum) {
      const save = this.#window.dryfork?.save();
      const carried = save && (await compiler.ask(undefined, "carry", this.#shown, save));
      // A key that was pressed meanwhile would be lost.
      if (hasSameBytes(save, this.#window?.dryfork?.save())) this.#show(world, carried);
    }
  }
}
