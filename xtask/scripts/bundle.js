// Joins a page's scripts, or its styles, into one small download, for `cargo xtask build`.

import { build } from "esbuild";

/** `glue` is what wasm-bindgen wrote for the main page, or for a worker. */
const [entry, outfile, glue] = process.argv.slice(2);

const isWorker = entry.includes("/worker/");

await build({
  entryPoints: [entry],
  outfile,
  alias: glue
    ? { "dryfork-page": glue, "dryfork-hints": glue, "dryfork-audio": glue, site: process.cwd() }
    : {},
  external: ["*.woff2"],
  // The oldest browsers that web/support.js lets in. Nested styles are flattened for them.
  target: ["chrome111", "firefox121", "safari16.4"],
  bundle: true,
  minify: true,
  // A page that is one file on a disk cannot start a module as a worker.
  format: isWorker ? "iife" : "esm",
  charset: "utf8",
  logLevel: "warning",
  // wasm-bindgen names a module once for each function that it imports from it.
  // A worker is given its wasm, so it never asks where its script lies.
  logOverride: { "duplicate-object-key": "silent", "empty-import-meta": "silent" },
});
