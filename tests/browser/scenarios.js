// Scenarios that tests bring with them: packing one, and serving it on both pages.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PROGRAM } from "../../xtask/scripts/watching.js";
import { Driver } from "../node/driver.js";

/** A pack of these files, written over a copy of the folder `base` of the project if there is one. */
export function packOf(files, base) {
  const folder = mkdtempSync(join(tmpdir(), "dryfork-"));
  const [source, pack] = [join(folder, "source"), join(folder, "out.pack")];
  if (base) cpSync(new URL(`../../${base}`, import.meta.url), source, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(source, name)), { recursive: true });
    writeFileSync(join(source, name), text);
  }
  execFileSync(PROGRAM, ["pack", source, "--out", pack], { stdio: "pipe" });
  const bytes = readFileSync(pack);
  rmSync(folder, { recursive: true });
  return bytes;
}

/** Makes a pack the scenario of both pages. */
export function serve(site, pack) {
  site.replaced.set("assets-generated/page/scenario.pack", pack);
  site.replaced.set("web/scenario.json", '{ "pack": "../assets-generated/page/scenario.pack" }');
}

/** The game after a script in the short form. */
export function played(scenario, script) {
  const game = new Driver({ scenario });
  game.runScript(script);
  return game;
}

export const LAST_FERRY = packOf({}, "tests/samples/story-2");
export const PROVING_GROUND = packOf({}, "examples/proving-ground");
const PROVING_KEYS = new Driver({ scenario: PROVING_GROUND }).walkthrough().game().keys();

/** The keys of the proving ground's walkthrough, as far as the start of a fight, from 1. */
export function keysToFight(number) {
  const game = new Driver({ scenario: PROVING_GROUND });
  let begun = 0;
  const count = PROVING_KEYS.findIndex((key) => {
    begun += game.send(key).some(({ type }) => type === "encounter_start");
    return begun === number;
  });
  return PROVING_KEYS.slice(0, count + 1);
}

export const FERRY_KEYS = new Driver({ scenario: LAST_FERRY }).walkthrough().game().keys();
