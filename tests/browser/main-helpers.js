// What the main page's tests share: quick settings, ways to a scene, and saves of unlucky parties.

import { readFile } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { Driver, WALKTHROUGH_KEYS } from "../node/driver.js";
import { test as base, button, expect, gameReady, openGame, send, state } from "./helpers.js";

export { Driver, keysToStep, WALKTHROUGH_KEYS } from "../node/driver.js";
export * from "./helpers.js";

export const SEED = 20261021;

/** The page at its quickest and stillest. "New game" has the walkthrough's seed. */
export const test = base.extend({
  settings: ["Speed=3;Volume=0", { option: true }],
  contextOptions: { reducedMotion: "reduce" },
  serviceWorkers: "block",
  context: async ({ context, settings }, use) => {
    await context.addInitScript(
      ([settings, seed]) => {
        Math.random = () => (seed + 0.5) / 0xffffffff;
        if (location.protocol !== "http:" || localStorage.getItem("dryfork-settings")) return;
        localStorage.setItem("dryfork-settings", settings);
      },
      [settings, SEED],
    );
    await use(context);
  },
});

/** The engine alone after some keys, to compare the page with. */
export function gameAfter(keys, options) {
  const game = new Driver(options);
  for (const key of keys) game.send(key);
  return game;
}

/** The walkthrough's keys, up to the first that gives an event with these fields. */
function keysTo(fields) {
  const game = new Driver();
  const matches = (event) => Object.entries(fields).every(([name, value]) => event[name] === value);
  const last = WALKTHROUGH_KEYS.findIndex((key) => game.send(key).some(matches));
  if (last < 0) throw new Error(`The walkthrough has no ${JSON.stringify(fields)}.`);
  return WALKTHROUGH_KEYS.slice(0, last + 1);
}

export const TO = {
  card: keysTo({ type: "paragraph", n: 3 }),
  shop: keysTo({ type: "shop_open" }),
  recruit: keysTo({ type: "prompt", prompt: "recruit" }),
  fight: keysTo({ type: "encounter_start" }),
  victory: keysTo({ type: "combat_end" }),
  gateCard: keysTo({ type: "item_gain", item: 11 }),
  healer: keysTo({ type: "prompt", prompt: "heal" }),
  valve: keysTo({ type: "item_gain", item: 12 }),
};

TO.defeat = (() => {
  const game = gameAfter(TO.fight);
  while (game.state().mode === "combat") game.send("W");
  return game.keys();
})();

export const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });

export const buttonWith = (page, text) => page.getByRole("button", { name: text });

export const badge = (page, name) => page.locator("#party").getByRole("button", { name });

export const expectState = (page, fields) =>
  expect.poll(() => state(page), { intervals: [50] }).toMatchObject(fields);

/** Opens a game as a file, which is much quicker than playing its keys in the page. */
export async function importSave(page, bytes, name = "test.save") {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) };
  await page.locator("#import-save").setInputFiles(file);
}

export async function openTitle(page) {
  await page.goto("./");
  await expect(button(page, "New game")).toBeVisible();
}

export async function openSave(page, bytes) {
  await openTitle(page);
  await importSave(page, bytes);
  await gameReady(page);
}

/** A game after `keys`, with no card in the way. */
export async function openAfter(page, keys = []) {
  if (keys.length > 0) return openSave(page, gameAfter(keys).save());
  await openGame(page, "?new");
  await send(page, "ESC");
}

export async function continueGame(page) {
  await openTitle(page);
  await button(page, "Continue").click();
  await gameReady(page);
}

/** The bytes of the file that a button downloads. */
export async function downloadBy(page, name) {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  return readFile(await (await download).path());
}

/** Call before opening a page. Its time then passes only in `page.clock.runFor`. */
export async function stopTheClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Where a cell is on screen, counted from the leader's. The camera must be at rest. */
export function pointOf(page, across, down) {
  return page.locator("#stage").evaluate(
    (canvas, cells) => {
      const zoom = canvas.getBoundingClientRect().width / canvas.width;
      const middle = [canvas.width >> 1, canvas.height >> 1];
      return cells.map((count, axis) => (middle[axis] + 16 * count) * zoom);
    },
    [across, down],
  );
}

export function nextFrame(page) {
  return page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => drawn())));
}

/** A save or a link with its last four bytes made the right checksum again. */
export function resealed(bytes) {
  const sealed = Buffer.from(bytes);
  sealed.writeUInt32LE(crc32(sealed.subarray(0, -4)), sealed.length - 4);
  return sealed;
}

/**
 * A save that begins where `keys` end, with a party that no short game arrives at. `change` edits
 * each member's `{ name, isDead, skills, pockets }`. The layout is in spec/saves.md.
 */
export function saveWithParty(keys, change) {
  const game = gameAfter(keys);
  const save = Buffer.from(game.save());
  // The leader is named first in the game before the keys, and next in the game after them.
  const leader = game.party()[0].name;
  const lastParty = save.indexOf(leader, save.indexOf(leader) + 1) - 1;
  let rest = save.subarray(lastParty);
  for (const { name } of game.party()) rest = withMember(rest, name, change);
  // The keys do not lead to this party, so it opens without them.
  return Buffer.from(Driver.load(resealed([...save.subarray(0, lastParty), ...rest])).save());
}

/** A save takes its names from the game before its keys, so the leader is renamed there. */
export function saveWithLeaderNamed(keys, name) {
  const game = gameAfter(keys);
  const save = withMember(Buffer.from(game.save()), game.party()[0].name, (member) => {
    member.name = name;
  });
  return Buffer.from(Driver.load(resealed([...save])).save());
}

function withMember(stop, name, change) {
  const start = stop.indexOf(name) - 1;
  const reader = new Reader(stop, start + 1 + name.length);
  const nature = [...reader.take(11), ...reader.skipNumbers(2)];
  const health = reader.skipNumbers(3);
  const means = [...reader.skipNumbers(1), ...reader.take(1)];
  const skills = Array.from({ length: reader.number() }, () => reader.take(2));
  const pockets = Array.from({ length: 30 }, () => (reader.number() ? reader.take(2) : null));
  const member = { name, isDead: false, skills, pockets };
  change(member);
  return Buffer.from([
    ...stop.subarray(0, start),
    member.name.length,
    ...Buffer.from(member.name),
    ...nature,
    ...(member.isDead ? [0, 0, 2] : health),
    ...means,
    member.skills.length,
    ...member.skills.flat(),
    ...member.pockets.flatMap((held) => (held ? [1, ...held] : [0])),
    ...stop.subarray(reader.at),
  ]);
}

export function fillPack(member) {
  const PIPE_CLUB = [1, 0];
  member.pockets = member.pockets.map((held) => held ?? PIPE_CLUB);
}

class Reader {
  constructor(bytes, at) {
    this.bytes = bytes;
    this.at = at;
  }

  take(count) {
    this.at += count;
    return [...this.bytes.subarray(this.at - count, this.at)];
  }

  /** A number below 128. */
  number() {
    return this.take(1)[0];
  }

  /** Passes over numbers of any size, and gives their bytes. */
  skipNumbers(count) {
    let length = 0;
    for (let left = count; left > 0; length++) if (this.bytes[this.at + length] < 0x80) left--;
    return this.take(length);
  }
}

/** Raises what a panic in the wasm would. */
export const trap = (page) =>
  page.evaluate(() => {
    dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") }));
  });
