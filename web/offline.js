// Asks the service worker to keep the site for playing with no network. Both pages use this.

/** Fetching everything again can wait until the game is up. */
const DELAY_MS = 1000;

const PAGES = ["index.html", "web/index.html"];

/**
 * Never fails: where there can be no worker, the game simply needs its network. Once the copy is
 * whole, `<html>` gains `data-offline="ready"`.
 * @param {string} worker The address of sw.js.
 */
export async function keepOffline(worker) {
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
      PAGES.map((page) => new URL(page, root).href),
      [port2],
    );
  } catch {
    document.documentElement.dataset.offline = "unavailable";
  }
}
