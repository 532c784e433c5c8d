// Finding and making elements. Text only ever becomes text nodes, so no name can become markup.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick) => element("button", { onclick }, label);

/** @param {string} className @param {string | number} text */
export const span = (className, text) => element("span", { className }, String(text));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Shows a line above the game until the player puts it away. @param {string} text */
export function notify(text, /** @type {HTMLElement[]} */ ...actions) {
  const notice = element("p", {}, span("grow", text), ...actions);
  notice.append(button("Dismiss", () => notice.remove()));
  byId("notices").replaceChildren(notice);
}

/** @param {string} name @param {Uint8Array} bytes */
export function offerFile(name, bytes) {
  element("a", { href: URL.createObjectURL(new Blob([bytes.slice()])), download: name }).click();
}

/** @param {"title" | "game" | "failure"} id */
export function showScreen(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
}
