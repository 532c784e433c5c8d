// The arena from outside: MCP through the official client, and the export against its schema.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import Ajv from "ajv/dist/2020.js";
import { readSiteFile } from "../../xtask/scripts/site.js";

const PROGRAM = process.env.DRYFORK_ARENA ?? "target/debug/dryfork-arena";

test("the official MCP client plays a task to its end", async (context) => {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: PROGRAM, args: ["mcp"] }));
  context.after(() => client.close());
  const call = (name, values) => client.callTool({ name, arguments: values });

  const { tools } = await client.listTools();
  assert.deepEqual(tools.map(({ name }) => name).sort(), [
    "describe",
    "observe",
    "reset",
    "restore",
    "snapshot",
    "step",
  ]);
  assert.equal((await call("step", { key: "UP" })).isError, true);

  const first = await call("reset", { task: "reach-shop", seed: 1 });
  assert.match(first.content[0].text, /^Objective: Walk into the dry goods store/);
  assert.equal((await call("step", { key: "NORTH" })).isError, true);
  const answers = [];
  for (const key of ["LEFT", "UP", "UP", "UP"]) answers.push(await call("step", { key }));
  assert.deepEqual(
    answers.map(({ structuredContent }) => structuredContent.done),
    [false, false, false, true],
  );
  assert.match(answers[3].content[0].text, /The objective is met.* Progress: 1\./);
  assert.deepEqual(
    answers.map(({ structuredContent: { reward, info } }) => [reward, info.progress]),
    [...Array(3).fill([0, null]), [1, 1]],
    "neither form tells which way the goal lies",
  );
});

test("the published export fits the schema, and one without its outcomes does not", async () => {
  const read = async (path) => JSON.parse(await readSiteFile(path));
  const schema = await read("spec/model-harness-matrix-v1.schema.json");
  const fits = new Ajv({ validateFormats: false, allowUnionTypes: true }).compile(schema);
  for (const version of [1, 2]) {
    const sample = await read(`tests/samples/arena-export-${version}.json`);
    assert.ok(fits(sample), JSON.stringify(fits.errors));
  }
  const matrix = await read("results/published.json");
  assert.ok(fits(matrix), JSON.stringify(fits.errors));
  delete matrix.cohorts[0].cells[0].outcomes;
  assert.equal(fits(matrix), false);
});
