// The card that opens over the game: a paragraph, the journal, help or a warning.

import { catchBack } from "./back.js";
import { button, byId, element } from "./dom.js";

/** @import { Key, Message, Paragraph } from "../assets-generated/driver/dryfork.js" */

const HELP = [
  "The arrows walk, and so does a click on the map. Walk into people, doors and shops.",
  "Every key that does something now is on screen, and can be clicked. Esc backs out of a menu.",
  "On the map J is the journal, B the messages and V the text frame. More has the rest.",
  "The game is kept after every key. Continue, on the title, brings it back.",
];

const card = byId("card");

/** @type {(() => void) | undefined} What `Y` does, while the card is a warning. */
let onYes;

/** @param {string} heading @param {HTMLElement[]} body @param {HTMLElement[]} actions */
export function openCard(heading, body, ...actions) {
  const close = button("Close [Enter]", closeCard);
  card.replaceChildren(
    element("h2", { id: "card-heading" }, heading),
    element("div", { id: "card-body", tabIndex: 0 }, ...body),
    element("div", { className: "row" }, close, ...actions),
  );
  card.classList.toggle("alarm", onYes !== undefined);
  card.hidden = false;
  close.focus();
  catchBack();
}

export const isCardOpen = () => !card.hidden;

export const isWarningOpen = () => onYes !== undefined;

export function closeCard() {
  onYes = undefined;
  card.hidden = true;
  card.replaceChildren();
}

/** @param {Paragraph[]} paragraphs @param {string} [heading] By default, the first's own. */
export function showParagraphs(paragraphs, heading) {
  const body = paragraphs.flatMap(({ title, text }, index) => [
    ...(heading || index > 0 ? [element("h3", {}, title)] : []),
    element("p", {}, text),
  ]);
  closeCard();
  if (heading || body.length > 0) openCard(heading ?? paragraphs[0].title, body);
}

export function showHelp() {
  const body = HELP.map((line) => element("p", {}, line));
  openCard("Help", body);
}

/** @param {Message[]} messages */
export function showMessages(messages) {
  const lines = messages.map(({ text }) => element("p", {}, text));
  closeCard();
  openCard("Messages", [element("div", {}, ...lines)]);
  byId("card-body").scrollTop = byId("card-body").scrollHeight;
}

/** @param {string} text @param {string} label @param {() => void} action */
export function showWarning(text, label, action) {
  onYes = action;
  openCard("Take care", [element("p", {}, text)], button(`${label} [Y]`, action));
}

/**
 * Whether an open card uses up a key press. A fresh press of a game key closes a paragraph and is
 * played. A held key does neither, and no stray key answers a warning.
 * @param {KeyboardEvent} event @param {Key} key
 */
export function cardTakes(event, key) {
  if (card.hidden) return false;
  const isScrolling = event.target === byId("card-body") && (key === "UP" || key === "DOWN");
  if (event.repeat || isScrolling) return true;
  if (onYes && key.toUpperCase() === "Y") onYes();
  else if (["ENTER", "ESC", " "].includes(key)) closeCard();
  else if (!onYes) {
    closeCard();
    return false;
  }
  event.preventDefault();
  return true;
}
