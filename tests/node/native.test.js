// Wasm and native are one game: the same logs, and each opens the other's saves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { crc32, gunzipSync } from "node:zlib";
import { Driver, keysToStep, randomScript, WALKTHROUGH_KEYS } from "./driver.js";

const { DRYFORK_BIN = "target/debug/dryfork", DRYFORK_SHARED } = process.env;

const folder = mkdtempSync(join(tmpdir(), "dryfork-native-"));
after(() => rmSync(folder, { recursive: true }));

const dryfork = (...words) =>
  execFileSync(DRYFORK_BIN, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });

/** A log's lines as the driver gives them, with no `seq`. The order of fields counts. */
const linesOfLog = (log) =>
  log
    .trim()
    .replace(/"seq": ?\d+, ?/g, "")
    .split("\n");
const linesOf = (events) => events.map((event) => JSON.stringify(event));

function runNatively(script, ...options) {
  writeFileSync(join(folder, "script.json"), JSON.stringify(script));
  return linesOfLog(
    dryfork("run", "--script", join(folder, "script.json"), "--log", "-", ...options),
  );
}

/** A folder of compiled files as a pack, made from the description in spec/formats.md. */
function packOf(compiled) {
  const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer);
  const names = readdirSync(compiled);
  const fields = names.flatMap((name) => [Buffer.from(name), readFileSync(join(compiled, name))]);
  const head = [Buffer.from("DRYFPACK\x01\x00"), u32(names.length)];
  const body = Buffer.concat([...head, ...fields.flatMap((field) => [u32(field.length), field])]);
  return Buffer.concat([body, u32(crc32(body))]);
}

test("the walkthrough gives the same log", () => {
  const script = { script: [...WALKTHROUGH_KEYS, { checkpoint: "end" }] };
  const game = new Driver();
  assert.deepEqual(linesOf(game.runScript(script)), runNatively(script));
  const { mode, steps, day, hour, minute } = game.state();
  assert.deepEqual([mode, steps, day, hour, minute], ["won", 358, 2, 7, 8]);
});

test("random games give the same logs", () => {
  for (let seed = 1; seed <= 25; seed++) {
    const script = randomScript(seed);
    assert.deepEqual(linesOf(new Driver().runScript(script)), runNatively(script), `seed ${seed}`);
  }
});

test("a native save opens in wasm, and is the very bytes that wasm writes", () => {
  const script = { seed: 7, script: [...WALKTHROUGH_KEYS.slice(0, 200), "S"] };
  const file = join(folder, "native.sav");
  runNatively(script, "--save", file);
  const game = new Driver();
  game.runScript(script);
  assert.deepEqual(Driver.load(readFileSync(file)).state(), game.state());
  assert.deepEqual(new Uint8Array(readFileSync(file)), game.save());
});

test("a wasm save opens natively", () => {
  const game = new Driver();
  game.runScript({ script: [...keysToStep(120), "S"] });
  const file = join(folder, "wasm.sav");
  writeFileSync(file, game.save());
  const log = runNatively({ script: ["O", "Y", { checkpoint: "loaded" }] }, "--save", file);
  assert.deepEqual(JSON.parse(log.at(-1)).state, game.state());
});

test("the 50 published games, event for event", {
  skip: !DRYFORK_SHARED && "needs DRYFORK_SHARED",
}, () => {
  const scenario = packOf(join(DRYFORK_SHARED, "published/compiled"));
  const playouts = join(DRYFORK_SHARED, "playouts");
  const names = readdirSync(playouts).filter((name) => name.endsWith(".json"));
  assert.equal(names.length, 50);
  for (const name of names) {
    const log = gunzipSync(readFileSync(join(playouts, `${name}l.gz`))).toString();
    const events = new Driver({ scenario }).runScript(readFileSync(join(playouts, name)));
    assert.deepEqual(
      events,
      linesOfLog(log).map((line) => JSON.parse(line)),
      name,
    );
  }
});
