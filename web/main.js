// The classic page: fetches the engine and the scenario, and opens what the address asks for.

import init, { Driver } from "../assets-generated/driver/dryfork.js";
import { setAddress, watchBack } from "./back.js";
import { button, byId, messageOf, notify, showScreen } from "./dom.js";
import { earlierEdition } from "./editions.js";
import { watchGamepads } from "./gamepad.js";
import { dropSecondClicks } from "./gestures.js";
import { closeWhatIsOpen, isWalking } from "./input.js";
import { forgetImages } from "./map.js";
import { keepOffline } from "./offline.js";
import { offerSave, play, swap, watch } from "./play.js";
import { showFrame } from "./screen.js";
import { shelve, shelvedPack } from "./shelf.js";
import { describePack, showTitle } from "./title.js";

/** @import { Bytes } from "../assets-generated/driver/dryfork.js" */

/** Past any pack that the engine opens. See docs/limits.md. */
const LARGEST_PACK = 80 << 20;
const GAME_FRAGMENT = "#game=";

/** @param {string} path */
async function fetchFile(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  return response;
}

/** The pack that the address or scenario.json names. With none, the driver's own is played, and not fetched twice. */
async function fetchScenario() {
  const query = new URLSearchParams(location.search);
  const [adventure, checksum] = [query.get("adventure"), query.get("pack")];
  if (!adventure && checksum !== null) {
    const shelved = await shelvedPack(checksum, describePack);
    if (shelved) return shelved.bytes;
  }
  /** @type {{ pack: string | null }} */
  const { pack } = await (await fetchFile("scenario.json")).json();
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

/** @param {string} link @param {Driver} sample Any game of the page's scenario. */
async function watchLink(link, sample) {
  const scenario = await earlierEdition(sample.scenario(), Driver.editionOf(link));
  forgetImages();
  watch((scenario ? new Driver({ scenario }) : sample).replayLink(link), "From a link");
}

/** @param {Bytes | undefined} scenario @param {Driver} sample Any game of that scenario. */
async function followAddress(scenario, sample) {
  const query = new URLSearchParams(location.search);
  showFrame(query.get("view") === "text");
  try {
    if (location.hash.startsWith(GAME_FRAGMENT)) {
      await watchLink(location.hash.slice(GAME_FRAGMENT.length), sample);
    } else if (query.has("replay")) {
      if (query.get("replay") !== "walkthrough") throw new Error("the only replay is walkthrough");
      watch(sample.walkthrough(), "From the walkthrough", wholeNumber(query, "step"));
    } else if (query.has("new")) {
      play(new Driver({ scenario, seed: wholeNumber(query, "seed") }));
    } else {
      showTitle(scenario, sample);
    }
  } catch (error) {
    notify(`This address cannot be opened: ${messageOf(error)}.`);
    showTitle(scenario, sample);
  }
}

/** Makes a scenario the page's own, and gives a game of it. @param {Bytes | undefined} scenario */
function adopt(scenario) {
  const sample = new Driver({ scenario });
  forgetImages();
  document.title = `${sample.scenario().title}, classic`;
  byId("show-title").onclick = () => showTitle(scenario, sample);
  window.onhashchange = () =>
    location.hash.startsWith(GAME_FRAGMENT) && followAddress(scenario, sample);
  return sample;
}

/** For `dryfork serve --watch`. @param {Bytes} scenario @param {Uint8Array} [save] */
function dryforkReopen(scenario, save) {
  const sample = adopt(scenario);
  if (save) swap(Driver.load(save, { scenario }));
  else showTitle(scenario, sample);
}

/** @param {File | undefined} file */
async function openPack(file) {
  if (!file) return;
  try {
    const bytes = new Uint8Array(await file.slice(0, LARGEST_PACK).arrayBuffer());
    const { checksum, isKept } = await shelve(file.name, bytes, describePack);
    byId("notices").replaceChildren();
    // A link that was waiting for its pack opens now.
    const link = byId("title").hidden ? "" : location.hash;
    setAddress(new URL(`?pack=${checksum}${link}`, location.href).href);
    followAddress(bytes, adopt(bytes));
    if (!isKept) notify("This browser's storage will not hold the pack. Open it again next time.");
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

async function boot() {
  addEventListener("error", ({ error }) => {
    // The browser also reports harmless things here, which come with no error.
    if (error) fail("Something went wrong inside the game.", error);
  });
  await init({ module_or_path: fetchFile("../assets-generated/driver/dryfork_bg.wasm") });
  const scenario = await fetchScenario();
  const sample = adopt(scenario);
  if (scenario || !new URLSearchParams(location.search).has("pack")) {
    followAddress(scenario, sample);
  } else {
    showTitle(scenario, sample);
    notify("This address needs a scenario pack. Drop one on the page, or choose Open a pack.");
  }
  listenForPacks();
  dropSecondClicks();
  watchBack(closeWhatIsOpen);
  watchGamepads(isWalking);
  Object.assign(window, { dryforkReopen });
  keepOffline("../sw.js");
}

if (!("unsupported" in document.documentElement.dataset)) {
  boot().catch((error) => fail("The game could not be loaded.", error));
}
