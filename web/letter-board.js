// Letters on screen, so that a gamepad can fill in a name or a password.

import { button, element } from "./dom.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'-.,!?&:/#*+@$%()";

/** @param {HTMLInputElement} field */
export function openLetterBoard(field) {
  const typed = element("output", {}, field.value);
  /** @param {string} value */
  function set(value) {
    field.value = value;
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    typed.textContent = field.value;
  }
  /** Each word begins with a capital. @param {string} letter */
  const add = (letter) =>
    set(field.value + (/(^| )$/.test(field.value) ? letter : letter.toLowerCase()));
  const board = element(
    "dialog",
    { className: "letter-board", ariaLabel: "Letters", onclose: () => board.remove() },
    typed,
    element("div", {}, ...[...LETTERS].map((letter) => button(letter, () => add(letter)))),
    element(
      "p",
      {},
      button("Space", () => add(" ")),
      button("Erase", () => set(field.value.slice(0, -1))),
      button("Done", () => board.close()),
    ),
  );
  document.body.append(board);
  board.showModal();
}
