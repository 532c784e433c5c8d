// Drawing a game: the heading, the party, the messages, the valid keys and the text frame.

import { keyFor } from "./bindings.js";
import { button, byId, element, span } from "./dom.js";
import { drawMap } from "./map.js";
import { showNameField } from "./name-field.js";
import { healthOf, panelFor } from "./panels.js";
import { emphasised } from "./prose.js";

/** @import { Control, Driver, Key, Member, Message, State, Status } from "../assets-generated/driver/dryfork.js" */
/** @typedef {{ press: (key: Key) => void, rewind: (count: number) => void }} Controls */

/** The modes whose choices are a list, which goes in the panel where there is room for it. */
const LIST_MODES = /^(create|shop_|char_(?!member)|question|trainer|quests|items|perks|difficulty)/;

/** @param {State} state */
function timeOf({ day, hour, minute }) {
  return `${day} ${[hour, minute].map((part) => String(part).padStart(2, "0")).join(":")}`;
}

export const isFrameShown = () => !byId("frame").hidden;

/** @param {boolean} isShown */
export function showFrame(isShown) {
  byId("frame").hidden = !isShown;
  byId("game").classList.toggle("framed", isShown);
  byId("toggle-frame").setAttribute("aria-pressed", String(isShown));
}

/** Says why the page did not do what was asked, until the next key. @param {string} text */
export const say = (text) => setText("prompt", text);

/** @param {Driver} game @param {Controls} controls @param {boolean} isWatched */
export function draw(game, controls, isWatched) {
  const [state, status] = [game.state(), game.status()];
  setText("place", status.place);
  setText("clock", `Day ${timeOf(state)}  Steps ${state.steps}  ${status.time_left ?? ""}`.trim());
  setText("prompt", status.prompt);
  setText("text-frame", game.textFrame());
  setText("key-line", status.key_line);
  showNameField(status.typed_name);
  drawParty(game.party(), game.combat()?.member);
  drawAdvice(status);
  drawMenus(game, state, status, controls, isWatched);
  for (const row of byId("panel").querySelectorAll("button")) row.disabled = isWatched;
  // Quick taps on the map are steps.
  byId("cells").toggleAttribute("data-repeats", state.mode === "map");
  drawMessages(game.messages());
  drawMap(game);
}

/** Leaves unchanged text alone, so that a screen reader does not say it again. */
function setText(/** @type {string} */ id, /** @type {string} */ text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {Member[]} party @param {number} [asked] Whose order is wanted. */
function drawParty(party, asked) {
  const headings = ["#", "Name", "HP", "AC", "Weapon"].map((text) => element("th", {}, text));
  const rows = party.map((member) => {
    const weapon = member.items.find((item) => item.equipped && item.kind !== "armour");
    const held = weapon ? `${weapon.name} ${weapon.state}` : "-";
    const cells = [`${member.slot}`, member.name, healthOf(member), `${member.ac}`, held];
    const className = member.slot === asked ? "asked" : "";
    return element("tr", { className }, ...cells.map((cell) => element("td", {}, cell)));
  });
  byId("party").replaceChildren(element("tr", {}, ...headings), ...rows);
}

/** @param {Status} status */
function drawAdvice({ dead_end, notices, objective }) {
  const trouble = dead_end?.sentence ?? notices[0];
  byId("advice").replaceChildren(span("good", objective ?? ""), span("bad", trouble ?? ""));
}

/** @param {Driver} game @param {State} state @param {Status} status @param {Controls} controls @param {boolean} isWatched */
function drawMenus(game, { mode }, status, { press, rewind }, isWatched) {
  /** @param {Control} control */
  function keyButton({ key, label, cap, detail, repeats }) {
    const bound = keyFor(status.key_set, key);
    const printed = element("kbd", {}, bound === key ? cap : bound);
    const made = element("button", { value: key, onclick: () => press(key) }, printed, ` ${label}`);
    made.toggleAttribute("data-repeats", repeats);
    if (detail) made.append(" ", span("detail", detail));
    return made;
  }
  const choices = game.controls();
  const hasList = LIST_MODES.test(mode) && !isFrameShown();
  const listed = choices.filter(({ key }) => hasList && key.length === 1);
  const buttons = choices.filter((choice) => !listed.includes(choice)).map(keyButton);
  const { loss, dead_end, last_calm } = status;
  const wayBack = loss ? `Go back for the ${loss.item}` : "Go back to where it can be won";
  if (dead_end) buttons.push(button(wayBack, () => rewind(dead_end.before)));
  else if (mode === "gameover")
    buttons.push(button("Go back to before the fight", () => rewind(last_calm)));

  const focused = document.activeElement;
  const panel = panelFor(game, mode, status, listed.map(keyButton), isWatched);
  byId("panel").hidden = panel.length === 0;
  byId("panel").replaceChildren(...panel);
  byId("choices").replaceChildren(...buttons);

  // Someone who moves by Tab keeps their place.
  if (focused instanceof HTMLButtonElement && !focused.isConnected) {
    const all = [...byId("panel").querySelectorAll("button"), ...buttons];
    const same = all.find(({ value }) => value === focused.value);
    // A skill that is full leaves the list, and the next Enter must not buy another.
    (same ?? (hasList ? byId("panel") : buttons[0]))?.focus();
  }
}

/** Adds only the new lines, so that a screen reader says only those. @param {Message[]} messages */
function drawMessages(messages) {
  const log = byId("messages");
  const continues = () =>
    [...log.children].every((line, index) => line.textContent === messages[index]?.text);
  while (!continues()) log.firstElementChild?.remove();
  for (const { text, tone, prose } of messages.slice(log.childElementCount)) {
    const runs = (prose ?? [text]).map((run) => run.replaceAll("\n", " "));
    const speaker = text.slice(0, text.length - runs.join("").length);
    log.append(element("p", { className: tone }, speaker, ...emphasised(runs)));
  }
  log.scrollTop = log.scrollHeight;
}
