// The pointer, the fingers and the keyboard, on the map.

import { focusOn, redraw } from "../ui/screen.js";
import { isAt } from "./model.js";

/** @import { Studio } from "../studio.js" */
/** @import { Cell } from "../types.js" */
/** @import { Tool } from "./desk.js" */
/** @import { Easel } from "./easel.js" */

/** Each with its name, its key and what it does. @type {[Tool & import("../ui/icons.js").Icon, string, string, string][]} */
export const TOOLS = [
  [
    "select",
    "Select",
    "v",
    "Click a thing to change it, and drag it to move it. Drag over the ground to select an area.",
  ],
  ["brush", "Brush", "b", "Drag to paint."],
  ["rectangle", "Rectangle", "r", "Drag from one corner to the other."],
  ["fill", "Fill", "f", "Click to fill all that joins that cell and is like it."],
  ["room", "Room", "o", "Drag from one corner to the other, for walls, a floor and a way in."],
  ["erase", "Erase", "e", "Drag over things and props to take them away."],
  ["hand", "Pan", "h", "Drag to move the view."],
];

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** How far two fingers must spread for one step of the zoom, and the wheel turn. */
const [PINCH, NOTCH] = [1.35, 60];

/** @param {Easel} easel @param {MouseEvent} event */
export function pointIn({ element }, { clientX, clientY }) {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** @param {Easel} easel @param {Studio} studio */
export function listenToPointer(easel, { desk }) {
  const { element } = easel;
  /** Those that are down. @type {Map<number, number[]>} */
  const pointers = new Map();
  let [isPanning, spread, turned] = [false, 0, 0];
  const spreadNow = () => {
    const [one, other] = pointers.values();
    return other ? Math.hypot(one[0] - other[0], one[1] - other[1]) : 0;
  };

  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointIn(easel, event));
    const cell = easel.camera.cellAt(pointIn(easel, event));
    // A second finger means that the first was no stroke.
    [desk.stroke, desk.cursor, spread] = [undefined, cell, spreadNow()];
    isPanning =
      pointers.size > 1 || desk.tool === "hand" || event.button !== 0 || !desk.map?.holds(cell);
    if (!isPanning) desk.begin(cell);
    redraw();
  };
  element.onpointermove = (event) => {
    const [point, last] = [pointIn(easel, event), pointers.get(event.pointerId)];
    if (last) pointers.set(event.pointerId, point);
    if (last && isPanning) {
      easel.camera.pan(last.map((along, axis) => (along - point[axis]) / pointers.size));
      const steps =
        pointers.size > 1 ? Math.trunc(Math.log(spreadNow() / spread) / Math.log(PINCH)) : 0;
      if (steps) easel.camera.zoomBy(Math.sign(steps), point);
      if (steps) spread = spreadNow();
      return redraw();
    }
    const cell = easel.camera.cellAt(point);
    if (desk.cursor && isAt(desk.cursor, cell)) return;
    desk.cursor = cell;
    if (last && desk.map) desk.drag(desk.map.nearest(cell));
    redraw();
  };
  element.onpointerup = (event) => {
    pointers.delete(event.pointerId);
    desk.finish();
  };
  element.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
    desk.stroke = undefined;
    redraw();
  };
  element.oncontextmenu = (event) => event.preventDefault();
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    // A touchpad's pinch comes as the wheel with Ctrl.
    if (event.ctrlKey) turned -= event.deltaY;
    else
      easel.camera.pan(
        event.shiftKey && !event.deltaX ? [event.deltaY, 0] : [event.deltaX, event.deltaY],
      );
    if (Math.abs(turned) >= NOTCH) {
      easel.camera.zoomBy(Math.sign(turned), pointIn(easel, event));
      turned = 0;
    }
    redraw();
  };
  element.addEventListener("wheel", wheel, { passive: false });
}

/** @param {Easel} easel @param {Studio} studio */
export function listenToKeys(easel, { desk }) {
  /** @param {Cell} by @param {boolean} isDragging */
  function step(by, isDragging) {
    const { map, cursor } = desk;
    if (!map) return;
    if (!cursor || !map.holds(cursor)) {
      desk.cursor = /** @type {Cell} */ (easel.camera.centre.map(Math.floor));
      return;
    }
    if (isDragging && !desk.stroke) desk.begin(cursor);
    desk.cursor = map.nearest([cursor[0] + by[0], cursor[1] + by[1]]);
    desk.drag(desk.cursor);
    easel.camera.reveal(desk.cursor);
  }

  function click() {
    if (!desk.cursor || !desk.map?.holds(desk.cursor)) return step([0, 0], false);
    if (!desk.stroke) desk.begin(desk.cursor);
    desk.finish();
  }

  easel.element.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ key }, tool] = [event, TOOLS.find(([, , own]) => own === event.key.toLowerCase())];
    if (ARROWS[key]) step(ARROWS[key], event.shiftKey);
    else if (key === " " || key === "Enter") click();
    else if (key === "Escape") desk.cancel();
    else if (key === "Delete" || key === "Backspace") desk.clearSelection();
    else if ("+=-".includes(key)) easel.camera.zoomBy(key === "-" ? -1 : 1);
    else if (tool) desk.use(tool[0]);
    else return;
    event.preventDefault();
    if (key === "Enter" && desk.selection) focusOn("#inspector :is(input, .buttons button)");
    redraw();
  };
  easel.element.onkeyup = ({ key }) => key === "Shift" && desk.finish();
}
