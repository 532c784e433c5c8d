// The studio's engine, as its workers use it.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { searchWhile, starter, Workshop } from "../../assets-generated/studio/engine.js";
import { readSiteFile } from "../../xtask/scripts/site.js";

await init({ module_or_path: await readSiteFile("assets-generated/studio/engine_bg.wasm") });

test("a search goes on while it is wanted, and ends at the first refusal", () => {
  let [asked, patience] = [0, Number.POSITIVE_INFINITY];
  searchWhile(() => ++asked < patience);
  const workshop = new Workshop();
  workshop.update(starter("desert", "trial", "Trial", false));
  assert.equal(JSON.parse(workshop.judge()).verdict, "winnable");
  assert.ok(asked > 10, `it asked ${asked} times`);

  [asked, patience] = [0, 3];
  assert.throws(() => workshop.judge(), /no longer wanted/);
  assert.equal(asked, 3);
});
