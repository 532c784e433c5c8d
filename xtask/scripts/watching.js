// `dryfork serve --watch` on a copy of a scenario, for the tests and the bench to edit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** The `dryfork` command. `cargo xtask` says where it is. */
export const PROGRAM =
  process.env.DRYFORK_BIN ?? fileURLToPath(new URL("../../target/debug/dryfork", import.meta.url));

/** @param {string} scenario A path of the checkout. */
export function copyOf(scenario) {
  const folder = mkdtempSync(join(tmpdir(), "dryfork-"));
  cpSync(new URL(`../../${scenario}`, import.meta.url), folder, { recursive: true });
  return {
    folder,
    /** Replaces the first `old` in a file. @param {string} name @param {string} old @param {string} next */
    edit(name, old, next) {
      const text = readFileSync(join(folder, name), "utf8");
      if (!text.includes(old)) throw new Error(`${name} has no ${old}`);
      writeFileSync(join(folder, name), text.replace(old, next));
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}

/** @param {string} folder */
export async function watch(folder, program = PROGRAM) {
  const options = ["serve", "--watch", "--no-open", "--port", "0", "--scenario", folder];
  const server = spawn(program, options, { stdio: ["ignore", "pipe", "ignore"] });
  const [url] = await once(createInterface(server.stdout), "line");
  return { url: String(url), close: () => server.kill() };
}
