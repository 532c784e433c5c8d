// A game's own face: the page's theme and lettering, and its name and icon in the tab and when installed.

import ADVENTURES from "../assets-generated/adventures.json" with { type: "json" };
import { embedded, scenarioAddress } from "./scenarios.js";

const SIDE = 512;

/** @param {string} kind */
const linkTo = (kind) =>
  /** @type {HTMLLinkElement | null} */ (document.querySelector(`link[rel=${kind}]`));

const [usualIcon, usualManifest] = ["icon", "manifest"].map((kind) => linkTo(kind)?.href ?? "");

/** The middle of a picture, as a square with hard pixels. @param {HTMLCanvasElement} picture */
function squared(picture) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const side = Math.min(picture.width, picture.height);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(
    picture,
    (picture.width - side) / 2,
    (picture.height - side) / 2,
    side,
    side,
    0,
    0,
    SIDE,
    SIDE,
  );
  return canvas.toDataURL();
}

/** @param {string} id @param {string} name @param {string} icon */
function manifestOf(id, name, icon) {
  const address = scenarioAddress();
  const manifest = {
    id: new URL(`game-${encodeURIComponent(id)}`, address).href,
    name,
    start_url: address,
    scope: new URL(".", address).href,
    display: "standalone",
    background_color: "#1a1220",
    icons: [{ src: icon, sizes: `${SIDE}x${SIDE}`, type: "image/png" }],
  };
  return `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
}

/**
 * @param {string} id @param {string} title @param {string} theme @param {string} lettering
 * @param {HTMLCanvasElement} [picture] What its icon is made from.
 */
export function wearFace(id, title, theme, lettering, picture) {
  document.title = title;
  Object.assign(document.documentElement.dataset, { theme, lettering });
  const icon = picture && squared(picture);
  linkTo("icon")?.setAttribute("href", icon ?? usualIcon);
  if (embedded) return;
  const large = icon ?? new URL("icon-512.png", usualIcon).href;
  const manifest = id === ADVENTURES[0].id ? usualManifest : manifestOf(id, title, large);
  if (linkTo("manifest")?.href !== manifest) linkTo("manifest")?.setAttribute("href", manifest);
}
