// The service worker. It keeps a whole copy of each page, so that the game plays with no network.
//
// Opening a page fetches all of its files first. Only if every one arrives do they become the
// newest copy. The tab is then tied to one copy for as long as it lives, so an update never mixes
// with an older version and never reaches a game in progress. The worker holds no version number:
// the same address may serve another scenario tomorrow, with nothing else changed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const ROOT = worker.registration.scope;
const PAGE = /^(web\/|studio\/)?(?:index\.html)?(?:[?#]|$)/;
/** Hosts send this on to the folder, and with no network that falls to us. */
const BARE_FOLDER = /^(web|studio)(?=[?#]|$)/;
const FILE_LIST = "assets-generated/site.json";

/** Other sites may share this host, and other copies of this one. */
const CACHE_PREFIX = `dryfork ${ROOT} `;
/** The cache that says which copy each page and each tab uses. */
const LEDGER = `${CACHE_PREFIX}ledger`;

/** On a slow network the older copy opens, and the new one is for next time. */
const PATIENCE_MS = 2500;
const DOWNLOAD_LIMIT_MS = 120_000;
/** A tab that is still opening is not yet among the clients. */
const OPENING_MS = 60_000;

/** @typedef {{ copy: string, time: number }} Entry */
/** @typedef {{ url: string, headers: Headers, body: ArrayBuffer }} Download */

/** @param {string} path */
const address = (path) => new URL(path, ROOT).href;

/** The name in the file list of the page at an address, if it is one. @param {string} url */
function pageAt(url) {
  const found = url.slice(ROOT.length).match(PAGE);
  return found && `${found[1] ?? ""}index.html`;
}

/** @param {"page" | "tab"} kind @param {string} name */
const ledgerKey = (kind, name) => address(`?${new URLSearchParams({ [kind]: name })}`);

/** @param {string | Request} key @returns {Promise<Entry | undefined>} */
async function readEntry(key) {
  return (await caches.match(key, { cacheName: LEDGER }))?.json();
}

/** @param {string} key @param {string} copy */
async function writeEntry(key, copy) {
  const ledger = await caches.open(LEDGER);
  await ledger.put(key, new Response(JSON.stringify({ copy, time: Date.now() })));
}

/** @param {string} path */
function fetchCurrent(path) {
  return fetch(address(path), {
    cache: "no-cache",
    signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS),
  });
}

/** @param {string} path @returns {Promise<Download>} */
async function download(path) {
  const response = await fetchCurrent(path);
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  const headers = new Headers(response.headers);
  // The body is already unpacked.
  headers.delete("content-encoding");
  headers.delete("content-length");
  return { url: address(path), headers, body: await response.arrayBuffer() };
}

/**
 * Every file of a page, or null if it is not listed, as when the address now belongs to another site.
 * @param {string} page
 */
async function downloadPage(page) {
  const list = await fetchCurrent(FILE_LIST);
  if (list.status === 404) return null;
  /** @type {Record<string, string[]>} */
  const files = await list.json();
  return files[page] ? Promise.all(files[page].map(download)) : null;
}

/**
 * Makes these files the newest copy of a page, and gives the copy's name.
 * @param {string} page @param {Download[]} files
 */
async function store(page, files) {
  const whole = await new Blob(files.flatMap(({ url, body }) => [url, body])).arrayBuffer();
  const copy =
    CACHE_PREFIX + new Uint32Array(await crypto.subtle.digest("SHA-256", whole)).join("");
  const cache = await caches.open(copy);
  if ((await cache.keys()).length !== files.length) {
    await Promise.all(
      files.map(({ url, headers, body }) => cache.put(url, new Response(body, { headers }))),
    );
  }
  await writeEntry(ledgerKey("page", page), copy);
  return copy;
}

/** Deletes the copies that are neither a page's newest nor in use by a tab. */
async function sweep() {
  const ledger = await caches.open(LEDGER);
  const openTabs = (await worker.clients.matchAll()).map((client) => client.id);
  const needed = new Set([LEDGER]);
  for (const key of await ledger.keys()) {
    const entry = await readEntry(key);
    const tab = new URL(key.url).searchParams.get("tab");
    if (entry && (!tab || openTabs.includes(tab) || Date.now() - entry.time < OPENING_MS)) {
      needed.add(entry.copy);
    } else {
      await ledger.delete(key);
    }
  }
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && !needed.has(name)) await caches.delete(name);
  }
}

/**
 * Keeps a sweep from deleting a copy that is still being stored.
 * @template T @param {() => Promise<T>} work
 */
const exclusively = (work) => navigator.locks.request(LEDGER, work);

/**
 * Brings a page's copy up to date, and gives its name; or null if the network should serve the
 * page, as when storage is full. Fails if any file does not arrive.
 * @param {string} page
 */
async function refresh(page) {
  const files = await downloadPage(page);
  return files && exclusively(() => store(page, files)).catch(() => null);
}

/** @param {FetchEvent} event @param {string} page */
async function openPage(event, page) {
  const refreshed = refresh(page).catch(() => undefined);
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  event.waitUntil(Promise.all([refreshed, tooSlow]).then(() => exclusively(sweep)));

  let copy = await Promise.race([refreshed, tooSlow.then(() => undefined)]);
  if (copy === undefined) copy = (await readEntry(ledgerKey("page", page)))?.copy;
  if (!copy) return undefined;
  await writeEntry(ledgerKey("tab", event.resultingClientId), copy);
  return caches.match(address(page), { cacheName: copy });
}

/** @param {FetchEvent} event */
async function fromCopy(event) {
  if (event.request.mode === "navigate") {
    const path = event.request.url.slice(ROOT.length);
    if (BARE_FOLDER.test(path)) {
      return Response.redirect(address(path.replace(BARE_FOLDER, "$1/index.html")));
    }
    const page = pageAt(event.request.url);
    return page ? openPage(event, page) : undefined;
  }
  const entry = await readEntry(ledgerKey("tab", event.clientId));
  return entry && caches.match(event.request, { cacheName: entry.copy, ignoreVary: true });
}

/** In place of the browser's own error page. */
function needsNetwork() {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1"><title>No network</title>
    <body style="margin:2em;font:18px/1.5 serif;color:#2d1c22;background:#efdfba">
    <h1>This page needs a network.</h1><p><a href="${address("index.html")}">Back to the game</a></p>`;
  return new Response(html, { status: 503, headers: { "content-type": "text/html" } });
}

/** @param {Request} request */
function fromNetwork(request) {
  return request.mode === "navigate" ? fetch(request).catch(needsNetwork) : fetch(request);
}

// A newer worker reads the same copies, so it need not wait for the tabs of an older one to close.
worker.addEventListener("install", () => worker.skipWaiting());
// The tab of a first visit may yet fetch a hint or an adventure.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(ROOT)) return;
  const kept = fromCopy(event).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fromNetwork(event.request)));
});

/** Refreshes a page's copy, and ties a tab that shows the page to it if it has none. @param {string} page @param {Client} [tab] */
async function keep(page, tab) {
  const copy = await refresh(page);
  if (copy && tab && pageAt(tab.url) === page) {
    const key = ledgerKey("tab", tab.id);
    if (!(await readEntry(key))) await writeEntry(key, copy);
  }
  return copy;
}

// A first visit opens before there is a worker, so the page asks to be kept. See web/offline.js.
worker.addEventListener("message", (event) => {
  const pages = /** @type {string[]} */ (event.data).flatMap((url) => pageAt(url) ?? []);
  const tab = event.source instanceof Client ? event.source : undefined;
  const kept = Promise.all(pages.map((page) => keep(page, tab))).then(
    (copies) => copies.every(Boolean),
    () => false,
  );
  event.waitUntil(kept.then((isKept) => event.ports[0].postMessage(isKept)));
});
