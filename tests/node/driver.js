// The built driver, ready to use in Node.

import init, { Driver } from "../../assets-generated/driver/dryfork.js";
import { readSiteFile } from "../../xtask/scripts/site.js";

await init({ module_or_path: await readSiteFile("assets-generated/driver/dryfork_bg.wasm") });

export { Driver };

const walkthrough = new Driver().walkthrough();

export const WALKTHROUGH_KEYS = walkthrough.game().keys();

/** The walkthrough's keys, up to the one that makes a step. */
export const keysToStep = (step) => WALKTHROUGH_KEYS.slice(0, walkthrough.keysToStep(step));

const ANY_KEYS = [..."ESC ENTER GIVE DROP UNEQUIP RELOAD ORDER ERASE".split(" "), ..."aJRY1#? "];

/**
 * A script that follows the walkthrough for a while and then wanders, mostly by keys that are valid.
 * Every fifth makes a party. `look` is called with the game after each key.
 */
export function randomScript(seed, look = () => {}) {
  let dice = seed * 7919 + 1;
  const below = (limit) => {
    dice = (Math.imul(dice, 1664525) + 1013904223) >>> 0;
    return (dice >>> 8) % limit;
  };
  const start = seed % 5 === 0 ? "create" : "new";
  const game = new Driver({ seed, start });
  const script = start === "new" ? WALKTHROUGH_KEYS.slice(0, below(WALKTHROUGH_KEYS.length)) : [];
  for (const key of script) game.send(key);
  for (let count = 0; count < 600; count++) {
    const valid = game.choices().map((choice) => choice.key);
    const keys = valid.length > 0 && below(5) > 0 ? valid : ANY_KEYS;
    script.push(keys[below(keys.length)]);
    game.send(script.at(-1));
    look(game);
  }
  return { seed, start, script };
}

const HIGH_WATER = await readSiteFile("editions/high-water-1.pack");

/** High Water's first edition, played to each of its endings, by two parties and two routes. */
export async function highWaterGames() {
  const river = new Driver({ scenario: HIGH_WATER }).walkthrough().game();
  const lake = new Driver({ scenario: HIGH_WATER });
  lake.runScript(String(await readSiteFile("tests/samples/high-water-lake.keys")));
  return { river, lake };
}

/** The latest edition, played by its walkthrough or by one of `tests/parties`. */
export async function latestHighWater(party) {
  const scenario = await readSiteFile("assets-generated/scenarios/high-water.pack");
  const game = new Driver({ scenario });
  if (!party) return game.walkthrough().game();
  game.runScript(String(await readSiteFile(`tests/parties/${party}.keys`)));
  return game;
}
