// Follows `dryfork serve --watch`, which alone adds this script to the pages. See mod.rs.

/** @typedef {{ id: number, version: number, error: string | null }} News */
/**
 * What both pages put on `window`.
 * @typedef {object} Page
 * @property {{ save: () => Uint8Array<ArrayBuffer> }} [dryfork]
 * @property {(pack: Uint8Array, save: Uint8Array | undefined) => void} [dryforkReopen]
 */

const page = /** @type {Page} */ (/** @type {unknown} */ (window));

const RETRY_MS = 1000;

const STYLE = `
  section { position: fixed; inset: auto 0 0; z-index: 2147483647; max-height: 70vh; overflow: auto;
    padding: 1rem 1.5rem; border-top: 4px solid #ff7a66; background: #1c1418f5; color: #f6ead8;
    font: 1rem/1.45 system-ui, sans-serif; }
  h2 { margin: 0; color: #ffb3a6; font-size: 1.1rem; }
  pre { font: 0.9rem/1.45 ui-monospace, monospace; white-space: pre-wrap; }
  button { float: right; padding: 0.3rem 0.9rem; font: inherit; }`;

/** The checksum of the pack that the page is playing. */
let version = Number(new URL(import.meta.url).search.slice(1));

const overlay = Object.assign(document.createElement("div"), { id: "watch-error" });
// The page's own styles and clicks stay out of it.
const shadow = overlay.attachShadow({ mode: "open" });
overlay.addEventListener("click", (event) => event.stopPropagation());

/** @param {string} tag @param {object} fields */
const element = (tag, fields) => Object.assign(document.createElement(tag), fields);

/** @param {string | null} error */
function show(error) {
  if (error === null) return overlay.remove();
  const box = element("section", { role: "alert", tabIndex: 0 });
  box.append(
    element("button", { textContent: "Hide", onclick: () => overlay.remove() }),
    element("h2", { textContent: "The scenario has a mistake, so the game is as it was." }),
    element("pre", { textContent: error }),
  );
  shadow.replaceChildren(element("style", { textContent: STYLE }), box);
  document.body.append(overlay);
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {Uint8Array | undefined} one @param {Uint8Array | undefined} other */
const isSame = (one, other) =>
  one?.length === other?.length && (one ?? []).every((byte, index) => byte === other?.[index]);

/**
 * Moves the game into the latest version.
 * @returns {Promise<string | null>} The trouble, if the page will not take it.
 */
async function carry() {
  while (!page.dryforkReopen) await pause(20);
  const body = page.dryfork?.save();
  const answer = await fetch(`/watch/carry?${version}`, { method: "POST", body });
  const bytes = await answer.arrayBuffer();
  // A key that was pressed meanwhile would be lost.
  if (!isSame(body, page.dryfork?.save())) return carry();
  const head = new DataView(bytes);
  const pack = new Uint8Array(bytes, 8, head.getUint32(4, true));
  const save = new Uint8Array(bytes, 8 + pack.length);
  try {
    page.dryforkReopen(pack, save.length ? save : undefined);
    version = head.getUint32(0, true);
    return null;
  } catch (error) {
    return String(error);
  }
}

/** Another adventure or a dropped pack is not what is being watched. */
const isElsewhere = () => /[?&](adventure=|pack\b)/.test(location.search);

async function follow() {
  let known = "";
  while (!isElsewhere()) {
    try {
      /** @type {News} */
      const news = await (await fetch(`/watch/news?${known}`, { cache: "no-store" })).json();
      if (String(news.id) === known || isElsewhere()) continue;
      const trouble = news.version === version ? null : await carry();
      show(news.error ?? trouble);
      known = String(news.id);
    } catch {
      // The server has stopped, and may be started again.
      await pause(RETRY_MS);
    }
  }
}

follow();
