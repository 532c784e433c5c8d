// The classic page's keyboard, map clicks and header buttons, and what Back closes.

import { noteTextView } from "./back.js";
import {
  cardTakes,
  closeCard,
  isCardOpen,
  isWarningOpen,
  openCard,
  showHelp,
  showMessages,
  showParagraphs,
} from "./card.js";
import { button, byId, element } from "./dom.js";
import { belongsToControl, tokenFor } from "./keyboard.js";
import { drawMap, watchMap } from "./map.js";
import { watchNameField } from "./name-field.js";
import { fullScreenButtons, showKeys } from "./options.js";
import { current, isInMenu, isWatching, press, redraw, send, takeOver } from "./play.js";
import { playOrPause, stepReplay } from "./replay.js";
import { isFrameShown, keyContext, showFrame } from "./screen.js";

/** @import { Key } from "../assets-generated/driver/dryfork.js" */

/** No menu is more steps than this from the map. */
const DEEPEST_MENU = 3;

const isInGame = () => !byId("game").hidden;
const showJournal = () => showParagraphs(current().journal(), "Journal");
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
const SHORTCUTS = { J: showJournal, B: showHistory, V: toggleFrame, "?": showHelp };

/** @type {Record<string, (() => void) | undefined>} */
const REPLAY_KEYS = {
  ...SHORTCUTS,
  " ": playOrPause,
  LEFT: () => stepReplay(-1),
  RIGHT: () => stepReplay(1),
  ESC: () => byId("show-title").click(),
};

/** Which of the player's bindings hold now. */
function context() {
  if (!isInGame() || isWarningOpen()) return "menu";
  return isWatching() ? "map" : keyContext(current());
}

/** @param {KeyboardEvent} event @param {Key} key */
function playKey(event, key) {
  const [{ mode }, reserved] = [current().state(), current().reservedKeys()];
  // A held key may walk, but must not run through menus and fights.
  if (event.repeat && (mode !== "map" || key.length === 1)) return;
  const isIdle = mode === "map" || !isInMenu();
  const isFree = current().status().typed_name === null && !reserved.includes(key);
  const isShortcut =
    isFree && (key === "?" || (isIdle && (mode !== "combat" || /^[bv]$/i.test(key))));
  const shortcut = isShortcut && SHORTCUTS[key.toUpperCase()];
  if (shortcut) shortcut();
  else if (
    key.length === 1 ||
    reserved.includes(key) ||
    current().objection(key) ||
    (key === "ESC" && mode !== "map")
  )
    press(key);
}

addEventListener("keydown", (event) => {
  if (belongsToControl(event)) return;
  const key = tokenFor(event, isInGame() ? current().reservedKeys() : [], context());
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
  isInGame() && !isWatching() && !isCardOpen() && current().reservedKeys().includes("UP");

/** What the browser's Back does. Gives whether anything was open. */
export function closeWhatIsOpen() {
  if (isCardOpen()) {
    closeCard();
    return true;
  }
  if (!isInGame() || isWatching() || !isInMenu()) return false;
  const isNested = /^(shop|char|use|trainer)/.test(current().state().mode);
  for (let left = isNested ? DEEPEST_MENU : 1; left > 0 && isInMenu(); left--) press("ESC");
  return true;
}

watchMap(
  () => isInGame() && drawMap(current()),
  (arrow) => current().reservedKeys().includes(arrow) && press(arrow),
);
watchNameField(() => current().status().typed_name ?? "", send);

byId("show-journal").onclick = showJournal;
byId("toggle-frame").onclick = toggleFrame;
byId("show-more").onclick = showMore;
byId("replay-take-over").onclick = takeOver;
