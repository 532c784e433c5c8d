// One episode, a frame at a time, beside its pictures.

import { button, byId, element } from "../web/dom.js";

/**
 * @import { Link } from "./game.js"
 * @typedef {{ turn: number, text: string, key: string | null, effect: string | null,
 *   unusable: string | null, words: string | null, progress: number }} Frame
 * @typedef {{ frames: Frame[], pictures: { turn: number, png: string }[], game?: Link }} Replay
 */

/** A file could name any address, and the page must ask none. */
const PICTURE = "data:image/png;base64,";
const MOST_PICTURES = 3;

/** @type {Record<string, string>} */
const NO_KEY = {
  cut: "the reply was cut off",
  empty: "the reply was empty",
  withheld: "the reply was refused or filtered",
  no_key: "the reply was not one key",
};

/** @param {Frame} frame @param {number} last */
function caption({ turn, key, effect, unusable, progress }, last) {
  const what = key ? `${key}, ${effect}` : (NO_KEY[unusable ?? ""] ?? "no key");
  const standing = `Progress ${Math.round(100 * progress)}%.`;
  return turn === 0 ? `The start. ${standing}` : `Turn ${turn} of ${last}: ${what}. ${standing}`;
}

/** @param {Replay} replay @param {string} title */
export function watch({ frames, pictures }, title) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("replay"));
  const screen = element("pre", { id: "text-frame", tabIndex: 0 });
  const [status, words] = [
    element("p", { role: "status" }),
    element("p", { id: "words", tabIndex: 0 }),
  ];
  const last = frames.length - 1;
  const slider = element("input", { type: "range", min: "0", max: `${last}`, ariaLabel: "Turn" });
  const previous = button("Previous", () => go(slider.valueAsNumber - 1));
  const next = button("Next", () => go(slider.valueAsNumber + 1));

  /** @param {number} wanted */
  function go(wanted) {
    const index = Math.max(0, Math.min(last, wanted));
    slider.value = `${index}`;
    screen.textContent = frames[index].text;
    status.textContent = caption(frames[index], last);
    words.textContent =
      frames[index].words === null ? "" : `The model said: ${frames[index].words}`;
    previous.ariaDisabled = `${index === 0}`;
    next.ariaDisabled = `${index === last}`;
  }
  slider.addEventListener("input", () => go(slider.valueAsNumber));

  const shown = pictures.filter(({ png }) => png.startsWith(PICTURE)).slice(0, MOST_PICTURES);
  const figures = shown.map(({ turn, png }) => {
    const image = element("img", { src: png, alt: `The game at turn ${turn}` });
    return element("figure", {}, image, element("figcaption", {}, `Turn ${turn}`));
  });
  const close = button("Close", () => dialog.close());
  dialog.replaceChildren(
    element("h2", { id: "replay-heading" }, title),
    element("div", { className: "row" }, previous, next, slider, close),
    element(
      "div",
      { className: "watching" },
      element("div", {}, screen, status, words),
      element("div", {}, ...figures),
    ),
  );
  go(0);
  dialog.showModal();
  next.focus();
}
