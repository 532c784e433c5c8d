// Watching the walkthrough: play, pause, speed, a scrubber and the captions.

import { byId } from "./dom.js";

/** @import { Driver, Walkthrough } from "../assets-generated/driver/dryfork.js" */

const KEY_MS = 90;
const SPEEDS = [1, 4, 16];

const position = /** @type {HTMLInputElement} */ (byId("replay-position"));
let timer = 0;

/**
 * @param {Walkthrough} walkthrough
 * @param {number | undefined} pausedAt After how many keys to wait. Without it, it plays.
 * @param {(game: Driver) => void} show
 */
export function startReplay(walkthrough, pausedAt, show) {
  const whole = walkthrough.game();
  const length = whole.keys().length;
  let speed = 0;

  /** @param {number} count */
  function seek(count) {
    position.valueAsNumber = count;
    const caption = walkthrough.captionAfter(position.valueAsNumber) ?? "";
    if (byId("caption").textContent !== caption) byId("caption").textContent = caption;
    show(whole.after(position.valueAsNumber));
    if (count >= length) setPlaying(false);
  }

  /** @param {boolean} isPlaying */
  function setPlaying(isPlaying) {
    clearInterval(timer);
    const advance = () => seek(position.valueAsNumber + SPEEDS[speed]);
    timer = isPlaying ? window.setInterval(advance, KEY_MS) : 0;
    byId("replay-pause").textContent = isPlaying ? "Pause" : "Play";
    byId("replay-speed").textContent = `Speed x${SPEEDS[speed]}`;
  }

  byId("replay-pause").onclick = () => {
    if (!timer && position.valueAsNumber === length) seek(0);
    setPlaying(!timer);
  };
  byId("replay-speed").onclick = () => {
    speed = (speed + 1) % SPEEDS.length;
    setPlaying(timer !== 0);
  };
  position.oninput = () => seek(position.valueAsNumber);
  position.max = String(length);

  showControls(true);
  setPlaying(pausedAt === undefined);
  seek(pausedAt ?? 0);
}

export const playOrPause = () => byId("replay-pause").click();

/** @param {number} keys How far, either way. */
export function stepReplay(keys) {
  position.stepUp(keys);
  position.dispatchEvent(new Event("input"));
}

export function stopReplay() {
  clearInterval(timer);
  showControls(false);
}

/** @param {boolean} isReplay */
function showControls(isReplay) {
  byId("replay").hidden = !isReplay;
  byId("play").hidden = isReplay;
}
