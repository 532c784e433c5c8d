// Two things that a template cannot say by itself.

import { html, noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

/** @import { ElementPart } from "lit-html" */

/** Gives a control a value, but leaves what is being typed in it until the value itself changes. */
export const showing = directive(
  class extends Directive {
    /** @type {string | undefined} */
    last;

    /** @param {string} _value */
    render(_value) {
      return noChange;
    }

    /** @param {ElementPart} part @param {[string]} values */
    update({ element }, [value]) {
      const control = /** @type {HTMLInputElement} */ (element);
      const isTyping = control === document.activeElement && value === this.last;
      if (!isTyping && control.value !== value) control.value = value;
      this.last = value;
      return noChange;
    }
  },
);

const drawn = directive(
  class extends Directive {
    /** @type {unknown[]} */
    key = [];

    /** @param {unknown[]} _key @param {() => ImageData | undefined} _make */
    render(_key, _make) {
      return noChange;
    }

    /** @param {ElementPart} part @param {[unknown[], () => ImageData | undefined]} values */
    update({ element }, [key, make]) {
      if (key.every((part, at) => part === this.key[at])) return noChange;
      this.key = key;
      const [canvas, image] = [/** @type {HTMLCanvasElement} */ (element), make()];
      [canvas.width, canvas.height] = [image?.width ?? 1, image?.height ?? 1];
      canvas.toggleAttribute("data-empty", !image);
      if (image) canvas.getContext("2d")?.putImageData(image, 0, 0);
      return noChange;
    }
  },
);

/** A picture that is made again only when its key changes. @param {unknown[]} key @param {() => ImageData | undefined} make */
export const canvasOf = (key, make) =>
  html`<canvas class="picture" aria-hidden="true" ${drawn(key, make)}></canvas>`;

/** @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;
