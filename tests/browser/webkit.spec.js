// The main page and the studio in WebKitGTK, which is Safari's engine without iOS's touch handling. Playwright
// drives only its own patched build, so this speaks WebDriver to the system's.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { readSiteFile, serveSite } from "../../xtask/scripts/site.js";
import { jumpingControls } from "./jumps.js";
import { gameAfter, SEED, TO } from "./main-helpers.js";
import { faultsOfReach } from "./reach.js";
import { useStudio } from "./studio-elsewhere.js";

const KEYS = { UP: "\uE013", DOWN: "\uE015", LEFT: "\uE012", RIGHT: "\uE014", ESC: "\uE00C" };

let site;
let driver;
let sessionUrl;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

async function call(url, body, method = body ? "POST" : "GET") {
  const { value } = await (await fetch(url, { method, body: body && JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

const ask = (path, body) => call(sessionUrl + path, body);
const evaluate = (script, ...args) =>
  ask("/execute/sync", { script: `return (${script})(...arguments)`, args });
const shows = (text) =>
  expect.poll(() => evaluate(() => document.body.textContent), { timeout: 60_000 }).toContain(text);

function press(tokens) {
  const actions = tokens.flatMap((token) =>
    ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[token] ?? token.toLowerCase() })),
  );
  return ask("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
}

async function click(name) {
  const value = `//button[normalize-space()="${name}" or @aria-label="${name}"]`;
  const [id] = Object.values(await ask("/element", { using: "xpath", value }));
  await ask(`/element/${id}/click`, {});
}

/** Keeps a picture of the screen, and checks it as the Chromium tests do. */
async function look(text, name) {
  await shows(text);
  await ask("/execute/async", {
    script: "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))",
    args: [],
  });
  await writeFile(test.info().outputPath(`${name}.png`), await ask("/screenshot"), "base64");
  expect(await evaluate(faultsOfReach, 44), name).toEqual([]);
  expect(await evaluate(jumpingControls), name).toEqual([]);
}

test.beforeAll(async () => {
  site = await serveSite();
  const port = await freePort();
  const program = process.env.WEBKIT_DRIVER ?? "WebKitWebDriver";
  const screen = ["-a", "-s", "-screen 0 1400x900x24"];
  // In a group of its own, so that the display and the browser end with it.
  driver = spawn("xvfb-run", [...screen, program, "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const root = `http://127.0.0.1:${port}`;
  await expect(() => call(`${root}/status`)).toPass({ timeout: 60_000 });
  const binary =
    process.env.WEBKIT_BROWSER ??
    execFileSync("find", ["/usr/lib", "-name", "MiniBrowser"], { encoding: "utf8" }).split("\n")[0];
  const alwaysMatch = {
    "webkitgtk:browserOptions": { binary, args: ["--automation"] },
    timeouts: { implicit: 30_000 },
  };
  sessionUrl = `${root}/session/${(await call(`${root}/session`, { capabilities: { alwaysMatch } })).sessionId}`;
});

test.afterAll(async () => {
  if (sessionUrl) await call(sessionUrl, undefined, "DELETE");
  if (driver) process.kill(-driver.pid);
  site.close();
});

test("from the title to a won fight, a save and the text frame in WebKit", async () => {
  test.setTimeout(400_000);
  await ask("/window/rect", { width: 1280, height: 800 });
  await ask("/url", { url: site.url });
  await look("New game", "title");
  await evaluate((seed) => {
    Math.random = () => (seed + 0.5) / 0xffffffff;
  }, SEED);
  await click("New game");
  await look("The job", "start");
  const colours = await evaluate(() => {
    const canvas = document.querySelector("#stage");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(20);

  await press([...TO.shop, "B", "c"]);
  await look("Who gets the", "shop");
  await press([...TO.fight.slice(TO.shop.length + 2), "ESC", "ESC"]);
  await look("enemies left", "fight");
  await ask("/window/rect", { width: 720, height: 400 });
  await look("enemies left", "fight-low");
  await press(TO.victory.slice(TO.fight.length));
  await look("The fight is won", "spoils");
  await click("Go on");

  await click("Settings");
  await look("Change keys", "settings");
  await press(["ESC"]);

  await click("Saves");
  await click("Save");
  await look("Step 79", "saves");
  await ask("/refresh", {});
  await click("Saves");
  await click("Load Step 79");
  expect(await evaluate(() => window.dryfork.state())).toEqual(gameAfter(TO.victory).state());

  await click("Text frame");
  await look("Steps 79", "frame");
  expect(await evaluate(() => document.querySelector("#text-frame").textContent)).toBe(
    gameAfter(TO.victory).textFrame(),
  );

  const drop = (bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "gulch.pack"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  await evaluate(drop, [...(await readSiteFile("tests/samples/pack-1.pack"))]);
  await shows("The Gulch");
  await ask("/url", { url: site.url });
  await shows("gulch.pack");
});

test("a game is painted, written, judged, kept and played in the studio in WebKit", async () => {
  test.setTimeout(400_000);
  await ask("/window/rect", { width: 1280, height: 800 });
  await ask("/url", { url: `${site.url}studio/` });
  const clickAt = (x, y) => {
    const actions = [
      { type: "pointerMove", x, y },
      ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
    ];
    return ask("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  await useStudio({
    click,
    clickAt,
    evaluate,
    type: (text) => press([...text]),
    reload: () => ask("/refresh", {}),
  });
  await writeFile(test.info().outputPath("studio.png"), await ask("/screenshot"), "base64");
});
