// Browser tests. Each starts its own server: see the `site` fixture in helpers.js.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../xtask/scripts/site.js";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1280, height: 720 }, actionTimeout: 15_000 },
});
