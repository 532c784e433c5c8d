// The card that opens over the game: a paragraph, the journal, help or a warning.

import { catchBack } from "./back.js";
import { button, byId, element } from "./dom.js";
import { passageOf } from "./prose.js";

/** @import { Key, Message, Paragraph, Passage } from "../assets-generated/driver/dryfork.js" */

const HELP = [
  "The arrows walk, and so does a click on the map. Walk into people, doors and shops.",
  "Every key that does something now is on screen, and can be clicked. Esc backs out of a menu.",
  "On the map J is the journal, B the messages and V the text frame. More has the rest.",
  "The game is kept after every key. Continue, on the title, brings it back.",
];

const card = byId("card");

/** @type {(() => void) | undefined} What `Y` does, while the card is a warning. */
let onYes;
/** @type {(() => void) | undefined} What Enter does, while there is another slide. */
let onNext;

/** @param {string} heading @param {HTMLElement[]} body @param {HTMLElement[]} actions */
export function openCard(heading, body, ...actions) {
  const close = onNext ? button("Next [Enter]", onNext) : button("Close [Enter]", closeCard);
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
  onNext = undefined;
  card.hidden = true;
  card.replaceChildren();
}

/** @param {Paragraph[]} paragraphs */
export function showJournal(paragraphs) {
  const page = (/** @type {Paragraph} */ { title, prose }) => [
    element("h3", {}, title),
    passageOf({ kind: "paragraph", title, prose, speaker: null, face: null }),
  ];
  closeCard();
  openCard("Journal", paragraphs.flatMap(page));
}

/** Shows what one key told on one card, and then each slide on its own. @param {Passage[]} passages */
export function showPassages(passages) {
  if (passages.length === 0) return;
  const nextSlide = passages.findIndex(({ kind }, index) => index > 0 && kind === "slide");
  const shown = nextSlide < 0 ? passages : passages.slice(0, nextSlide);
  const body = shown.flatMap((passage, index) => [
    ...(passage.title && index > 0 ? [element("h3", {}, passage.title)] : []),
    passageOf(passage),
  ]);
  closeCard();
  if (nextSlide > 0) onNext = () => showPassages(passages.slice(nextSlide));
  openCard(shown[0].title ?? shown[0].speaker ?? "The story", body);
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
  onNext = undefined;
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
  else if (onNext && ["ENTER", " "].includes(key)) onNext();
  else if (["ENTER", "ESC", " "].includes(key)) closeCard();
  else if (!onYes) {
    closeCard();
    return false;
  }
  event.preventDefault();
  return true;
}
