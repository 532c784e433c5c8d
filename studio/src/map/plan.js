// The plan: every map, and the ways between them.

import { html } from "lit-html";
import { INDEX } from "../project.js";
import { diagram } from "../ui/diagram.js";
import { canvasOf } from "../ui/directives.js";
import { isSame, isYarn } from "../values.js";
import { MapModel } from "./model.js";

/** @import { Studio } from "../studio.js" */

/** The side of a cell on a chart, in pixels. */
const CHART_CELL = 8;

/** @param {Studio} studio */
export function plan(studio) {
  const { project, desk, build, gallery } = studio;
  const maps = project.maps.map((file) => MapModel.of(project, file));
  const links = maps.flatMap(({ file }) =>
    leadsTo(studio, file).flatMap((name) =>
      maps
        .filter((to) => isSame(to.name, name) && to.file !== file)
        .map((to) => ({ from: file, to: to.file })),
    ),
  );
  const boxes = maps.map((map) => {
    const location = build.world?.maps.indexOf(map.file) ?? -1;
    const chart = () => {
      const whole = location < 0 ? undefined : gallery.paint((painter) => painter.chart(location));
      return whole && cropped(whole, map.width * CHART_CELL, map.height * CHART_CELL);
    };
    const neighbours = new Set(
      links.filter(({ from }) => from === map.file).map(({ to }) => MapModel.of(project, to).name),
    );
    const isStart = isSame(project.value(INDEX, ["start", "map"]), map.name);
    const content = html`${canvasOf([map, build.world], chart)}<b>${map.name}</b>${isStart ? html`<small>The start</small>` : ""}
      <span class="spoken">Leads to ${[...neighbours].join(", ") || "no other map"}</span>`;
    return { id: map.file, size: [104, 124], content, open: () => desk.open(map.file) };
  });
  return diagram("How the maps connect", boxes, links, "TB");
}

/** The maps of a file's exits, and of those in the conversations that it begins. @param {Studio} studio @param {string} file */
function leadsTo({ project }, file) {
  const nodes = project.mentions("node").filter((it) => !it.defines && it.field !== "visited");
  const titles = new Set(nodes.filter((it) => it.file === file).map((it) => it.name.toLowerCase()));
  /** @param {import("../types.js").Mention} it */
  const isReached = (it) =>
    it.file === file || (isYarn(it.file) && titles.has(String(it.path[0]).toLowerCase()));
  for (let known = 0; known < titles.size; ) {
    known = titles.size;
    for (const { name } of nodes.filter(isReached)) titles.add(name.toLowerCase());
  }
  return project
    .mentions("map")
    .filter((it) => it.path.at(-2) === "exit" && isReached(it))
    .map((it) => it.name);
}

/** The top left of a picture. @param {ImageData} image @param {number} width @param {number} height */
function cropped(image, width, height) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d")
  );
  pen.putImageData(image, 0, 0);
  return pen.getImageData(0, 0, width, height);
}
