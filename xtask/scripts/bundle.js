// Joins a page's scripts, or its styles, into one small download, for `cargo xtask build`.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** `glue` is what wasm-bindgen wrote for the main page, or for a worker. */
const [entry, outfile, glue] = process.argv.slice(2);

const MODULES = ["page", "hints", "audio", "studio"];

const isWorker = entry.includes("/worker/");

const { metafile } = await build({
  entryPoints: [entry],
  outfile,
  alias: glue
    ? {
        ...Object.fromEntries(MODULES.map((name) => [`dryfork-${name}`, glue])),
        site: process.cwd(),
      }
    : {},
  metafile: true,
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

// The licence of each library goes beside the bundle that has it.
const folders = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const licences = [...new Set(folders)].sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
if (licences.length > 0) writeFileSync(`${outfile}.LICENSE`, licences.join("\n\n"));
