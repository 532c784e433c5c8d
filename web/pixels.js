// Drawing the scenario's own pictures, at a whole number of device pixels to each of theirs.

/** @import { Picture } from "../assets-generated/driver/dryfork.js" */

/** A picture as something that a canvas can draw. @param {Picture} picture */
export function bitmap({ width, height, rgba }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  context(canvas).putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export function context(canvas) {
  const found = canvas.getContext("2d");
  if (!found) throw new Error("This browser cannot draw on a canvas.");
  return found;
}

/**
 * The largest whole scale at which a picture fits a box.
 * @param {HTMLElement} box @param {number} width @param {number} height
 */
export function scaleToFit(box, width, height) {
  const fit = Math.min(box.clientWidth / width, box.clientHeight / height);
  return Math.max(1, Math.floor(fit * devicePixelRatio));
}

/** @param {HTMLCanvasElement} canvas @param {number} scale */
export function showAt(canvas, scale) {
  canvas.style.width = `${(canvas.width * scale) / devicePixelRatio}px`;
  canvas.style.height = `${(canvas.height * scale) / devicePixelRatio}px`;
}

/** Keeps a picture in a box, as large as it can be. @param {HTMLElement} box @param {Picture} picture */
export function hang(box, picture) {
  const canvas = bitmap(picture);
  box.replaceChildren(canvas);
  const fit = () => showAt(canvas, scaleToFit(box, canvas.width, canvas.height));
  new ResizeObserver(fit).observe(box);
}
