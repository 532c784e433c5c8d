// The title screen: starting a game, going back to one, or watching the walkthrough.

import { bytesOf, forget, keptGames } from "./autosave.js";
import { button, byId, element, messageOf, notify, showScreen, span } from "./dom.js";
import { Driver } from "./engine.js";
import { hang } from "./pixels.js";
import { leave, play, watch } from "./play.js";

/** @import { Driver as Game } from "../assets-generated/driver/dryfork.js" */
/** @import { Kept } from "./autosave.js" */

/** @param {ArrayBuffer | undefined} scenario @param {Game} sample Any game of that scenario. */
export function showTitle(scenario, sample) {
  leave();
  const { id, title, tagline, has_walkthrough } = sample.scenario();
  const games = keptGames(id);
  const latest = games.find((game) => !game.name);

  /** @param {() => Uint8Array | Promise<ArrayBuffer>} read @param {Kept} [origin] */
  async function open(read, origin) {
    try {
      play(Driver.load(await read(), { scenario }), origin);
    } catch (error) {
      notify(`That game cannot be opened: ${messageOf(error)}.`);
    }
  }
  /** @param {Kept} game */
  const resume = (game) => open(() => bytesOf(game), game);
  /** @param {Kept} game */
  function discard(game) {
    if (!confirm(`Delete this game for good?\n${game.label}`)) return;
    forget(game);
    showTitle(scenario, sample);
  }
  function pickFile() {
    const picker = document.createElement("input");
    picker.type = "file";
    picker.onchange = () => {
      for (const file of picker.files ?? []) open(() => file.arrayBuffer());
    };
    picker.click();
  }

  byId("title-name").textContent = title;
  byId("title-tagline").textContent = tagline;
  byId("title-actions").replaceChildren(
    latest ? button("Continue", () => resume(latest)) : "",
    button("New game", () => play(new Driver({ scenario }))),
    button("Create a party", () => play(new Driver({ scenario, start: "create" }))),
  );
  byId("title-extras").replaceChildren(
    has_walkthrough ? button("Watch the walkthrough", () => watch(sample.walkthrough())) : "",
    button("Open a save file", pickFile),
    button("Open a pack", () => byId("pack").click()),
  );
  byId("title-games").replaceChildren(
    ...games.map((game) =>
      element(
        "li",
        { className: "row" },
        span("grow", game.name ? `${game.name}: ${game.label}` : game.label),
        button("Open", () => resume(game)),
        button("Delete", () => discard(game)),
      ),
    ),
  );
  showScreen("title");
  hang(byId("title-picture"), sample.titlePicture());
  byId("title-actions").querySelector("button")?.focus();
}
