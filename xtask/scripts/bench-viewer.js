// Measures the viewer for `cargo xtask bench`: from dropping a folder to its first map.

import { chromium } from "@playwright/test";
import { dropOn, launchOptions, serveSite } from "./site.js";

const RUNS = 5;

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const times = [];
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage();
  await page.goto(`${site.url}viewer/`);
  await page.locator("#chart").waitFor();
  const began = performance.now();
  await dropOn(page, process.argv[2]);
  await page.getByRole("heading", { name: "1988" }).waitFor();
  await page.evaluate(() =>
    document.images[0].decode().then(() => new Promise(requestAnimationFrame)),
  );
  times.push(performance.now() - began);
  await page.close();
}
const median = times.toSorted((one, other) => one - other)[RUNS >> 1];
console.log(["The viewer, from the drop to the first map", median, "<=", 1000, "ms"].join("\t"));
await browser.close();
site.close();
