// Drawing the page again, and what can lie over any part of it: notices and a dialog.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { byId, messageOf } from "../../../web/dom.js";
import { capitalised } from "../values.js";
import { iconButton } from "./icons.js";

/** @typedef {() => unknown} View */
/** @typedef {{ text: string, action?: [string, () => unknown] }} Notice */

const NOTICE_MS = 8000;

/** @type {View} */
let view = () => nothing;
/** @type {{ title: string, view: View, onClose?: () => void } | undefined} */
let dialog;
/** @type {Notice[]} */
let notices = [];
let isDue = false;

/** @param {View} wanted */
export function show(wanted) {
  view = wanted;
  document.getElementById("loading")?.remove();
  redrawNow();
}

/** However often this is called, the page is drawn once, in the next frame. */
export function redraw() {
  if (!isDue) requestAnimationFrame(() => isDue && redrawNow());
  isDue = true;
}

export function redrawNow() {
  isDue = false;
  render([view(), dialog ? nothing : noticeList(), dialogBox()], byId("studio"));
  const box = /** @type {HTMLDialogElement} */ (byId("dialog"));
  if (dialog && !box.open) box.showModal();
  if (!dialog && box.open) box.close();
}

/** Draws the page, and then puts the keyboard in one of its controls. @param {string} selector */
export function focusOn(selector) {
  redrawNow();
  const control = /** @type {HTMLElement | null} */ (document.querySelector(selector));
  control?.focus();
  if (control instanceof HTMLInputElement) control.select();
}

/** @param {string} text @param {{ lasts?: boolean, action?: Notice["action"] }} [options] */
export function tell(text, { lasts, action } = {}) {
  const notice = { text, action };
  notices = [...notices.filter((other) => other.text !== text).slice(-2), notice];
  if (!lasts) setTimeout(() => dismiss(notice), NOTICE_MS);
  redraw();
}

/** @param {Notice} notice */
function dismiss(notice) {
  notices = notices.filter((other) => other !== notice);
  redraw();
}

/** @param {unknown} error */
export const sentenceOf = (error) => {
  const text = messageOf(error).replace(/\.$/, "");
  return `${/^\S+[./]\S/.test(text) ? text : capitalised(text)}.`;
};

/** Does something for the author, and tells them if it fails. @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    tell(sentenceOf(error));
  }
  redraw();
}

const noticeList = () => html`<div class="notices" role="status">
  ${notices.map((notice) => {
    const [label, act] = notice.action ?? [];
    const actOnce = () => {
      dismiss(notice);
      if (act) attempt(act);
    };
    return html`<p class="slip"><span>${notice.text}</span>
      ${act ? html`<button @click=${actOnce}>${label}</button>` : nothing}
      ${iconButton("close", "Dismiss", () => dismiss(notice))}</p>`;
  })}
</div>`;

/** @param {string} title @param {View} view @param {() => void} [onClose] */
export function openDialog(title, view, onClose) {
  dialog = { title, view, onClose };
  redrawNow();
}

export function closeDialog() {
  const closed = dialog;
  dialog = undefined;
  redrawNow();
  closed?.onClose?.();
}

// All that is behind a dialog is inert, so the notices move into it.
const dialogBox =
  () => html`<dialog id="dialog" aria-labelledby="dialog-title" @cancel=${closeDialog}>
  ${
    dialog &&
    keyed(
      dialog,
      html`<div class="paper"><h2 id="dialog-title">${dialog.title}</h2>${dialog.view()}
        ${iconButton("close", "Close", closeDialog, { class: "close" })}</div>${noticeList()}`,
    )
  }
</dialog>`;

/** Gives nothing if the author backs out. @param {string} title @param {string} offered @param {View} [more] Other fields. @returns {Promise<string | undefined>} */
export function askName(title, offered, more) {
  return new Promise((resolve) => {
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      resolve(
        String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")).trim() ||
          offered,
      );
      closeDialog();
    };
    const form = () => html`<form @submit=${submit}>
      <label class="field"><span>Name</span><input type="text" name="name" maxlength="60" value=${offered} autocomplete="off" /></label>
      ${more?.()}
      <p class="buttons"><button class="brass">Add</button></p>
    </form>`;
    openDialog(title, form, () => resolve(undefined));
    focusOn("#dialog input");
  });
}

/** @param {string} title @param {string} text @param {string} verb @returns {Promise<boolean>} */
export function askIfSure(title, text, verb) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      closeDialog();
    };
    const question = () => html`<p>${text}</p>
      <p class="buttons"><button @click=${closeDialog}>Keep it</button><button class="grave" @click=${agree}>${verb}</button></p>`;
    openDialog(title, question, () => resolve(false));
  });
}
