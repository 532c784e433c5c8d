// Asks the service worker to keep the site for playing with no network. Both pages use this.

/** Fetching everything again can wait until the game is up. */
const DELAY_MS = 1000;

/**
 * Never fails: where there can be no worker, the game simply needs its network. Once the copy is
 * whole, `<html>` gains `data-offline="ready"`.
 * @param {("./" | "web/")[]} pages The main page, the classic page, or both.
 */
export async function keepOffline(pages = ["./", "web/"]) {
  try {
    await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
    await navigator.serviceWorker.register(new URL("../sw.js", import.meta.url));
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isKept }) => {
      document.documentElement.dataset.offline = isKept ? "ready" : "unavailable";
    };
    active?.postMessage(pages, [port2]);
  } catch {
    document.documentElement.dataset.offline = "unavailable";
  }
}
