// Small drawings in ink, and the buttons that are only one of those.

import { html, nothing } from "lit-html";

const ICONS = {
  maps: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  talk: "M4 4h16v12H11l-5 4v-4H4zM8 8h8M8 12h5",
  people: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4 21c0-8 16-8 16 0",
  monsters: "M4 4l4 4h8l4-4v10l-8 7-8-7zM9 12v1M15 12v1M10 17h4",
  items: "M8 15a4 4 0 1 0 0-8 4 4 0 0 0 0 8M12 11h9v4M17 11v3",
  shops: "M12 4v16M7 20h10M4 7h16M6 7l-3 7h6zM18 7l-3 7h6z",
  quests: "M5 21V4h14l-3 4 3 4H5",
  story: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  game: "M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M8 15v4",
  files: "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7",
  select: "M6 3l12 9-6 1 3 7-2 1-3-7-4 4z",
  brush: "M20 4l-9 9 2 2zM10 14c-4 0-2 5-6 6 6 1 8-1 8-4z",
  rectangle: "M4 6h16v12H4zM4 12l6-6M6 18L18 6M13 18l7-7",
  fill: "M4 12l7-8 7 8-7 7zM4 12h14M20 16c-2 3-1 4 0 4s2-1 0-4",
  room: "M10 19H4V5h16v14h-6M8 9h8v6H8z",
  erase: "M9 19l-5-5 9-9 7 7-7 7zM8 10l7 7M9 19h11",
  hand: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  history: "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9",
  play: "M7 4l13 8-13 8z",
  close: "M6 6l12 12M18 6L6 18",
  add: "M12 5v14M5 12h14",
  less: "M5 12h14",
  roof: "M3 12l9-8 9 8M6 10v10h12V10",
  back: "M14 5l-7 7 7 7",
  open: "M10 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  good: "M4 13l5 5L20 6",
  bad: "M12 3l10 18H2zM12 10v5M12 18v.5",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/**
 * @param {Icon} name @param {string} label @param {() => unknown} act
 * @param {{ class?: string, title?: string, pressed?: boolean, disabled?: boolean }} [options]
 */
export const iconButton = (name, label, act, options = {}) =>
  html`<button type="button" class=${options.class ?? "quiet"} aria-label=${label} title=${options.title ?? label}
    aria-pressed=${options.pressed ?? nothing} ?disabled=${options.disabled} @click=${act}>${icon(name)}</button>`;
