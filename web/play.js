// The game on screen. Every key, click and tap ends in `send`, which plays, draws and autosaves.

import { Autosave } from "./autosave.js";
import { cardTakes, closeCard, showHelp, showParagraphs, showWarning } from "./card.js";
import { button, byId, notify, offerFile, showScreen } from "./dom.js";
import { belongsToControl, tokenFor } from "./keyboard.js";
import { drawMap, watchMap } from "./map.js";
import { watchNameField } from "./name-field.js";
import { startReplay, stopReplay } from "./replay.js";
import { draw, isFrameShown, showFrame, timeOf } from "./screen.js";

/** @import { Driver, GameEvent, Key, Walkthrough } from "../assets-generated/driver/dryfork.js" */
/** @import { Kept } from "./autosave.js" */

/** @type {Driver | undefined} */
let game;
/** @type {Autosave | undefined} There is none while a replay is only being watched. */
let autosave;
/** @type {Uint8Array | undefined} Kept outside the engine, so that it outlives a crash. */
let lastSave;

function current() {
  if (!game) throw new Error("No game is open.");
  return game;
}

/** @param {Driver} next @param {Kept} [origin] The autosave that it came from. */
export function play(next, origin) {
  takeOver(origin);
  show(next);
  showNewParagraphs(next.events());
}

/** @param {Walkthrough} walkthrough @param {number} [step] Where to pause. */
export function watch(walkthrough, step) {
  const start = step === undefined ? undefined : walkthrough.keysToStep(step);
  leave();
  startReplay(walkthrough, start, show);
}

/** Shows the same game in another version of its scenario. @param {Driver} next */
export function swap(next) {
  if (!autosave) takeOver();
  show(next);
  keep();
}

export function leave() {
  stopReplay();
  closeCard();
  autosave = undefined;
}

/** @param {Kept} [origin] */
function takeOver(origin) {
  leave();
  autosave = new Autosave(origin);
  // Reloading should offer to continue this game, not start it again.
  const query = new URLSearchParams(location.search);
  for (const name of ["new", "seed", "replay", "step", "view"]) query.delete(name);
  if (isFrameShown()) query.set("view", "text");
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
}

/** @param {Driver} next */
function show(next) {
  if (next !== game) game?.free();
  game = next;
  showScreen("game");
  Object.assign(window, { dryfork });
  redraw();
}

const redraw = () => draw(current(), { press, rewind });

/** A key from the player, who is asked first if it would cost them dearly. @param {Key} key */
function press(key) {
  const warning = current().warning(key);
  if (warning) showWarning(warning, "Do it anyway", () => send(key));
  else send(key);
}

/** @param {Key} key */
function send(key) {
  const hadLoss = current().status().loss !== null;
  const events = current().send(key);
  if (!autosave) takeOver();
  closeCard();
  keep();
  redraw();
  const { loss } = current().status();
  if (loss && !hadLoss) {
    const text = `The ${loss.item} is gone for good, and the game cannot be won without it.`;
    showWarning(text, "Go back to before", () => rewind(loss.before));
  } else {
    showNewParagraphs(events);
  }
  return events;
}

/** @param {number} count How many keys to keep. */
function rewind(count) {
  closeCard();
  show(current().after(count));
  keep();
}

/** @param {GameEvent[]} events */
function showNewParagraphs(events) {
  const numbers = events.flatMap((event) => (event.type === "paragraph" ? [event.n] : []));
  if (numbers.length === 0) return;
  const journal = current().journal();
  showParagraphs(numbers.flatMap((number) => journal.filter(({ n }) => n === number)));
}

function keep() {
  const state = current().state();
  const names = state.party.map((member) => member.name).join(", ");
  const label = [current().status().place, `day ${timeOf(state)}`, names]
    .filter(Boolean)
    .join(" · ");
  lastSave = current().save();
  const trouble = autosave?.write(current().scenario().id, label, lastSave);
  if (trouble) notify(trouble, ...offerSave());
}

/** A button that downloads the game as of its last key, if there has been one. */
export function offerSave() {
  function download() {
    if (lastSave) offerFile("game.dryfork", lastSave);
  }
  return lastSave ? [button("Save as a file", download)] : [];
}

/** `window.dryfork`, for scripts and tests. */
const dryfork = {
  send,
  state: () => current().state(),
  /** @param {number} width @param {number} height */
  mapWindow: (width, height) => current().mapWindow(width, height),
  party: () => current().party(),
  combat: () => current().combat(),
  choices: () => current().choices(),
  textFrame: () => current().textFrame(),
  save: () => current().save(),
};

const validKeys = () => dryfork.choices().map((choice) => choice.key);

addEventListener("keydown", (event) => {
  if (byId("game").hidden || belongsToControl(event)) return;
  const valid = validKeys();
  const key = tokenFor(event, valid);
  if (key === undefined) return;
  if (cardTakes(event, key) || !autosave) return;
  event.preventDefault();

  // A held key may walk, but must not run through menus and fights.
  const { mode } = dryfork.state();
  if (event.repeat && (mode !== "map" || key.length === 1)) return;
  if (key === "?" && current().status().typed_name === null) showHelp();
  else if (key.length === 1 || valid.includes(key) || (key === "ESC" && mode !== "map")) press(key);
});

// After a click, Enter and Space belong to the game again, not to the button.
addEventListener("click", ({ detail }) => {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLButtonElement) focused.blur();
});

watchMap(
  () => game && drawMap(game),
  (arrow) => autosave && validKeys().includes(arrow) && press(arrow),
);
watchNameField(() => current().status().typed_name ?? "", send);

byId("show-journal").onclick = () => showParagraphs(current().journal(), "Journal");
byId("toggle-frame").onclick = () => {
  showFrame(!isFrameShown());
  redraw();
};
byId("replay-take-over").onclick = () => {
  takeOver();
  keep();
  redraw();
};
