// An author's own pictures and music: each is a file in the project, and a line of art.toml.

import { html, nothing } from "lit-html";
import { words } from "../engine.js";
import { set } from "../project.js";
import { iconButton } from "../ui/icons.js";
import { tell } from "../ui/screen.js";
import { bytesOf, fileButton, onDrop } from "../ui/transfer.js";
import { keyIn, listOf, slugOf, tableOf, textOf } from "../values.js";
import { Form } from "./form.js";
import { openSketch } from "./sketch.js";

/** @import { MapModel } from "../map/model.js" */
/** @import { Studio } from "../studio.js" */
/** @import { Bytes, Cell, Edit, Path } from "../types.js" */

const ART = "art.toml";
const MAX_FILE = 4 << 20;

/** Each table of art.toml: what its pictures are called, the largest that one can be, and the size to which a larger one is brought. */
const SLOTS = {
  portrait: { label: "portrait", most: [256, 256], usual: [128, 128] },
  figure: { label: "figure", most: [64, 64], usual: [28, 32] },
  monster: { label: "picture", most: [160, 160], usual: [80, 64] },
  icon: { label: "icon", most: [64, 64], usual: [32, 32] },
  prop: { label: "picture", most: [160, 100], usual: [48, 48] },
  slide: { label: "picture", most: [1920, 1080], usual: [896, 504] },
  title: { label: "title picture", most: [1920, 1080], usual: [960, 540] },
};

/** Those that are small enough to draw by the pixel. */
const DRAWN = ["figure", "monster", "icon"];

/** @typedef {keyof typeof SLOTS} Slot */

/** @param {File} file */
export const isSound = (file) =>
  file.type.startsWith("audio/") || /\.(mp3|ogg|wav|tune)$/i.test(file.name);

/** A PNG that fits is kept as it is. Any other picture is made into one. @param {File} file @param {Slot} slot @returns {Promise<Bytes>} */
async function pngOf(file, slot) {
  const [bytes, { most, usual }] = [await bytesOf(file), SLOTS[slot]];
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture. Drop a PNG here`);
  });
  const fits = image.width <= most[0] && image.height <= most[1];
  if (fits && bytes.length <= MAX_FILE && String.fromCharCode(...bytes.subarray(1, 4)) === "PNG")
    return bytes;
  const scale = Math.min(1, usual[0] / image.width, usual[1] / image.height);
  const [width, height] = [image.width, image.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = new OffscreenCanvas(width, height);
  Object.assign(canvas.getContext("2d") ?? {}, { imageSmoothingQuality: "high" });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  if (scale < 1) tell(`${file.name} has been brought down to ${width} by ${height}.`);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** @param {Studio} studio @param {string} table @param {string} name @returns {Path} */
const pathOf = ({ project }, table, name) =>
  table === "title" ? [table] : [table, keyIn(project.data(ART)[table], name) ?? name];

/** Adds a file under a name that is free, and points art.toml to it. @param {Studio} studio @param {Path} path @param {string} folder @param {string} name @param {Bytes} bytes @param {Edit[]} [more] */
function use(studio, path, folder, name, bytes, more = []) {
  const [stem, ending] = [
    slugOf(name.replace(/\.\w+$/, "")),
    name.split(".").at(-1)?.toLowerCase(),
  ];
  let file = `${folder}/${stem}.${ending}`;
  for (let number = 2; studio.project.spelling(file); number++)
    file = `${folder}/${stem}-${number}.${ending}`;
  studio.edit(`Use ${name}`, [set(ART, path, file), ...more], { files: new Map([[file, bytes]]) });
}

/** @param {Studio} studio @param {Slot} slot @param {string} name @param {File} file @param {Edit[]} [more] */
export async function usePicture(studio, slot, name, file, more) {
  if (isSound(file))
    throw new Error(
      "a sound is music here. Drop it on a map, a monster, an ending, or the game's own page",
    );
  use(
    studio,
    pathOf(studio, slot, name),
    "art",
    file.name.replace(/(\.\w+)?$/, ".png"),
    await pngOf(file, slot),
    more,
  );
}

/** @param {Studio} studio @param {string} occasion Or the name of a map. @param {File} file */
export async function useMusic(studio, occasion, file) {
  if (!/\.(mp3|ogg|wav|tune)$/i.test(file.name))
    throw new Error(`${file.name} is not an MP3, Ogg or WAV file`);
  if (file.size > MAX_FILE) throw new Error(`${file.name} is larger than the limit of 4 MiB`);
  use(studio, pathOf(studio, "music", occasion), "music", file.name, await bytesOf(file));
  tell(
    `${file.name} is now the music for ${words.occasions.includes(occasion) ? "the " : ""}${occasion}.`,
  );
}

/** A picture that takes a file: dropped on it, or chosen by its button. @param {Studio} studio @param {Slot} slot @param {string} name @param {unknown} picture */
export function pictureSlot(studio, slot, name, picture) {
  const [{ label }, path] = [SLOTS[slot], pathOf(studio, slot, name)];
  const take = (/** @type {File} */ file) => usePicture(studio, slot, name, file);
  const isOwn = studio.project.value(ART, path) !== undefined;
  /** @param {Event} event */
  const draw = ({ target }) => {
    const shown = /** @type {Element} */ (target).closest("figure")?.querySelector("canvas");
    if (shown) openSketch(name, shown, take);
  };
  return html`<figure class="slot ${slot}" @drop=${(/** @type {DragEvent} */ event) => isSoundDropped(event) || onDrop(take)(event)}>${picture}
    <figcaption>${fileButton(`Own ${label}`, { accept: "image/*" }, ([file]) => take(file))}
      ${DRAWN.includes(slot) ? html`<button aria-label="Draw the ${label}" @click=${draw}>Draw</button>` : nothing}
      ${isOwn ? iconButton("close", `Go back to our ${label}`, () => studio.edit(`Take out the ${label}`, [set(ART, path)])) : nothing}</figcaption>
  </figure>`;
}

/** It is left for the form round the picture. @param {DragEvent} event */
const isSoundDropped = (event) => [...(event.dataTransfer?.files ?? [])].some(isSound);

/** @param {Studio} studio @param {string} label @param {string} occasion */
export function musicField(studio, label, occasion) {
  const [, key] = pathOf(studio, "music", occasion);
  const take = (/** @type {File} */ file) => useMusic(studio, occasion, file);
  return html`<div class="picked" @drop=${onDrop(take)}>
    ${new Form(studio, ART, ["music"], "the music").choice(String(key), label, [["", "The usual"], ...words.music, "none"])}
    ${fileButton("Own", { accept: ".mp3,.ogg,.wav", name: `Own ${label.toLowerCase()}` }, ([file]) => take(file))}
  </div>`;
}

/** A sound is the map's music. A picture is of whoever stands there, or else a new prop. @param {Studio} studio @param {MapModel} map @param {Cell} at @param {File} file */
export function dropOnCell(studio, map, at, file) {
  const entry = map.thingAt(at)?.entry ?? {};
  const [group] = listOf(entry.fight);
  if (isSound(file)) return useMusic(studio, group ? "fight" : map.name, file);
  if (group) return usePicture(studio, "monster", textOf(group.monster ?? group), file);
  const person = textOf(entry.recruit?.person ?? entry.name);
  if (person && map.tileAt(at) === "townsperson") return usePicture(studio, "figure", person, file);
  const taken = [...words.props, ...Object.keys(tableOf(studio.project.data(ART).prop))];
  // A word of scenery has only letters.
  let word =
    file.name
      .replace(/\.\w+$|[^a-z]/gi, "")
      .toLowerCase()
      .slice(0, 40) || "picture";
  while (taken.includes(word)) word = `own${word}`;
  return usePicture(studio, "prop", word, file, [{ decorate: { file: map.file, at, word } }]);
}
