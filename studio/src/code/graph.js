// A conversation as a graph: its nodes, their answers, and where each leads.

import { html } from "lit-html";
import { diagram } from "../ui/diagram.js";
import { isSame, isTable, listOf, textOf } from "../values.js";

/** @import { Studio } from "../studio.js" */
/** @import { Data, Path } from "../types.js" */
/** @import { Box, Link } from "../ui/diagram.js" */

/** Past this, the nodes that are further on are named and not opened. */
const MOST_BOXES = 120;
const EFFECTS = [
  "give",
  "take",
  "pay",
  "quest",
  "set",
  "fight",
  "shop",
  "recruit",
  "exit",
  "win",
  "lose",
];

/** @param {Studio} studio @param {string} first @param {(file: string, path: Path) => void} open */
export function graphOf({ project }, first, open) {
  const nodes = project.mentions("node").filter((it) => it.defines);
  /** @type {(Box & { lines: string[], effects: Set<string>, heading: string })[]} */
  const boxes = [];
  /** @type {Link[]} */
  const links = [];

  /** @param {string} heading @param {string} kind @param {string} file @param {Path} path */
  function addBox(heading, kind, file, path) {
    const id = JSON.stringify([file, path]);
    const box = {
      id,
      heading,
      class: kind,
      lines: [],
      effects: new Set(),
      size: [190, 92],
      content: "",
      open: () => open(file, path),
    };
    boxes.push(box);
    return box;
  }

  /** @param {string} title @returns {string | undefined} */
  function nodeBox(title) {
    const { file, path, name } = nodes.find((it) => isSame(it.name, title)) ?? {};
    if (!file || !path || !name) return undefined;
    const known = boxes.find(({ id }) => id === JSON.stringify([file, path]));
    const box = known ?? addBox(name, "node", file, path);
    if (!known && boxes.length < MOST_BOXES)
      follow(box, file, [...path, "body"], project.value(file, [...path, "body"]));
    return box.id;
  }

  /** @param {typeof boxes[number]} box @param {string} file @param {Path} path @param {unknown} steps */
  function follow(box, file, path, steps) {
    for (const [at, step] of listOf(steps).entries()) {
      if (!isTable(step)) continue;
      const here = Array.isArray(steps) ? [...path, at] : path;
      if (step.line) box.lines.push(textOf(step.line));
      for (const effect of EFFECTS.filter((it) => it in step)) box.effects.add(effect);
      const to = nodeBox(textOf(step.jump ?? step.detour));
      if (to) links.push({ from: box.id, to });
      for (const branch of ["pass", "fail"]) follow(box, file, [...here, branch], step[branch]);
      for (const [number, answer] of /** @type {Data[]} */ (listOf(step.choose)).entries()) {
        const own = addBox(textOf(answer.text), "answer", file, [...here, "choose", number]);
        if (answer.if) own.effects.add("if");
        links.push({ from: box.id, to: own.id });
        follow(own, file, [...here, "choose", number, "do"], answer.do);
      }
    }
  }

  nodeBox(first);
  for (const box of boxes) {
    box.content = html`<b>${box.heading}</b><span>${box.lines[0] ?? ""}</span><small>${[...box.effects].join(" · ")}</small>`;
  }
  return diagram(`The conversation ${first}`, boxes, links, "LR");
}
