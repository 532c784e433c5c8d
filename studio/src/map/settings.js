// A map as a whole: its name, world, size and music; adding one, and removing one.

import { html } from "lit-html";
import { words } from "../engine.js";
import { Form, field, selectOf } from "../forms/form.js";
import { musicField } from "../forms/media.js";
import { INDEX, set } from "../project.js";
import { showing, typed } from "../ui/directives.js";
import { askIfSure, askName } from "../ui/screen.js";
import { freeName, isSame, listOf, slugOf } from "../values.js";
import { MapModel } from "./model.js";

/** @import { Studio } from "../studio.js" */

const DESERTS = ["desert", "salt", "adobe", "underground"];
const WEATHER = ["rain", "town", "meadow", "canyon", "mud", "orchard", "railway"];
const NEW_SIZE = [20, 14];

const worlds = () => [...DESERTS, ...words.worlds.map((it) => it.words[0])];

/** @param {Studio} studio @param {MapModel} map */
export function mapSettings(studio, map) {
  const form = new Form(studio, map.file, [], map.name);
  const own = map.look.split(/[\s,]+/).filter(Boolean);
  const isWorld = (/** @type {string} */ word) =>
    [...DESERTS, "bunker", ...words.worlds.flatMap((it) => it.words)].includes(word.toLowerCase());
  const world = map.world?.words[0] ?? own.find(isWorld) ?? "desert";
  /** @param {string[]} all */
  const setLook = (all) => form.set("look", all.join(", "));
  /** @param {number} axis @param {string} label */
  const side = (axis, label) => {
    const size = [map.width, map.height];
    const resize = (/** @type {Event} */ event) =>
      studio.edit("Resize the map", [
        {
          resize: {
            file: map.file,
            size: size.with(axis, Math.max(0, Math.round(Number(typed(event))))),
          },
        },
      ]);
    return html`<label class="field"><span>${label}</span><input type="number" min="1" max="64" ${showing(String(size[axis]))} @change=${resize} /></label>`;
  };
  return html`${form.name("map", map.name)}
    ${form.select("World", worlds(), world, (word) => setLook([word, ...own.filter((it) => !isWorld(it))]))}
    ${form.toggles("Weather and land", WEATHER, own, setLook)}
    <div class="pair">${side(0, "Width")}${side(1, "Height")}</div>
    ${form.choice(
      "border",
      "Beyond the edge",
      map.tileNames.map((tile) => [tile, map.localName(tile)]),
    )}
    ${musicField(studio, "Music", map.name)}
    <p class="buttons"><button @click=${() => removeMap(studio, map)}>Delete this map</button></p>`;
}

/** It has a wall round it. @param {Studio} studio */
export async function addMap(studio) {
  const { project, desk } = studio;
  let look = desk.map?.world?.words[0] ?? "desert";
  /** @param {string} world */
  const choose = (world) => {
    look = world;
  };
  const asked = await askName("A new map", freeName("New map", project.names("map")), () =>
    field("World", selectOf(worlds(), look, choose, "World")),
  );
  if (!asked) return;
  const name = freeName(asked, project.names("map"));
  let stem = slugOf(name);
  while (project.spelling(`maps/${stem}.toml`)) stem += "-2";
  const [file, [width, height]] = [`maps/${stem}.toml`, NEW_SIZE];
  const rows = Array.from({ length: height }, (_, y) =>
    y % (height - 1) ? `^${".".repeat(width - 2)}^` : "^".repeat(width),
  );
  const text = `name = ""\nlook = "${look}"\nborder = "mesa rock"\ngrid = '''\n${rows.join("\n")}\n'''\n`;
  const maps = [...listOf(project.data(INDEX).maps), stem];
  if (
    studio.edit(`Add ${name}`, [
      { write: { file, text } },
      set(file, ["name"], name),
      set(INDEX, ["maps"], maps),
    ])
  )
    desk.open(file);
}

/** The exits that lead to it go too. @param {Studio} studio @param {MapModel} map */
async function removeMap(studio, map) {
  const { project } = studio;
  if (
    !(await askIfSure(
      `Delete ${map.name}?`,
      "The exits that lead to it go too. Undo brings it all back.",
      "Delete",
    ))
  )
    return;
  const others = project.maps
    .filter((file) => file !== map.file)
    .map((file) => MapModel.of(project, file));
  const exits = others.map(({ file, things }) => {
    const leading = [...things.values()].filter(({ entry }) => isSame(entry.exit?.map, map.name));
    return { clear: { file, cells: leading.flatMap(({ cells }) => cells) } };
  });
  const maps = listOf(project.data(INDEX).maps).filter(
    (stem) => ![`maps/${stem}`, `maps/${stem}.toml`].some((it) => isSame(it, map.file)),
  );
  const unlisted = [
    { discard: { kind: "map", name: map.name } },
    { delete: { file: map.file } },
    set(INDEX, ["maps"], maps),
  ];
  studio.edit(`Delete ${map.name}`, [
    ...exits.filter(({ clear }) => clear.cells.length > 0),
    ...unlisted,
  ]);
}
