// The driver's TypeScript types are exact: what it really gives is written out as typed literals,
// in which tsc refuses a field that is missing, extra or of another type.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  Driver,
  highWaterGames,
  latestHighWater,
  randomScript,
  WALKTHROUGH_KEYS,
} from "./driver.js";

const local = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const TYPES = readFileSync(local("assets-generated/driver/dryfork.d.ts"), "utf8");
const VIEWS = "events state party combat choices scenario status messages journal sheet".split(" ");

function typeCheck(lines) {
  const folder = mkdtempSync(join(tmpdir(), "dryfork-types-"));
  const preamble = `import type { Driver } from "./dryfork.js";
    declare function gives<Name extends keyof Driver>(name: Name, value: ReturnType<Driver[Name]>): void;`;
  writeFileSync(join(folder, "dryfork.d.ts"), TYPES);
  writeFileSync(join(folder, "samples.ts"), [preamble, ...lines].join("\n"));
  const tsc = [local("node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "samples.ts"];
  const { status, stdout } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return { status, stdout };
}

test("the types never say any", () => {
  assert.doesNotMatch(TYPES.replace(/\/\*[\s\S]*?\*\//g, ""), /\bany\b/);
});

test("everything that the driver gives fits its type", async () => {
  /** One sample of each shape: numbers and prose do not make a new one. */
  const samples = new Map();
  function note(name, value) {
    const json = JSON.stringify(value);
    const tokens = new Set(json.match(/"[a-z_]+":(?:"[a-z_]+"|null)?/g));
    samples.set(name + [...tokens].sort(), `gives("${name}", ${json});`);
  }
  function look(game) {
    for (const name of VIEWS) note(name, game[name]());
    note("mapWindow", game.mapWindow(3, 3));
  }
  const game = new Driver();
  note("runScript", game.runScript({ script: [{ checkpoint: "start" }] }));
  for (const key of WALKTHROUGH_KEYS) {
    note("send", game.send(key));
    look(game);
  }
  for (let seed = 1; seed <= 10; seed++) randomScript(seed, look);
  for (const played of [...Object.values(await highWaterGames()), await latestHighWater()]) {
    const again = played.after(0);
    for (const key of played.keys()) {
      again.send(key);
      look(again);
    }
  }

  assert.ok(samples.size > 200, `only ${samples.size} shapes were seen`);
  assert.deepEqual(typeCheck([...samples.values()]), { status: 0, stdout: "" });
});

test("a wrong, extra or missing field would be caught", () => {
  const { stdout } = typeCheck([
    'gives("send", [{ type: "day", day: "2" }]);',
    'gives("send", [{ type: "day", day: 2, hour: 0 }]);',
    'gives("send", [{ type: "day" }]);',
  ]);
  assert.equal(stdout.match(/error TS/g)?.length, 3, stdout);
});
