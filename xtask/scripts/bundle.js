// Joins a page's scripts, or its styles, into one small download, for `cargo xtask build`.

import { build } from "esbuild";

/** `glue` is what wasm-bindgen wrote for the main page. */
const [entry, outfile, glue] = process.argv.slice(2);

await build({
  entryPoints: [entry],
  outfile,
  alias: glue ? { "dryfork-page": glue, site: process.cwd() } : {},
  external: ["*.woff2"],
  // The oldest browsers that web/support.js lets in. Nested styles are flattened for them.
  target: ["chrome111", "firefox121", "safari16.4"],
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  logLevel: "warning",
  // wasm-bindgen names a module once for each function that it imports from it.
  logOverride: { "duplicate-object-key": "silent" },
});
