// The classic page: fetches the engine and the scenario, and opens what the address asks for.

import { button, byId, messageOf, notify, showScreen } from "./dom.js";
import { Driver, loadEngine } from "./engine.js";
import { forgetImages } from "./map.js";
import { keepOffline } from "./offline.js";
import { offerSave, play, swap, watch } from "./play.js";
import { showFrame } from "./screen.js";
import { showTitle } from "./title.js";

/** @import { Driver as Game } from "../assets-generated/driver/dryfork.js" */

const LARGEST_PACK = 16 << 20;

/** @param {string} path */
async function fetchFile(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  return response;
}

/** The pack that the address or scenario.json names. With none, the driver's own is played, and not fetched twice. */
async function fetchScenario() {
  /** @type {{ pack: string | null }} */
  const { pack } = await (await fetchFile("scenario.json")).json();
  const adventure = new URLSearchParams(location.search).get("adventure");
  const path = adventure
    ? `../assets-generated/scenarios/${encodeURIComponent(adventure)}.pack`
    : pack;
  return path ? (await fetchFile(path)).arrayBuffer() : undefined;
}

/** @param {URLSearchParams} query @param {string} name */
function wholeNumber(query, name) {
  const text = query.get(name);
  if (text !== null && !/^\d+$/.test(text)) {
    throw new Error(`${name} must be a whole number, but it is "${text}"`);
  }
  return text === null ? undefined : Number(text);
}

/** @param {ArrayBuffer | undefined} scenario @param {Game} sample Any game of that scenario. */
function followAddress(scenario, sample) {
  const query = new URLSearchParams(location.search);
  showFrame(query.get("view") === "text");
  if (query.has("replay")) {
    if (query.get("replay") !== "walkthrough") throw new Error("the only replay is walkthrough");
    watch(sample.walkthrough(), wholeNumber(query, "step"));
  } else if (query.has("new")) {
    play(new Driver({ scenario, seed: wholeNumber(query, "seed") }));
  } else {
    showTitle(scenario, sample);
  }
}

/** Also for `dryfork serve --watch`. @param {ArrayBuffer} scenario @param {Uint8Array} [save] */
function dryforkReopen(scenario, save) {
  const sample = new Driver({ scenario });
  forgetImages();
  adopt(scenario, sample);
  if (save) swap(Driver.load(save, { scenario }));
  else showTitle(scenario, sample);
}

/** @param {ArrayBuffer | undefined} scenario @param {Game} sample */
function adopt(scenario, sample) {
  document.title = `${sample.scenario().title}, classic`;
  byId("show-title").onclick = () => showTitle(scenario, sample);
}

/** @param {File | undefined} file */
async function openPack(file) {
  if (!file) return;
  try {
    await loadEngine("driver");
    dryforkReopen(await file.slice(0, LARGEST_PACK + 1).arrayBuffer());
  } catch (error) {
    notify(`${file.name} cannot be opened: ${messageOf(error)}.`);
  }
}

function listenForPacks() {
  const picker = /** @type {HTMLInputElement} */ (byId("pack"));
  picker.onchange = () => openPack(picker.files?.[0]).then(() => picker.form?.reset());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openPack(event.dataTransfer?.files[0]);
  });
}

/** @param {string} what @param {unknown} error */
function fail(what, error) {
  byId("failure-reason").textContent = `${what} The reason given was: ${messageOf(error)}`;
  const reload = button("Reload the page", () => location.reload());
  byId("failure-actions").replaceChildren(reload, ...offerSave());
  showScreen("failure");
}

addEventListener("error", ({ error }) => {
  // The browser also reports harmless things here, which come with no error.
  if (error) fail("Something went wrong inside the game.", error);
});

try {
  const scenario = await fetchScenario();
  await loadEngine(scenario ? "driver" : "driver-lean");
  const sample = new Driver({ scenario });
  adopt(scenario, sample);
  listenForPacks();
  try {
    followAddress(scenario, sample);
  } catch (error) {
    notify(`This address cannot be opened: ${messageOf(error)}.`);
    showTitle(scenario, sample);
  }
  Object.assign(window, { dryforkReopen });
  keepOffline([location.href], "../sw.js");
} catch (error) {
  fail("The game could not be loaded.", error);
}
