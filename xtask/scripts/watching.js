// `dryfork serve --watch` or `dryfork studio` on a copy of a scenario, for the tests and the bench to edit.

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

/** Runs a command that serves the site. @param {string[]} command */
export async function serve(command, { program = PROGRAM, port = "0" } = {}) {
  const server = spawn(program, [...command, "--no-open", "--port", port], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [url] = await once(createInterface(server.stdout), "line");
  return { url: String(url), close: () => server.kill() };
}

/** @param {string} folder */
export const watch = (folder, program = PROGRAM) =>
  serve(["serve", "--watch", "--scenario", folder], { program });
