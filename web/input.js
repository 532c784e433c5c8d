// The classic page's keyboard, map clicks and header buttons, and what Back closes.

import { noteTextView } from "./back.js";
import {
  cardTakes,
  closeCard,
  isCardOpen,
  isWarningOpen,
  openCard,
  showHelp,
  showJournal,
  showMessages,
} from "./card.js";
import { button, byId, element } from "./dom.js";
import { belongsToControl, tokensFor } from "./keyboard.js";
import { drawMap, watchMap } from "./map.js";
import { watchNameField } from "./name-field.js";
import { fullScreenButtons, showKeys } from "./options.js";
import { current, isWatching, press, redraw, send, takeOver } from "./play.js";
import { playOrPause, stepReplay } from "./replay.js";
import { isFrameShown, showFrame } from "./screen.js";

/** @import { Key } from "../assets-generated/driver/dryfork.js" */

const isInGame = () => !byId("game").hidden;
const openJournal = () => showJournal(current().journal());
const showHistory = () => showMessages(current().history());

function toggleFrame() {
  showFrame(!isFrameShown());
  noteTextView(isFrameShown());
  redraw();
}

function showMore() {
  const mainPage = element("a", { href: "../index.html" }, "Main page");
  const all = [
    button("Messages", showHistory),
    button("Keys", () => showKeys()),
    ...fullScreenButtons(),
    button("Help", showHelp),
    mainPage,
  ];
  closeCard();
  openCard("More", [element("div", { className: "row" }, ...all)]);
}

/** The page's own keys, for where the engine has no use for them. @type {Record<string, (() => void) | undefined>} */
const SHORTCUTS = { J: openJournal, B: showHistory, V: toggleFrame, "?": showHelp };

/** @type {Record<string, (() => void) | undefined>} */
const REPLAY_KEYS = {
  ...SHORTCUTS,
  " ": playOrPause,
  LEFT: () => stepReplay(-1),
  RIGHT: () => stepReplay(1),
  ESC: () => byId("show-title").click(),
};

/** Which of the player's bindings hold now. */
function keySet() {
  if (!isInGame() || isWarningOpen()) return "menu";
  return isWatching() ? "map" : current().status().key_set;
}

/** @param {KeyboardEvent} event @param {Key} key */
function playKey(event, key) {
  const [{ mode }, set, isMeant] = [current().state(), keySet(), current().meaningOf(key) !== null];
  // A held key may walk, but must not run through menus and fights.
  if (event.repeat && (mode !== "map" || key.length === 1)) return;
  const isFree = key === "?" || set === "map" || (set === "fight" && /^[bv]$/i.test(key));
  const shortcut = !isMeant && set !== "text" && isFree && SHORTCUTS[key.toUpperCase()];
  // To the engine, any other key is an answer to a question, which is not what Enter means.
  const isHeard = key.length === 1 || current().objection(key) || (key === "ESC" && mode !== "map");
  if (shortcut) shortcut();
  else if (isMeant || isHeard) press(key);
}

addEventListener("keydown", (event) => {
  if (belongsToControl(event)) return;
  const tokens = tokensFor(event, keySet());
  const meanings = isInGame() ? tokens.map((token) => current().meaningOf(token)) : [];
  const key = meanings.find((meaning) => meaning !== null) ?? tokens.at(-1);
  if (key === undefined || cardTakes(event, key) || !isInGame()) return;
  event.preventDefault();
  if (isWatching()) REPLAY_KEYS[key.toUpperCase()]?.();
  else playKey(event, key);
});

// After a click, Enter and Space belong to the game again, not to the button.
addEventListener("click", ({ detail }) => {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLButtonElement) focused.blur();
});

/** Whether an arrow would now walk, look or talk. */
export const isWalking = () =>
  isInGame() && !isWatching() && !isCardOpen() && current().meaningOf("UP") !== null;

/** What the browser's Back does. Gives whether anything was open. */
export function closeWhatIsOpen() {
  if (isCardOpen()) {
    closeCard();
    return true;
  }
  const keys = isInGame() && !isWatching() ? current().keysToBackOut() : [];
  for (const key of keys) press(key);
  return keys.length > 0;
}

watchMap(
  () => isInGame() && drawMap(current()),
  (arrow) => current().meaningOf(arrow) && press(arrow),
);
watchNameField(() => current().status().typed_name ?? "", send);

byId("show-journal").onclick = openJournal;
byId("toggle-frame").onclick = toggleFrame;
byId("show-more").onclick = showMore;
byId("replay-take-over").onclick = takeOver;
