// Moving the focus from control to control by direction, for a player who has only a gamepad.

const CONTROLS = "button:enabled, a[href], input:enabled";
/** What takes all input while it shows. The last in the page is the one on top. */
const MENUS = "dialog[open], [role=dialog], [data-menu]";
/** Where the focus goes first, in order of choice. */
const LIKELY = ["[data-focus]", ".brass", "[value]", ".row", ":not(.close)", "*"];
const SCROLL_PX = 60;

/** @param {Element} element */
function isShown(element) {
  const isDrawn =
    element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
  return isDrawn && !element.closest("[inert]");
}

export const topMenu = () => [...document.querySelectorAll(MENUS)].findLast(isShown);

/** @param {Element} scope */
const controlsIn = (scope) =>
  /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(CONTROLS)].filter(isShown));

/** The control that has the focus. If none within `scope` has, the likeliest gets it. @param {Element} scope */
export function focusWithin(scope) {
  const controls = controlsIn(scope);
  const focused = controls.find((control) => control === document.activeElement);
  if (focused) return focused;
  const [likeliest] = LIKELY.flatMap((kind) => controls.filter((control) => control.matches(kind)));
  // What leads up to it is read from the top.
  likeliest?.focus({ preventScroll: true });
  return likeliest;
}

/**
 * How far one must go from a box to another that lies in a direction. Going aside counts for more.
 * @param {DOMRect} from @param {DOMRect} to @param {number[]} direction
 */
function distance(from, to, [across, down]) {
  const gaps = [
    Math.max(to.left - from.right, from.left - to.right),
    Math.max(to.top - from.bottom, from.top - to.bottom),
  ];
  const [ahead, aside] = across ? gaps : gaps.toReversed();
  const [east, south] = [to.left - from.left, to.top - from.top];
  const isThatWay = east * across + south * down > 0 && ahead > -8;
  const offLine = Math.abs(across ? south : east);
  return isThatWay ? ahead + 4 * Math.max(aside + 8, 0) + offLine / 100 : Number.POSITIVE_INFINITY;
}

/** Gives whether anything moved. @param {Element[]} parts @param {number} pixels */
function scrollAny(parts, pixels) {
  return parts.some((part) => {
    const before = part.scrollTop;
    if (/auto|scroll/.test(getComputedStyle(part).overflowY)) part.scrollTop += pixels;
    return part.scrollTop !== before;
  });
}

/** @param {Element} scope */
const scrollersIn = (scope) =>
  [scope, ...scope.querySelectorAll("*")].filter(
    (part) => part.scrollHeight > part.clientHeight + 1,
  );

/** @param {Element} scope @param {number} pixels */
export const scroll = (scope, pixels) => scrollAny(scrollersIn(scope), pixels);

/** @param {Element} scope @param {number[]} direction */
export function steer(scope, direction) {
  const [focused, [across, down]] = [focusWithin(scope), direction];
  if (focused instanceof HTMLInputElement && focused.type === "range" && across) {
    focused.stepUp(across);
    focused.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  // Prose has no control to carry the view along.
  const prose = scrollersIn(scope).filter((part) => controlsIn(part).length === 0);
  if (!focused || (scope !== document.body && scrollAny(prose, down * SCROLL_PX))) return;
  const from = focused.getBoundingClientRect();
  const ways = controlsIn(scope).map((control) => ({
    control,
    far: distance(from, control.getBoundingClientRect(), direction),
  }));
  const reachable = ways
    .filter(({ far }) => Number.isFinite(far))
    .sort((one, other) => one.far - other.far);
  // A list is followed to its end, though that is out of sight behind what comes after it.
  const list = scrollersIn(scope).findLast((part) => part.contains(focused));
  const next = reachable.find(({ control }) => down && list?.contains(control)) ?? reachable[0];
  if (next) next.control.focus();
  else scroll(scope, down * SCROLL_PX);
}

/** To the next or the previous control, in the page's order. @param {Element} scope @param {number} step */
export function cycle(scope, step) {
  const [controls, focused] = [controlsIn(scope), focusWithin(scope)];
  if (focused) controls.at((controls.indexOf(focused) + step) % controls.length)?.focus();
}
