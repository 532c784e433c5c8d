// The classic page's choices about itself: its keys, and full screen.

import { bind, bindings, usePreset } from "./bindings.js";
import { openCard } from "./card.js";
import { button, element } from "./dom.js";
import { hasFullScreen, toggleFullScreen } from "./full-screen.js";
import { nameOf } from "./keyboard.js";

/** The main page's own commands, which this one does not have. */
const MAIN_PAGE_ONLY = /^map [PEMINHG]$/;

export const fullScreenButtons = () =>
  hasFullScreen() ? [button("Full screen", toggleFullScreen)] : [];

/** @param {number} [focused] The binding that keeps the focus. */
export function showKeys(focused) {
  const rows = bindings().map(({ context, label, key }, index) => {
    const what = `${label}${context === "fight" ? ", in a fight" : ""}`;
    const row = button(`${what}: ${key}`, () => {
      row.textContent = `${what}: press a key`;
      // After the click, which takes the focus from a button.
      setTimeout(() => row.focus());
      row.onkeydown = (event) => {
        if (event.key === "Tab") return;
        event.stopPropagation();
        event.preventDefault();
        if (event.key === "Escape" || bind(index, nameOf(event))) showKeys(index);
      };
    });
    return row;
  });
  /** @param {string} label @param {string} name */
  const preset = (label, name) =>
    button(label, () => {
      usePreset(name);
      showKeys();
    });
  const own = rows.filter((_, index) => !MAIN_PAGE_ONLY.test(bindings()[index].id));
  const presets = element(
    "div",
    { className: "row" },
    preset("Arrows", "arrows"),
    preset("W, A, S, D", "wasd"),
  );
  openCard("Keys", [presets, element("div", { className: "list" }, ...own)]);
  if (focused !== undefined) rows[focused].focus();
}
