// Still pictures and animations.

import { element } from "../web/dom.js";
import { chooser, nothing, picture, section } from "./parts.js";

/** @import { Data } from "./data.js" */

/** @param {string} className @param {string} name @param {string[]} urls */
const gallery = (className, name, urls) =>
  element("div", { className }, ...urls.map((url, index) => picture(url, `${name} ${index}`)));

/** @param {Data} data */
export function pictures(data) {
  const { tilesets, portraits } = data.index.pictures;
  const rows = [
    { name: "Title", parts: ["title.png"], size: "large" },
    { name: "Portraits", parts: portraits.map(({ path }) => `${path}.png`), size: "large" },
    ...tilesets.map(({ path, id }) => ({ name: `Tileset ${id}`, parts: [path], size: "small" })),
    { name: "Sprites", parts: ["sprites"], size: "small" },
    { name: "Cursors", parts: ["cursors"], size: "small" },
    { name: "Colour font", parts: ["font"], size: "small" },
    { name: "Text font", parts: ["text-font"], size: "small" },
  ];
  const sections = rows.flatMap(({ name, parts, size }) => {
    const urls = parts.flatMap((part) => data.pictures(part));
    return urls.length ? [section(name, gallery(`gallery ${size}`, name, urls))] : [];
  });
  return sections.length ? sections : nothing("There are no pictures in these files.");
}

/** @param {Data} data */
export function animations(data) {
  const { portraits, ending_updates } = data.index.pictures;
  const all = portraits.map(({ path, disk, number }) => ({
    path,
    name: `Portrait ${number} of disk ${disk}`,
  }));
  if (ending_updates !== null) all.push({ path: "ending", name: "The ending" });
  if (all.length === 0) return nothing("There are no animations in these files.");
  const body = element("div", {});
  const names = all.map(({ name }) => name);
  const { label } = chooser("Animation", names, (index) => {
    data.forgetPictures();
    const { path, name } = all[index];
    const urls = data.pictures(path);
    // The ending's frames are followed by the whole, and then by the part that repeats.
    const frames = urls.splice(0, path === "ending" ? (ending_updates ?? 0) + 1 : urls.length - 1);
    body.replaceChildren(
      section(name, gallery("gallery huge", name, urls.slice(0, 1))),
      section("Its frames", gallery("gallery", "Frame", frames)),
    );
  });
  return [label, body];
}
