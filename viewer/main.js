// The viewer: it opens on Dry Fork's own files, and then on whatever it is given.

import init from "../assets-generated/viewer/viewer.js";
import { button, byId, messageOf } from "../web/dom.js";
import { Data } from "./data.js";
import { dropped, open, picked } from "./gather.js";
import { files, party, shops, strings } from "./lists.js";
import { maps } from "./maps.js";
import { animations, pictures } from "./pictures.js";

/** @import { Found } from "./gather.js" */

const OWN_PACK = "../assets-generated/scenarios/dry-fork.pack";

/** @type {Record<string, (data: Data) => Node[]>} */
const VIEWS = {
  Maps: maps,
  Pictures: pictures,
  Animations: animations,
  Strings: strings,
  Party: party,
  Shops: shops,
  Files: files,
};

const ready = init();

/** @type {Data | undefined} */
let data;
/** Counts the openings, so that a slow one cannot replace a later one. */
let latest = 0;

/** @param {string} name */
function show(name) {
  if (!data) return;
  data.forgetPictures();
  byId("view").replaceChildren(...VIEWS[name](data));
  for (const tab of byId("tabs").children) tab.ariaPressed = `${tab.textContent === name}`;
}

/** @param {string} text @param {boolean} isBad */
function tell(text, isBad) {
  Object.assign(byId("status"), { textContent: text, className: isBad ? "warning" : "" });
}

/** What is open stays open if the new files cannot be read. @param {() => Promise<Found[]> | Found[]} find */
async function load(find) {
  const turn = ++latest;
  try {
    await ready;
    const opened = new Data(await open(await find()));
    if (turn !== latest) return opened.close();
    data?.close();
    data = opened;
    const { title, findings, maps } = data.index;
    const isDamaged = findings.some(({ severity }) => severity === "damage");
    byId("heading").textContent = title;
    tell(data.verdict + (isDamaged ? " See Files." : ""), isDamaged);
    show(maps.length ? "Maps" : "Files");
  } catch (error) {
    tell(messageOf(error), true);
  }
}

async function ownPack() {
  const response = await fetch(OWN_PACK);
  if (!response.ok) throw new Error(`Dry Fork's files could not be fetched (${response.status}).`);
  return [{ path: "dry-fork.pack", file: new File([await response.blob()], "dry-fork.pack") }];
}

byId("tabs").append(...Object.keys(VIEWS).map((name) => button(name, () => show(name))));
for (const id of ["folder", "files"]) {
  const picker = /** @type {HTMLInputElement} */ (byId(id));
  byId(`choose-${id}`).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const found = picked(picker.files);
    picker.value = "";
    load(() => found);
  });
}
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  // What was dropped can be asked for only until this returns.
  const found = event.dataTransfer && dropped(event.dataTransfer, ready);
  if (found) load(() => found);
});
load(ownPack);
