// The title screen: starting a game, going back to one, or choosing another scenario.

import { Driver } from "../assets-generated/driver/dryfork.js";
import { bytesOf, forget, keptGames } from "./autosave.js";
import { closeCard, showWarning } from "./card.js";
import { button, byId, element, messageOf, notify, showScreen, span } from "./dom.js";
import { earlierEdition } from "./editions.js";
import { forgetImages } from "./map.js";
import { fullScreenButtons, showKeys } from "./options.js";
import { hang } from "./pixels.js";
import { leave, play, resume, watch } from "./play.js";
import { savesInWords, shelvedPacks, unshelve } from "./shelf.js";

/** @import { Bytes } from "../assets-generated/driver/dryfork.js" */
/** @import { Kept } from "./autosave.js" */

/** @type {import("./shelf.js").Describe} */
export function describePack(_, scenario) {
  const game = new Driver({ scenario });
  const about = game.scenario();
  game.free();
  return about;
}

/** @param {Bytes | undefined} scenario @param {Driver} sample Any game of that scenario. */
export function showTitle(scenario, sample) {
  leave();
  forgetImages(); // The last game may have been of an earlier edition.
  const { id, title, tagline, has_walkthrough } = sample.scenario();
  const games = keptGames(id);
  const latest = games.find((game) => !game.name);

  /** @param {() => Uint8Array | Promise<ArrayBuffer>} read @param {Kept} [origin] @param {string} [source] */
  async function open(read, origin, source) {
    try {
      const save = await read();
      const earlier = await earlierEdition(sample.scenario(), Driver.editionOf(save));
      resume(Driver.load(save, { scenario: earlier ?? scenario }), origin, source);
    } catch (error) {
      notify(`That game cannot be opened: ${messageOf(error)}.`);
    }
  }
  /** @param {Kept} game */
  const openKept = (game) => open(() => bytesOf(game), game);
  /** @param {Kept} game */
  function discard(game) {
    showWarning(`Delete this game for good? ${game.label}`, "Delete it", () => {
      forget(game);
      showTitle(scenario, sample);
    });
  }
  function pickFile() {
    const picker = document.createElement("input");
    picker.type = "file";
    picker.onchange = () => {
      for (const file of picker.files ?? []) {
        open(() => file.arrayBuffer(), undefined, `From the file ${file.name}`);
      }
    };
    picker.click();
  }
  const watchWalkthrough = () => watch(sample.walkthrough(), "From the walkthrough");

  byId("title-name").textContent = title;
  byId("title-tagline").textContent = tagline;
  byId("title-actions").replaceChildren(
    latest ? button("Continue", () => openKept(latest)) : "",
    button("New game", () => play(new Driver({ scenario }))),
    button("Create a party", () => play(new Driver({ scenario, start: "create" }))),
  );
  byId("title-extras").replaceChildren(
    has_walkthrough ? button("Watch the walkthrough", watchWalkthrough) : "",
    button("Open a save file", pickFile),
    button("Open a pack", () => byId("pack").click()),
    button("Keys", () => showKeys()),
    ...fullScreenButtons(),
  );
  byId("title-games").replaceChildren(
    ...games.map((game) =>
      element(
        "li",
        { className: "row" },
        span("grow", [game.name || game.source, game.label].filter(Boolean).join(": ")),
        button("Open", () => openKept(game)),
        button("Delete", () => discard(game)),
      ),
    ),
  );
  showScreen("title");
  hang(byId("title-picture"), sample.titlePicture());
  byId("title-actions").querySelector("button")?.focus();
  showShelf();
}

/** The site's other adventures, and every pack that was opened here. */
async function showShelf() {
  /** @param {string} query @param {string} words @param {string} id @param {HTMLElement[]} actions */
  function row(query, words, id, ...actions) {
    const link = element("a", { href: `index.html${query}${location.hash}` }, words);
    return element("li", { className: "row" }, link, span("grow", savesInWords(id)), ...actions);
  }
  const asked = new URLSearchParams(location.search);
  const ours = [
    ...(asked.has("adventure") || asked.has("pack")
      ? [row("", "Another adventure: Dry Fork", "dry-fork")]
      : []),
    ...(asked.has("adventure")
      ? []
      : [row("?adventure=high-water", "Another adventure: High Water", "high-water")]),
  ];
  const packs = (await shelvedPacks(describePack)).map(({ checksum, id, title, file }) => {
    const remove = () => {
      closeCard();
      unshelve(checksum).then(showShelf);
    };
    const ask = () =>
      showWarning(`Take ${title} off the shelf? Its saves stay.`, "Remove it", remove);
    return row(`?pack=${checksum}`, `${title} (${file})`, id, button("Remove", ask));
  });
  byId("title-shelf").replaceChildren(...ours, ...packs);
}
