// The pieces that several views are made of.

import { element } from "../web/dom.js";

/** @typedef {Node | string | number} Content */

/** @param {Content} content */
const asChild = (content) => (content instanceof Node ? content : `${content}`);

/** @param {string} text */
export const nothing = (text) => [element("p", { className: "nothing" }, text)];

/** @param {string} src @param {string} alt */
export const picture = (src, alt) => element("img", { src, alt, title: alt });

/** @param {string[]} headings @param {Content[][]} rows */
export function table(headings, rows) {
  /** @param {"th" | "td"} tag @param {Content[]} cells */
  const row = (tag, cells) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, asChild(cell))));
  const made = element("table", {}, row("th", headings));
  for (const cells of rows) made.append(row("td", cells));
  return element("div", { className: "table", tabIndex: 0 }, made);
}

/** @param {string} heading @param {(Node | string)[]} children */
export const section = (heading, ...children) =>
  element("section", {}, element("h2", {}, heading), ...children);

/**
 * A list to choose from. It shows its first entry at once.
 * @param {string} label @param {string[]} names @param {(index: number) => void} show
 */
export function chooser(label, names, show) {
  const list = element("select", {}, ...names.map((name) => element("option", {}, name)));
  list.addEventListener("change", () => show(list.selectedIndex));
  show(0);
  return { list, label: element("label", {}, `${label} `, list) };
}
