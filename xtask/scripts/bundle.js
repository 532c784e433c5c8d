// Joins the main page's scripts, or its styles, into one small download, for `cargo xtask build`.

import { build } from "esbuild";

/** `glue` is what wasm-bindgen wrote for one build of the page. */
const [entry, outfile, glue] = process.argv.slice(2);

await build({
  entryPoints: [entry],
  outfile,
  alias: glue ? { "dryfork-page": glue, site: process.cwd() } : {},
  external: ["*.woff2"],
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  logLevel: "warning",
});
