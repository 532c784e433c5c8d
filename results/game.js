// Opens an episode as a replay in the game. A scenario that the site does not have comes with the
// export, and goes on the shelf for the game to find.

import { button, element, messageOf } from "../web/dom.js";
import { shelve } from "../web/shelf.js";

/** @typedef {{ link: string, scenario: string }} Link */
/** @typedef {{ id: string, packs: Record<string, string> }} Source */

const LABEL = "Replay in the game";

/** @param {string} query @param {string} link */
const addressOf = (query, link) => `../index.html${query}#game=${encodeURIComponent(link)}`;

/** Gives the checksum by which an address names it. @param {string} base64 */
async function putOnShelf(base64) {
  const driver = await import("../assets-generated/driver/dryfork.js");
  await driver.default();
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const game = new driver.Driver({ scenario: bytes });
  const about = game.scenario();
  game.free();
  const { checksum, isKept } = await shelve("From the arena", bytes, () => about);
  if (!isKept) throw new Error("this browser's storage will not hold its scenario");
  return checksum;
}

/** @param {Link | undefined} game @param {Source} source @param {string} title */
export function gameControl(game, { id, packs }, title) {
  if (!game) return "";
  const ariaLabel = `${LABEL}: ${title}`;
  if (!Object.hasOwn(packs, game.scenario)) {
    const query = `?adventure=${encodeURIComponent(id)}`;
    return element("a", { href: addressOf(query, game.link), ariaLabel }, LABEL);
  }
  const trouble = element("span", { className: "warning", role: "alert" });
  const open = button(LABEL, () =>
    putOnShelf(packs[game.scenario]).then(
      (checksum) => location.assign(addressOf(`?pack=${checksum}`, game.link)),
      (error) => trouble.replaceChildren(` It cannot be opened: ${messageOf(error)}.`),
    ),
  );
  open.ariaLabel = ariaLabel;
  return element("span", {}, open, trouble);
}
