// One gesture, one action. Both pages use this.
//
// The second click of a double click lands on whatever the first one brought up, so it is dropped
// here, before any control hears of it. Only a control marked `data-repeats` takes it, and only if
// that is the control which took the first and it has not moved.

/** A press this soon after a click, and this near it, belongs to the same gesture. */
const GESTURE_MS = 350;
const GESTURE_PX = 30;

/** @type {{ time: number, x: number, y: number, repeater: ReturnType<typeof repeaterAt> } | undefined} */
let lastClick;
let isDropping = false;

/**
 * Names the repeating control at an event, with its place. The element itself will not serve, as a
 * page may have drawn it again.
 * @param {Event} event
 */
function repeaterAt({ target }) {
  const control = target instanceof Element ? target.closest("[data-repeats]") : null;
  if (!control) return undefined;
  const { left, top } = control.getBoundingClientRect();
  const name = control.id || control.getAttribute("data-do") || control.getAttribute("value");
  return { name: `${name}`, left, top };
}

/** @param {MouseEvent} event */
function isSecondClick(event) {
  if (!lastClick || event.timeStamp - lastClick.time > GESTURE_MS) return false;
  if (Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y) > GESTURE_PX)
    return false;
  const [was, is] = [lastClick.repeater, repeaterAt(event)];
  // A pressed button sinks by a pixel.
  return !was || was.name !== is?.name || Math.hypot(was.left - is.left, was.top - is.top) > 2;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function dropSecondClicks() {
  const first = { capture: true, passive: false };
  addEventListener(
    "pointerdown",
    (event) => {
      isDropping = isSecondClick(event);
    },
    first,
  );
  // These would move a slider, or the focus.
  for (const kind of ["mousedown", "touchstart"]) {
    addEventListener(kind, (event) => isDropping && drop(event), first);
  }
  addEventListener(
    "click",
    (event) => {
      // A click by the keyboard, a gamepad or a script has no count.
      if (event.detail === 0) return;
      if (isDropping) {
        isDropping = false;
        drop(event);
        return;
      }
      const [x, y] = [event.clientX, event.clientY];
      lastClick = { time: performance.now(), x, y, repeater: repeaterAt(event) };
    },
    first,
  );
  // The time runs from when the click has been dealt with, however slow the device.
  addEventListener("click", ({ detail }) => {
    if (lastClick && detail > 0) lastClick.time = performance.now();
  });
}
