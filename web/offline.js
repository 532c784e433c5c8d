// Asks the service worker to keep the site for playing with no network. Each page uses this.

/** Fetching everything again can wait until the game is up. */
const DELAY_MS = 1000;

const GAME_PAGES = ["index.html", "web/index.html"];

/**
 * Never fails: where there can be no worker, the game simply needs its network. Once the copy is
 * whole, `<html>` gains `data-offline="ready"`.
 * @param {string} worker The address of sw.js.
 * @param {string[]} pages
 */
export async function keepOffline(worker, pages = GAME_PAGES) {
  try {
    await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
    await navigator.serviceWorker.register(worker);
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isKept }) => {
      document.documentElement.dataset.offline = isKept ? "ready" : "unavailable";
    };
    const root = new URL(worker, location.href);
    active?.postMessage(
      pages.map((page) => new URL(page, root).href),
      [port2],
    );
  } catch {
    document.documentElement.dataset.offline = "unavailable";
  }
}
