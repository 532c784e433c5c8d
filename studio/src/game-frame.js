// A game's page in a frame, and how it differs there from a page of its own.

import { element } from "../../web/dom.js";

/** @import { Bytes } from "./types.js" */

/** @typedef {Window & typeof globalThis & { dryfork?: { save(): Bytes }, dryforkReopen?: (pack: Bytes, save?: Bytes) => void }} GameWindow */

/**
 * It leaves the browser's Back button to the page round it.
 * @param {string} page @param {string} title
 * @param {() => void} share A frame has no address, so its own links would lead nowhere.
 * @param {(inner: GameWindow) => void} [adapt] Is called before the page's own scripts.
 */
export function frameFor(page, title, share, adapt) {
  const srcdoc = page.replace("<head>", "<head><script>frameElement.prepare(window)</script>");
  /** @param {GameWindow} inner */
  const prepare = (inner) => {
    inner.history.pushState = () => {};
    inner.history.replaceState = () => {};
    /** @param {Event} event */
    const divert = (event) => {
      const control = /** @type {Element} */ (event.target).closest?.("button");
      if (!/^Share (it|as a link)$/.test(control?.textContent ?? "")) return;
      event.stopImmediatePropagation();
      if (event.type === "click") share();
    };
    for (const type of ["pointerdown", "click"]) inner.addEventListener(type, divert, true);
    adapt?.(inner);
  };
  return Object.assign(element("iframe", { title, srcdoc, allow: "fullscreen; gamepad" }), {
    prepare,
  });
}

/**
 * Makes a game keep out of the author's way, and throw its saves away.
 * @param {GameWindow} inner @param {() => boolean} isCompiling
 */
export function asTrial(inner, isCompiling) {
  Object.assign(inner, { isTrial: true });
  const hasKeyboard = () => document.activeElement === inner.frameElement;

  // The page gives the keyboard to whatever it has just drawn, and the author may be typing.
  const { focus } = inner.HTMLElement.prototype;
  inner.HTMLElement.prototype.focus = function (options) {
    if (hasKeyboard()) focus.call(this, options);
  };

  // On two cores, drawing a game that is about to be replaced would halve the compiler's speed.
  const request = inner.requestAnimationFrame.bind(inner);
  inner.requestAnimationFrame = (draw) =>
    request((time) =>
      isCompiling() && !hasKeyboard() ? inner.requestAnimationFrame(draw) : draw(time),
    );

  try {
    inner.sessionStorage.clear();
    Object.defineProperty(inner, "localStorage", { value: inner.sessionStorage });
  } catch {
    // With storage blocked, the game saves nothing anyway.
  }
}
