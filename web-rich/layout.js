// The little layout that CSS cannot do: keeping labels apart, and showing that a list goes on.

/** What a label on the map must not lie under, or over. */
const FURNITURE =
  "#signs .leader, #place, #tools, #objective > *, #recall, #log > *, #kit > *, #card .paper, #toast";

/** A label that would have to move further than this is left out. */
const FURTHEST_PX = 110;
const GAP_PX = 2;

/** @param {DOMRect} one @param {DOMRect} other */
const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

/**
 * The places, within a few moves, where a box is clear of all the others.
 * @param {DOMRect} box @param {DOMRect[]} others @param {number} moves @returns {DOMRect[]}
 */
function clearPlaces(box, others, moves) {
  const hit = others.find((other) => overlap(box, other));
  if (!hit) return [box];
  const { x, y, width, height } = box;
  const corners = [
    [x, hit.top - height - GAP_PX],
    [x, hit.bottom + GAP_PX],
    [hit.left - width - GAP_PX, y],
    [hit.right + GAP_PX, y],
  ];
  const moved = moves > 0 ? corners.map(([x, y]) => new DOMRect(x, y, width, height)) : [];
  return moved.flatMap((place) => clearPlaces(place, others, moves - 1));
}

/**
 * Moves each label as little as keeps it clear and within its frame. The last comes first.
 * @param {string} labels @param {string} obstacles @param {string} frame All three are selectors.
 */
function spread(labels, obstacles, frame) {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(labels)]).reverse();
  const bounds = all.length > 0 && document.querySelector(frame)?.getBoundingClientRect();
  if (!bounds) return;
  for (const label of all) label.style.margin = "";
  const isShown = (/** @type {Element} */ part) => getComputedStyle(part).visibility === "visible";
  const taken = [...document.querySelectorAll(obstacles)]
    .filter(isShown)
    .map((part) => part.getBoundingClientRect());
  const homes = all.map((label) => label.getBoundingClientRect());
  for (const [index, home] of homes.entries()) {
    const x = Math.max(bounds.left, Math.min(home.x, bounds.right - home.width));
    const start = new DOMRect(x, Math.max(bounds.top, home.y), home.width, home.height);
    const far = (/** @type {DOMRect} */ box) => Math.hypot(box.x - home.x, box.y - home.y);
    const isInside = (/** @type {DOMRect} */ box) =>
      box.left >= bounds.left && box.right <= bounds.right + 1 && box.top >= bounds.top;
    const [place] = (overlap(home, bounds) ? clearPlaces(start, taken, 3) : [])
      .filter((box) => isInside(box) && far(box) < FURTHEST_PX)
      .sort((one, other) => far(one) - far(other));
    const label = all[index];
    label.style.visibility = place ? "" : "hidden";
    if (!place) continue;
    label.style.margin = `${place.y - home.y}px 0 0 ${place.x - home.x}px`;
    label.classList.toggle("moved", far(place) > 8);
    taken.push(place);
  }
}

export const spreadSigns = () => spread("#signs .sign", FURNITURE, "#view");

export const spreadChartNames = () => spread(".drawing .name", ".drawing .pin.party", ".drawing");

/** Phones hide their scroll bars, so what has more below says so. */
export function markOverflow() {
  for (const part of document.querySelectorAll(".scrolls:not(.latest-first), #title, #objective")) {
    const hasMore = part.scrollHeight - part.scrollTop - part.clientHeight > 6;
    part.toggleAttribute("data-more", hasMore && getComputedStyle(part).overflowY === "auto");
  }
  for (const paper of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".paper")
  )) {
    const list = /** @type {HTMLElement | null} */ (paper.querySelector("[data-more]"));
    if (!list) continue;
    paper.style.setProperty("--more-top", `${list.offsetTop + list.offsetHeight}px`);
    paper.style.setProperty("--more-left", `${list.offsetLeft + list.offsetWidth / 2}px`);
  }
}

/** How near the arrow at the foot of a list a tap means the arrow, across and down. */
const ARROW_REACH_PX = [28, 17];

/** A tap on that arrow scrolls the list, and never acts on the row that lies under it. @param {MouseEvent} event */
export function scrollByArrow(event) {
  const paper = event.target instanceof Element ? event.target.closest(".paper") : null;
  const list = paper?.querySelector("[data-more]");
  // A click by the keyboard or a gamepad has no count.
  if (!list || event.detail === 0) return;
  const { left, width, height, bottom } = list.getBoundingClientRect();
  const offsets = [event.clientX - left - width / 2, event.clientY - bottom];
  if (offsets.some((offset, axis) => Math.abs(offset) > ARROW_REACH_PX[axis])) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  list.scrollBy(0, height * 0.7);
}
