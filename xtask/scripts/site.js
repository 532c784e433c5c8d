// The checkout served as a static site, and a browser to open it: for tests, bench and shots.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const ROOT = new URL("../../", import.meta.url);

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @param {string} path A path of the checkout. */
export const readSiteFile = (path) => readFile(new URL(`./${path}`, ROOT));

/**
 * Serves the site on a free loopback port. It lies under a sub-path, as on many static hosts, so
 * that an absolute address in a page fails here too.
 * @param {string} subPath
 * @param {URL} root The folder to serve.
 */
export async function serveSite(subPath = "/games/dry-fork/", root = ROOT) {
  const site = {
    url: "",
    /** @type {Map<string, string | Uint8Array | null>} Other content for a path; null is a 404. */
    replaced: new Map(),
    /** @type {Map<string, Buffer>} Everything that has been sent, by path. */
    sent: new Map(),
    /** While false, every connection is dropped, the service worker's too. */
    isReachable: true,
    /** While false, a folder's address is a 404, as on itch.io. */
    hasFolders: true,
    /** @type {Map<string, Buffer> | undefined} If there is one, files are gzipped, and kept in it. */
    gzipped: undefined,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(async (request, response) => {
    if (!site.isReachable) return request.destroy();
    const { pathname } = new URL(request.url ?? "", site.url);
    const path = pathname
      .replace(/\/$/, site.hasFolders ? "/index.html" : "/nowhere")
      .slice(subPath.length);
    const body = site.replaced.has(path)
      ? site.replaced.get(path)
      : await readFile(new URL(`./${path}`, root)).catch(() => null);
    if (!body || !pathname.startsWith(subPath)) return response.writeHead(404).end();
    site.sent.set(path, Buffer.from(body));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    if (!site.gzipped) return response.writeHead(200, { "content-type": type }).end(body);
    if (!site.gzipped.has(path)) site.gzipped.set(path, gzipSync(body, { level: 9 }));
    const headers = { "content-type": type, "content-encoding": "gzip" };
    return response.writeHead(200, headers).end(site.gzipped.get(path));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${port}${subPath}`;
  return site;
}

/** @param {string} name */
export function onPath(name) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** How Playwright starts the installed Chromium. `cargo xtask` says where that is. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-background-networking", "--disable-gpu"],
};

/**
 * Drops a file or a folder on a page, as a file manager does.
 * @param {import("@playwright/test").Page} page @param {string} path
 */
export async function dropOn(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}
