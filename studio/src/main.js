// Starts the studio, and opens what its address asks for.

import { keepOffline } from "../../web/offline.js";
import { loadEngine, urlOf } from "./engine.js";
import { errands } from "./gallery.js";
import { servedPath } from "./keeping/folders.js";
import { LINK_FRAGMENT } from "./publish.js";
import { playLink } from "./shared-link.js";
import { fromServer, fromStore } from "./starts.js";
import { Studio } from "./studio.js";
import { sentenceOf, show, tell } from "./ui/screen.js";
import { catchStrayDrops } from "./ui/transfer.js";
import { showRescue } from "./views/rescue.js";
import { listenForShortcuts, shell } from "./views/shell.js";
import { showStart } from "./views/start.js";

/** @import { Opening } from "./starts.js" */

/** @param {Opening} opening */
function open(opening) {
  const studio = new Studio(opening);
  listenForShortcuts(studio);
  show(() => shell(studio));
}

/** The same from the first screen, to which Back then returns. @param {Opening | undefined} opening */
function openChosen(opening) {
  if (!opening) return;
  // The palette's pictures would wait behind those of the first screen.
  errands.stop();
  open(opening);
  history.pushState(null, "", `?${new URLSearchParams({ game: opening.about.id })}`);
}

async function followAddress() {
  if (location.hash.startsWith(LINK_FRAGMENT))
    return playLink(location.hash.slice(LINK_FRAGMENT.length));
  const query = new URLSearchParams(location.search);
  const id = query.get("game");
  const path = id === null && !query.has("games") && (await servedPath());
  const opening = path ? await fromServer(path) : id !== null && (await fromStore(id));
  if (opening) return open(opening);
  if (id !== null)
    throw new Error(
      "this browser does not have that game. Its address works only where it was made",
    );
  return showStart(openChosen);
}

async function boot() {
  catchStrayDrops();
  // Nothing of one project is carried over to the next.
  addEventListener("popstate", () => location.reload());
  await loadEngine();
  await followAddress().catch((error) => {
    tell(sentenceOf(error), { lasts: true });
    return showStart(openChosen);
  });
  keepOffline(urlOf("sw.js"), ["studio/index.html"]);
}

if (!("unsupported" in document.documentElement.dataset)) boot().catch(showRescue);
