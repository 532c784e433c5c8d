// What covers the map in a shop, on a character sheet, in a fight and at the end.

import { element, span } from "./dom.js";
import { countOutcomes } from "./outcomes.js";
import { bitmap, hang, showAt } from "./pixels.js";
import { emphasised, passageOf } from "./prose.js";

/** @import { Combat, Driver, Member, Mode, Quest, Status } from "../assets-generated/driver/dryfork.js" */

const SPRITE_SCALE = 4;

/** @param {string} text */
const heading = (text) => element("h2", {}, text);

/** @param {(Node | string)[]} parts */
const line = (...parts) => element("p", {}, ...parts);

/** @param {Member} member */
export function healthOf({ cond, hp, max_hp, badly_hurt }) {
  const text = [`${hp}/${max_hp}`, "Down", "Dead"][cond];
  return span(badly_hurt ? "bad" : "", text);
}

/**
 * The panel's content. With none, the map shows.
 * @param {Driver} game @param {Mode} mode @param {Status} status
 * @param {HTMLElement[]} buttons The choices that belong in the panel.
 * @param {boolean} isWatched
 * @returns {HTMLElement[]}
 */
export function panelFor(game, mode, status, buttons, isWatched) {
  const [sheet, combat] = [game.sheet(), game.combat()];
  const list = element("div", { className: "list" }, ...buttons);
  if (combat) return fight(game, combat);
  if (sheet) return [...figures(sheet), list, belongings(sheet)];
  if (status.shop !== null) return [heading(status.shop), list, purses(game.party())];
  const question = game.question();
  if (question) return [element("div", { className: "bright" }, passageOf(question)), list];
  if (mode === "quests") return [heading("Quests"), ...game.quests().map(questOf), list];
  if (mode === "perks" || mode === "difficulty") return [heading(status.prompt), list];
  if (mode === "items") return [heading("In the packs"), list];
  if (mode.startsWith("trainer")) return [heading("Lessons"), list, purses(game.party())];
  if (mode === "create") return [heading("Create a party"), list];
  if (mode === "gameover")
    return [heading("Defeat"), line(status.prompt), ...tally(game, isWatched)];
  if (mode !== "won") return [];
  const picture = element("div", { className: "picture" });
  hang(picture, game.endingPicture());
  return [heading(status.prompt), ...tally(game, isWatched), picture];
}

/** @param {Quest} quest */
function questOf({ name, progress, prose, is_followed }) {
  const state = span(
    { open: "note", done: "good", failed: "bad" }[progress],
    ` (${is_followed ? "followed" : progress}) `,
  );
  return line(span("bright", name), state, ...emphasised(prose));
}

/** @param {Driver} game @param {boolean} isWatched */
function tally(game, isWatched) {
  const { all, shown } = game.outcomes();
  if (all.length < 2 || shown.length === 0) return [];
  // A game that is only watched finds nothing.
  const found = countOutcomes(game.scenario().id, all, isWatched ? [] : shown);
  return [line(`Outcomes found: ${found} of ${all.length}.`)];
}

/** @param {[name: string, value: string | number | Node][]} pairs */
function facts(pairs) {
  const entries = pairs.map(([name, value]) => {
    const shown = value instanceof Node ? value : String(value);
    return element("li", {}, `${name} `, element("span", { className: "bright" }, shown));
  });
  return element("ul", { className: "facts" }, ...entries);
}

/** @param {Member[]} party */
const purses = (party) => facts(party.map(({ name, money }) => [name, `${money} coins`]));

/** @param {Member} member */
function figures(member) {
  return [
    heading(member.name),
    line(span("note", `${member.rank}, level ${member.level}, ${member.nationality}`)),
    facts([
      ["Health", healthOf(member)],
      ["Armour class", member.ac],
      ["Experience", `${member.xp}/${member.next_level_xp}`],
      ["Coins", member.money],
      ["Skill points", member.skill_points],
    ]),
    ...(member.perks.length > 0 ? [line("Perks: ", span("bright", member.perks.join(", ")))] : []),
    facts(member.attributes.map(({ name, value }) => [name, value])),
  ];
}

/** @param {Member} member */
function belongings({ skills, items }) {
  /** @param {string} title @param {[text: string, note: string][]} rows */
  function column(title, rows) {
    const entries = rows.map(([text, note]) =>
      element("li", {}, span("bright", text), " ", span("note", note)),
    );
    return element("div", {}, element("h3", {}, title), element("ul", {}, ...entries));
  }
  return element(
    "div",
    { className: "columns" },
    column(
      "Skills",
      skills.map(({ name, level, used }) => [`${name} ${level}`, used ? "" : "no use here"]),
    ),
    column(
      "Pack",
      items.map(({ key, name, state, equipped }) => [
        `${key}) ${name} ${state}`,
        equipped ? "equipped" : "",
      ]),
    ),
  );
}

/** @param {Driver} game @param {Combat} combat */
function fight(game, { round, enemies_left, foes, allies, advice }) {
  const [images, party] = [game.images(), game.party()];
  const rows = foes.map(({ key, label, detail, hp, sprite, intent, harm }) => {
    const monsters = hp.map((points) => {
      const figure = bitmap(images[sprite]);
      showAt(figure, Math.round((intent ? SPRITE_SCALE / 2 : SPRITE_SCALE) * devicePixelRatio));
      return element(
        "li",
        { className: points > 0 ? "" : "fallen" },
        figure,
        `${points}${harm ? `-${harm}` : ""} HP`,
      );
    });
    const words = line(span("bright", `${key}) ${label}`), `  ${detail}`);
    const figures = element("ul", { className: "monsters" }, ...monsters);
    if (!intent) return element("div", {}, words, figures);
    const outcome = span("good", intent.outcome ? ` (${intent.outcome})` : "");
    words.append(element("br", {}), span(intent.outcome ? "note" : "bad", intent.text), outcome);
    return element("div", { className: "foe" }, figures, words);
  });
  const ranks = allies
    .filter(({ detail }) => detail)
    .map(({ slot, detail, order, would_fall }) =>
      line(
        `${party[slot - 1].name}: `,
        span(would_fall ? "bad" : "note", detail),
        " ",
        span("good", order ?? ""),
      ),
    );
  const notes =
    ranks.length > 0 ? [element("div", {}, ...ranks), line(span("note", advice.join(" ")))] : [];
  return [
    heading(`Round ${round}`),
    line(span("bad", `Enemies left: ${enemies_left}`)),
    ...rows,
    ...notes,
  ];
}
