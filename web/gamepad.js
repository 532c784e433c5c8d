// A gamepad, on both pages. On the map it presses the arrow keys. Anywhere else it moves the focus
// and presses what has it, so every screen that is made of buttons works with no more code.

import { openLetterBoard } from "./letter-board.js";
import { cycle, focusWithin, scroll, steer, topMenu } from "./steering.js";

/** Their numbers in the standard mapping. */
const BUTTONS = { choose: [0], back: [1], tools: [3, 9], previous: [4], next: [5] };
/** @type {Record<string, { button: number, way: number[] }>} */
const DIRECTIONS = {
  ArrowUp: { button: 12, way: [0, -1] },
  ArrowDown: { button: 13, way: [0, 1] },
  ArrowLeft: { button: 14, way: [-1, 0] },
  ArrowRight: { button: 15, way: [1, 0] },
};

/** A stick at rest is seldom quite in the middle. */
const LEAST_TILT = 0.55;
const REPEAT_AFTER_MS = 350;
const REPEAT_EVERY_MS = 110;
const SCROLL_PX_A_FRAME = 12;

/** @type {() => boolean} */
let arrowsWalk;
/** Whether the player has stopped walking, to choose among all the buttons of the page. */
let isBrowsing = false;
let isPolling = false;
/** For each input that is down, when it next repeats and whether it began as a step. @type {Map<string, { due: number, walks: boolean }>} */
const held = new Map();

const isWalking = () => !isBrowsing && arrowsWalk();
const scope = () =>
  document.querySelector("dialog[open]") ?? ((!isBrowsing && topMenu()) || document.body);

/** @param {"keydown" | "keyup"} kind @param {string} key */
function sendKey(kind, key, repeat = false) {
  document.body.dispatchEvent(
    new KeyboardEvent(kind, { key, repeat, bubbles: true, cancelable: true }),
  );
}

/** @param {Gamepad} pad */
function inputsOf({ buttons, axes: [across = 0, down = 0] }) {
  const tilt = Math.abs(across) > Math.abs(down) ? [across, 0] : [0, down];
  const pressed = Object.entries(BUTTONS).filter(([, all]) =>
    all.some((at) => buttons[at]?.pressed),
  );
  const pushed = Object.entries(DIRECTIONS).filter(
    ([, { button, way }]) =>
      buttons[button]?.pressed || way[0] * tilt[0] + way[1] * tilt[1] > LEAST_TILT,
  );
  return [...pressed, ...pushed].map(([name]) => name);
}

function choose() {
  if (isWalking()) {
    const needle = document.querySelector("button.compass");
    if (needle instanceof HTMLElement) needle.click();
    else isBrowsing = true;
    return;
  }
  const control = focusWithin(scope());
  if (control instanceof HTMLInputElement && control.type === "text" && !control.readOnly) {
    openLetterBoard(control);
    return;
  }
  isBrowsing = false;
  control?.click();
}

function goBack() {
  const board = document.querySelector("dialog[open]");
  if (board instanceof HTMLDialogElement) board.close();
  else if (isBrowsing) isBrowsing = false;
  else sendKey("keydown", "Escape");
}

/** @param {string} input @param {boolean} isRepeat */
function act(input, isRepeat) {
  if (input in DIRECTIONS) {
    if (isWalking()) sendKey("keydown", input, isRepeat);
    else steer(scope(), DIRECTIONS[input].way);
  } else if (input === "previous" || input === "next") {
    isBrowsing ||= isWalking();
    cycle(scope(), input === "next" ? 1 : -1);
  } else if (!isRepeat) {
    if (input === "choose") choose();
    else if (input === "back") goBack();
    else isBrowsing = !isBrowsing;
  }
}

function poll() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const [inputs, now] = [new Set(pads.flatMap(inputsOf)), performance.now()];
  for (const [input, { walks }] of held) {
    if (inputs.has(input)) continue;
    held.delete(input);
    if (walks && input in DIRECTIONS) sendKey("keyup", input);
  }
  for (const input of inputs) {
    const [old, walks] = [held.get(input), isWalking()];
    // A stick that has walked into a menu does not go on through it.
    if (old && (now < old.due || old.walks !== walks)) continue;
    held.set(input, { due: now + (old ? REPEAT_EVERY_MS : REPEAT_AFTER_MS), walks });
    document.documentElement.dataset.gamepad = "";
    act(input, old !== undefined);
  }
  for (const { axes } of pads) {
    if (Math.abs(axes[3]) > LEAST_TILT) scroll(scope(), axes[3] * SCROLL_PX_A_FRAME);
  }
  if ("gamepad" in document.documentElement.dataset) showFocus();
  isPolling = pads.length > 0;
  if (isPolling) requestAnimationFrame(poll);
}

function showFocus() {
  if (!isWalking()) focusWithin(scope());
  else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** @param {() => boolean} isOnMap Whether the arrow keys would now walk. */
export function watchGamepads(isOnMap) {
  arrowsWalk = isOnMap;
  const start = () => isPolling || poll();
  addEventListener("gamepadconnected", start);
  for (const kind of ["pointerdown", "keydown"]) {
    addEventListener(kind, ({ isTrusted }) => {
      if (isTrusted) delete document.documentElement.dataset.gamepad;
    });
  }
  try {
    start();
  } catch {
    // A frame or a plain http address may be refused gamepads.
  }
}
