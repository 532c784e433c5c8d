// Measures `dryfork serve --watch` for `cargo xtask bench`: from saving a file to the changed page.

import { chromium } from "@playwright/test";
import { launchOptions } from "./site.js";
import { copyOf, watch } from "./watching.js";

const EDITS = 11;

/** Far enough in for replaying the keys to be a part of the cost. */
const OPENING = "?replay=walkthrough&step=300";

const source = copyOf("scenario/dry-fork");
const server = await watch(source.folder, process.argv[2]);
const browser = await chromium.launch(launchOptions);
try {
  let name = "Hessa Brand";
  for (const [label, address] of Object.entries({ main: "", classic: "web/" })) {
    const page = await browser.newPage();
    await page.goto(server.url + address + OPENING);
    await page.waitForFunction("window.dryfork?.state");
    const times = [];
    for (let count = 0; count < EDITS; count++) {
      const next = `${label}${count}.`;
      // The frame after the one in which the party first shows the name has been painted.
      const shown = page.waitForFunction(
        (words) =>
          document.querySelector("#party")?.textContent?.includes(words) &&
          new Promise((painted) => requestAnimationFrame(() => painted(Date.now()))),
        next,
      );
      await page.waitForTimeout(200);
      const saved = Date.now();
      for (const file of ["people.toml", "scenario.toml"]) source.edit(file, name, next);
      name = next;
      times.push(Number(await (await shown).jsonValue()) - saved);
    }
    const median = times.toSorted((one, other) => one - other)[EDITS >> 1];
    console.log(
      [`From saving a file to the changed page, ${label}`, median, "<=", 300, "ms"].join("\t"),
    );
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
  source.remove();
}
