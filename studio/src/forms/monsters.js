// Monsters, with the odds of each fight that they are in.

import { html } from "lit-html";
import { words } from "../engine.js";
import { MapModel } from "../map/model.js";
import { INDEX } from "../project.js";
import { isSame, listOf, textOf } from "../values.js";
import { sectionOf } from "./catalogue.js";
import { newMonster } from "./defaults.js";
import { isSound, pictureSlot, useMusic, usePicture } from "./media.js";
import { oddsOf } from "./odds.js";
import { shapeFields } from "./shape.js";

/** @import { Studio } from "../studio.js" */
/** @import { Data } from "../types.js" */
/** @import { Form } from "./form.js" */

const KINDS = ["animal", "mutant", "humanoid", "cyborg", "robot"];
const MOST_FIGHTS_SHOWN = 3;

/** @param {Studio} studio @param {string} name @param {Data} monster */
const figureOf = ({ gallery }, name, { look, kind }) =>
  gallery.picture("monster", name, textOf(look), KINDS.indexOf(kind) + 1);

export const monstersSection = sectionOf({
  kind: "monster",
  file: "monsters.toml",
  one: "a monster",
  about: "There are no monsters yet. Add one here, and then place a fight on a map.",
  create: newMonster,
  badge: figureOf,
  drop: (studio, name, file) =>
    isSound(file)
      ? useMusic(
          studio,
          studio.project.value("monsters.toml", [name, "boss"]) ? "boss" : "fight",
          file,
        )
      : usePicture(studio, "monster", name, file),
  fields: (form, name, monster) => html`<div class="likeness">
      ${pictureSlot(form.studio, "monster", name, figureOf(form.studio, name, monster))}${shapeFields(form, "Figure", words.creatures.toSorted())}
    </div>
    <div class="grid">
      ${form.choice("kind", "Kind", KINDS)}${form.number("sturdiness", "Sturdiness", 1, 65535)}${form.number("rating", "Speed and aim", 0, 255)}
      ${form.choice("attack", "Attack", ["bite", "blade", "gun", "beam"])}${form.text("damage", "Damage", { isNeeded: true, hint: "1d6+1" })}
      ${form.number("armour", "Armour", 0, 15, 0)}
    </div>
    ${tactics(form)}${form.text("about", "A line about it")}${form.text("plural", "More than one", { hint: `${name}s` })}${fights(form.studio, name)}`,
});

/** @param {Form} form */
function tactics(form) {
  if (form.studio.project.data(INDEX).fights !== "tactical") return "";
  const setTraits = (/** @type {string[]} */ all) =>
    form.set("traits", all.length > 0 ? all : undefined);
  return [
    form.toggles(
      "Traits",
      words.traits.filter(([name]) => name !== "boss"),
      listOf(form.get("traits")),
      setTraits,
    ),
    form.check("boss", "A boss"),
  ];
}

/** @param {Studio} studio @param {string} name */
function fights(studio, name) {
  const { project } = studio;
  const uses = project
    .mentions("monster")
    .filter((it) => isSame(it.name, name) && it.path[0] === "legend");
  const things = uses.flatMap(({ file, path }) => {
    const map = MapModel.of(project, file);
    const thing = map.things.get(String(path[1]));
    return thing ? [/** @type {const} */ ([thing, map])] : [];
  });
  const shown = [...new Map(things)].slice(0, MOST_FIGHTS_SHOWN);
  return shown.map(([{ entry, cells }, map]) =>
    oddsOf(studio, map.file, cells, `Odds at ${textOf(entry.name) || "a fight"}, in ${map.name}`),
  );
}
