// Going from a place in a file to the form, the cell or the line that shows it best.

import { fileNames } from "../code/files-section.js";
import { MapModel } from "../map/model.js";
import { INDEX } from "../project.js";
import { isSame, isYarn, textOf } from "../values.js";

/** @import { Section, Studio } from "../studio.js" */
/** @import { Cell, Kind, Path } from "../types.js" */

/** @type {Map<string, Section>} */
const SECTIONS = new Map([
  ["people.toml", "people"],
  ["monsters.toml", "monsters"],
  ["items.toml", "items"],
  ["shops.toml", "shops"],
  ["quests.toml", "quests"],
  ["story.toml", "story"],
]);

/** The files whose top tables each have a form. @param {string} file */
export const isCatalogue = (file) => SECTIONS.has(file.toLowerCase());

/** @param {Studio} studio @param {string} file @param {number} offset */
export function goToSource(studio, file, offset) {
  studio.cursor = offset;
  studio.go("files", fileNames(studio.project).indexOf(studio.project.spelling(file) ?? ""));
}

/** @param {Studio} studio @param {Kind} kind @param {string} name */
export function goToThing(studio, kind, name) {
  const own = studio.project.mentions(kind).find((it) => it.defines && isSame(it.name, name));
  if (own) goTo(studio, own.file, own.path);
}

/** @param {Studio} studio @param {string} file @param {Path} path @param {number} [offset] */
export function goTo(studio, file, path, offset = studio.project.offsetOf(file, path)) {
  const { project, desk } = studio;
  const [section, top] = [SECTIONS.get(file.toLowerCase()), String(path[0])];
  if (section && Object.hasOwn(project.data(file), top))
    return studio.go(section, Object.keys(project.data(file)).indexOf(top));
  if (isSame(file, INDEX) && ["title", "party", "objectives", "start"].includes(top))
    return studio.go("game");
  const node = isYarn(file) && project.node(top);
  if (node && node.file === file) {
    studio.cursor = offset;
    return studio.go("talk", project.names("node").indexOf(top));
  }
  const cell = cellOf(studio, file, path, offset);
  return cell ? desk.open(file, cell) : goToSource(studio, file, offset);
}

/** @param {Studio} studio @param {string} file @param {Path} path @param {number} [offset] @returns {Cell | undefined} */
function cellOf({ project }, file, path, offset) {
  if (!project.maps.includes(file)) return undefined;
  if (path[0] === "legend") return MapModel.of(project, file).things.get(String(path[1]))?.cells[0];
  if (path[0] !== "grid" || offset === undefined) return undefined;
  const [, ...lines] = (project.text(file) ?? "")
    .slice(project.offsetOf(file, path), offset)
    .split("\n");
  const own = lines.pop();
  return own === undefined
    ? undefined
    : [[...own.trimStart()].length, lines.filter((line) => line.trim()).length];
}

/** A place in words that an author knows without opening its file. @param {Studio} studio @param {string} file @param {Path} path @param {number} [offset] */
export function placeName(studio, file, path, offset) {
  if (isSame(file, INDEX)) return "the game's page";
  if (path.length > 0 && (isCatalogue(file) || isYarn(file)))
    return isYarn(file) ? `${path[0]}'s talk` : String(path[0]);
  const cell = cellOf(studio, file, path, offset);
  if (!cell) return file;
  const map = MapModel.of(studio.project, file);
  return `${textOf(map.thingAt(cell)?.entry.name) || cell.join(", ")}, in ${map.name}`;
}
