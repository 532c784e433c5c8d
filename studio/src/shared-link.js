// Opening a link that holds a whole game. It is compiled here, and played on the main page.

import { describePack, fromLink } from "dryfork-studio";
import { html } from "lit-html";
import { shelve } from "../../web/shelf.js";
import { playerFiles, urlOf } from "./engine.js";
import { errands } from "./gallery.js";
import { frameFor } from "./game-frame.js";
import { show, tell } from "./ui/screen.js";

/** @param {string} link */
export async function playLink(link) {
  const files = fromLink(link);
  const pack = await errands.ask(files, "wholePack");
  const about = JSON.parse(describePack(pack));
  const { checksum, isKept } = await shelve("From a link", pack, () => about);
  if (isKept) return location.replace(urlOf(`index.html?pack=${checksum}`));
  // With storage blocked there is no shelf to hand it over by.
  const page = await errands.ask(files, "page", await playerFiles());
  const frame = frameFor(page, about.title, () =>
    tell("To share this game, copy this page's address."),
  );
  document.title = about.title;
  show(() => html`<main class="whole-game">${frame}</main>`);
}
