// The section of maps: its tools, the canvas, and the panel beside that.

import { html, nothing } from "lit-html";
import { dropOnCell } from "../forms/media.js";
import { typed } from "../ui/directives.js";
import { icon, iconButton } from "../ui/icons.js";
import { forPointer } from "../ui/pointer.js";
import { attempt, redraw } from "../ui/screen.js";
import { onDrop } from "../ui/transfer.js";
import { textOf } from "../values.js";
import { Easel } from "./easel.js";
import { pointIn, TOOLS } from "./input.js";
import { inspector } from "./inspector.js";
import { MapModel } from "./model.js";
import { palette, paletteTabs } from "./palette.js";
import { THINGS } from "./placing.js";
import { plan } from "./plan.js";
import { addMap } from "./settings.js";

/** @import { Studio } from "../studio.js" */

/** @type {Easel} */
let easel;

/** @param {Studio} studio */
export function mapsSection(studio) {
  const { desk } = studio;
  const { map } = desk;
  if (!map || desk.showsPlan) return html`<div class="maps">${mapBar(studio)}${plan(studio)}</div>`;
  easel ??= new Easel(studio);
  easel.draw();
  const drop = onDrop((file, event) =>
    dropOnCell(studio, map, map.nearest(easel.camera.cellAt(pointIn(easel, event))), file),
  );
  return html`<div class="maps">
    ${mapBar(studio)}
    <div class="bench">
      <div class="surface" @drop=${drop}>
        ${easel.element}
        <div class="tools" role="group" aria-label="Tools">
          ${TOOLS.map(([tool, name, key]) =>
            iconButton(tool, name, () => desk.use(tool), {
              class: "tool",
              pressed: desk.tool === tool,
              title: `${name} (${key.toUpperCase()})`,
            }),
          )}
        </div>
        ${viewControls(studio)}
        ${status(studio, map)}
      </div>
      <div class="panel slip">${paletteTabs(studio, map)}${desk.selection ? inspector(studio, map, desk.selection) : palette(studio, map)}</div>
    </div>
  </div>`;
}

/** @param {Studio} studio */
function mapBar(studio) {
  const { desk, project } = studio;
  const togglePlan = () => {
    desk.showsPlan = !desk.showsPlan;
    redraw();
  };
  return html`<div class="map-bar">
    <div class="map-list" role="group" aria-label="Maps">
      ${project.maps.map(
        (
          file,
        ) => html`<button class="tab" aria-pressed=${file === desk.map?.file && !desk.showsPlan} @click=${() => desk.open(file)}>
          ${MapModel.of(project, file).name}</button>`,
      )}
    </div>
    <button class="tab" @click=${() => attempt(() => addMap(studio))}>${icon("add")} Add a map</button>
    <button class="tab" aria-pressed=${desk.showsPlan} @click=${togglePlan}>${icon("maps")} Plan</button>
  </div>`;
}

/** @param {Studio} studio */
function viewControls({ desk }) {
  /** @param {Event} event */
  const setHour = (event) => {
    desk.hour = Number(typed(event));
    redraw();
  };
  /** @param {number} steps */
  const zoom = (steps) => () => {
    easel.camera.zoomBy(steps);
    redraw();
  };
  const toggleRoofs = () => {
    desk.hasRoofs = !desk.hasRoofs;
    redraw();
  };
  const time = `${String(desk.hour).padStart(2, "0")}:00`;
  return html`<div class="view-controls" role="group" aria-label="View">
    <label class="hour">${time}
      <input type="range" min="0" max="23" aria-label="Hour" aria-valuetext=${time} .value=${String(desk.hour)}
        @input=${setHour} /></label>
    ${iconButton("roof", "Roofs", toggleRoofs, { class: "tool", pressed: desk.hasRoofs })}
    ${iconButton("less", "Zoom out", zoom(-1), { class: "tool" })}
    ${iconButton("add", "Zoom in", zoom(1), { class: "tool" })}
  </div>`;
}

/** What the tool does, and what is under the cursor. @param {Studio} studio @param {MapModel} map */
function status({ desk }, map) {
  const { cursor, tool, picking } = desk;
  const placing =
    tool === "thing"
      ? `Click a cell. ${THINGS[desk.thing].about}`
      : `Click a cell for the ${desk.prop}.`;
  const advice = picking?.prompt ?? TOOLS.find(([own]) => own === tool)?.[3] ?? placing;
  const thing = cursor && map.thingAt(cursor);
  const there =
    cursor && map.holds(cursor)
      ? [
          ...(thing ? [textOf(thing.entry.name) || "A thing"] : []),
          ...map.propsAt(cursor),
          map.localName(map.tileAt(cursor)),
          cursor.join(", "),
        ]
      : [];
  return html`<p class="map-status ${picking ? "asking" : ""}">
    <span role="status">${forPointer(advice)}</span>
    ${picking ? html`<button @click=${() => desk.cancel()}>Cancel</button>` : nothing}
    <span id="under-cursor" aria-live="polite">${there.join(" · ")}</span>
    <span id="map-keys" hidden>The arrows move the cursor. Space or Enter clicks, and Shift with the arrows drags. Delete clears a cell.</span>
  </p>`;
}
