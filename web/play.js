// The game on screen. Every key, click and tap ends in `send`, which plays, draws and autosaves.

import { ABANDONED, Autosave, fileName } from "./autosave.js";
import { catchBack, setAddress } from "./back.js";
import { closeCard, showPassages, showWarning } from "./card.js";
import { button, notify, offerFile, showScreen } from "./dom.js";
import { startReplay, stopReplay } from "./replay.js";
import { draw, say } from "./screen.js";
import { findOutlook, findSolverBy, giveSolver, solverHas } from "./solver.js";

/** @import { Driver, Key, Walkthrough } from "../assets-generated/driver/dryfork.js" */
/** @import { Kept } from "./autosave.js" */

/** @type {Driver | undefined} */
let game;
/** @type {Autosave | undefined} There is none while a replay is only being watched. */
let autosave;
/** @type {Uint8Array | undefined} Kept outside the engine, so that it outlives a crash. */
let lastSave;
let lastSaveName = "";

/** Where the game that is being watched came from. */
let watchedSource = "";

export function current() {
  if (!game) throw new Error("No game is open.");
  return game;
}

export const isWatching = () => autosave === undefined;

/** Begins a new game. @param {Driver} next */
export function play(next) {
  own(new Autosave());
  show(next);
  showPassages(next.passages());
}

/**
 * Plays on from a save. It is kept at once, so that Continue opens the game that was last on screen.
 * @param {Driver} next @param {Kept} [origin] @param {string} [source]
 */
export function resume(next, origin, source) {
  // A save that did not open whole holds more than the new one will, so it is left be.
  const warning = next.loadWarning();
  const isWhole = !warning || origin?.name;
  own(new Autosave(isWhole ? origin : undefined, "", source));
  show(next);
  keep();
  if (warning) notify(warning);
}

/** @param {Walkthrough} walkthrough @param {string} source @param {number} [step] Where to pause. */
export function watch(walkthrough, source, step) {
  const start = step === undefined ? undefined : walkthrough.keysToStep(step);
  leave();
  watchedSource = source;
  startReplay(walkthrough, start, show);
}

/** Makes the game that is being watched the player's own. */
export function takeOver() {
  own(new Autosave(undefined, "", watchedSource));
  keep();
  redraw();
}

/** Shows the same game in another version of its scenario. @param {Driver} next */
export function swap(next) {
  if (!autosave) own(new Autosave());
  show(next);
  keep();
}

export function leave() {
  stopReplay();
  closeCard();
  autosave = undefined;
}

/** @param {Autosave} keeper */
function own(keeper) {
  leave();
  autosave = keeper;
  // Reloading should offer to continue this game, not start it again.
  const address = Object.assign(new URL(location.href), { hash: "" });
  for (const name of ["new", "seed", "replay", "step"]) address.searchParams.delete(name);
  setAddress(address.href);
}

/** @param {Driver} next */
function show(next) {
  if (next !== game) game?.free();
  game = next;
  showScreen("game");
  Object.assign(window, { dryfork });
  redraw();
}

export function redraw() {
  draw(current(), { press, rewind }, isWatching());
  if (!isWatching() && current().keysToBackOut().length > 0) catchBack();
  keepWatch();
}

findSolverBy((path) => new URL(`../${path}`, document.baseURI).href);

let awaitsOutlook = false;

/** Has the solver look ahead, if the story has moved on and it is not at work already. */
function keepWatch() {
  if (awaitsOutlook || isWatching() || !current().wantsOutlook()) return;
  awaitsOutlook = true;
  const { checksum } = current().scenario();
  if (!solverHas(checksum)) giveSolver(checksum, current().pack());
  findOutlook(current().save(), (outlook) => {
    awaitsOutlook = false;
    const before = current().status().dead_end;
    current().heed(outlook);
    // Drawing again would take the buttons from under a finger, so it is done only for news.
    if (current().status().dead_end?.before === before?.before) return keepWatch();
    redraw();
    if (!before && current().state().mode !== "gameover") warnOfDeadEnd();
  });
}

/** Gives whether there is one. */
function warnOfDeadEnd() {
  const { dead_end } = current().status();
  if (dead_end) showWarning(dead_end.sentence, "Go back to before", () => rewind(dead_end.before));
  return dead_end !== null;
}

/** A key from the player, who is asked first if it would cost them dearly. @param {Key} key */
export function press(key) {
  if (isWatching()) return;
  const [objection, warning] = [current().objection(key), current().warning(key)];
  if (key === "ESC" && current().state().mode === "create") takeBackChoice();
  else if (objection) say(objection);
  else if (warning) showWarning(warning, "Do it anyway", () => send(key));
  else send(key);
}

/** The engine's own Esc would throw away a name, a roll or every skill. */
function takeBackChoice() {
  const earlier = current().withoutLastChoice();
  if (!earlier) return;
  show(earlier);
  keep();
}

/** @param {Key} key */
export function send(key) {
  const wasLost = current().status().dead_end !== null;
  const events = current().send(key);
  if (!autosave) own(new Autosave(undefined, "", watchedSource));
  closeCard();
  keep();
  redraw();
  if (wasLost || !warnOfDeadEnd()) showPassages(current().passages());
  return events;
}

/** @param {number} count How many keys to keep. */
function rewind(count) {
  if (isWatching()) return;
  closeCard();
  // If it cannot be kept, its autosave is its only copy, and play goes on in another.
  if (write(new Autosave(undefined, ABANDONED))) autosave = new Autosave();
  show(current().after(count));
  keep();
}

/** Gives the trouble, if there is any. @param {Autosave | undefined} keeper */
function write(keeper) {
  lastSave = current().save();
  lastSaveName = fileName(current().scenario().id, "");
  return keeper?.write(current().scenario().id, current().status().label, lastSave);
}

function keep() {
  const trouble = write(autosave);
  if (trouble) notify(trouble, ...offerSave());
}

/** A button that downloads the game as of its last key, if there has been one. */
export function offerSave() {
  function download() {
    if (lastSave) offerFile(lastSaveName, lastSave);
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
