// Drawing a small picture, pixel by pixel.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { typed } from "../ui/directives.js";
import { attempt, closeDialog, openDialog, redraw } from "../ui/screen.js";

const COLOURS = {
  Black: "#1f1626",
  Slate: "#5a5470",
  Grey: "#a8a3b0",
  White: "#f9f0d8",
  Brown: "#6b3f2a",
  Tan: "#d9a066",
  Red: "#b5322e",
  Orange: "#e3792b",
  Yellow: "#f2c94c",
  Green: "#4d8a3f",
  Teal: "#3fb0ac",
  Blue: "#3558a8",
  Purple: "#7b4397",
  Pink: "#ea8fa8",
};
const RUBBER = "";

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class Sketch {
  canvas = document.createElement("canvas");
  colour = COLOURS.Black;
  /** The pixel that the keys are at. */
  at = [0, 0];
  /** @type {ImageData[]} */
  earlier = [];
  #pen = /** @type {CanvasRenderingContext2D} */ (
    this.canvas.getContext("2d", { willReadFrequently: true })
  );

  /** @param {HTMLCanvasElement} from */
  constructor(from) {
    [this.canvas.width, this.canvas.height] = [from.width, from.height];
    this.#pen.drawImage(from, 0, 0);
  }

  get size() {
    return [this.canvas.width, this.canvas.height];
  }

  remember() {
    this.earlier.push(this.#pen.getImageData(0, 0, this.canvas.width, this.canvas.height));
    redraw();
  }

  undo() {
    const last = this.earlier.pop();
    if (last) this.#pen.putImageData(last, 0, 0);
    redraw();
  }

  clear() {
    this.remember();
    this.#pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /** Every pixel on the way is coloured, as a quick hand skips some. @param {number[]} from @param {number[]} to */
  line(from, to) {
    const steps = Math.max(1, ...to.map((end, axis) => Math.abs(end - from[axis])));
    for (let step = 0; step <= steps; step++) {
      const [x, y] = from.map((it, axis) => Math.round(it + ((to[axis] - it) * step) / steps));
      this.#pen.clearRect(x, y, 1, 1);
      this.#pen.fillStyle = this.colour || "transparent";
      this.#pen.fillRect(x, y, 1, 1);
    }
    this.at = to;
  }

  /** @param {PointerEvent} event */
  point = (event) => {
    if (event.buttons !== 1) return;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const shares = [(event.clientX - left) / width, (event.clientY - top) / height];
    const to = this.#within(shares.map((share, axis) => Math.floor(share * this.size[axis])));
    const isFirst = event.type === "pointerdown";
    if (isFirst) this.remember();
    this.line(isFirst ? to : this.at, to);
  };

  /** @param {KeyboardEvent} event */
  press = (event) => {
    const step = STEPS[event.key];
    if (step) this.at = this.#within(this.at.map((it, axis) => it + step[axis]));
    else if (event.key === " ") {
      this.remember();
      this.line(this.at, this.at);
    } else return;
    event.preventDefault();
    redraw();
  };

  /** @param {number[]} pixel */
  #within = (pixel) => pixel.map((it, axis) => Math.max(0, Math.min(this.size[axis] - 1, it)));
}

/** @param {string} name @param {HTMLCanvasElement} from The picture to begin with. @param {(file: File) => unknown} take */
export function openSketch(name, from, take) {
  const sketch = new Sketch(from);
  /** @param {string} colour */
  const dip = (colour) => {
    sketch.colour = colour;
    redraw();
  };
  // However the dialog is left, the drawing is used: the studio's own undo takes it back.
  const use = () => {
    if (sketch.earlier.length === 0) return;
    sketch.canvas.toBlob((png) => png && attempt(() => take(new File([png], `${name}.png`))));
  };
  const view = () => {
    const [[x, y], [width, height]] = [sketch.at, sketch.size];
    return html`<div class="sketch" role="application" tabindex="0" aria-label="Drawing. The arrow keys move, and Space colours a pixel."
      style="--x: ${x}; --y: ${y}; --width: ${width}; --height: ${height}"
      @pointerdown=${sketch.point} @pointermove=${sketch.point} @keydown=${sketch.press}>${sketch.canvas}</div>
    <div class="inks" role="group" aria-label="Colours">
      ${Object.entries(COLOURS).map(([word, colour]) => html`<button aria-label=${word} aria-pressed=${sketch.colour === colour} style="background: ${colour}" @click=${() => dip(colour)}></button>`)}
      <input type="color" aria-label="Any colour" .value=${live(sketch.colour || COLOURS.Black)} @input=${(/** @type {Event} */ event) => dip(typed(event))} />
    </div>
    <p class="buttons">
      <button class="chip" aria-pressed=${sketch.colour === RUBBER} @click=${() => dip(RUBBER)}>Rub out</button>
      <button @click=${() => sketch.clear()}>Clear</button>
      <button ?disabled=${sketch.earlier.length === 0} @click=${() => sketch.undo()}>Take back</button>
      <button class="brass" @click=${closeDialog}>Done</button>
    </p>`;
  };
  openDialog(`Draw ${name}`, view, use);
}
