// Dialogs and passing messages, for every page.

import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { button, iconButton } from "./controls.js";
import { find } from "./dom.js";
import { draw, h } from "./view.js";

/** @import { Child } from "./view.js" */

const TOAST_MS = 5000;
let made = 0;

/** An id for tying a label or description to its control. */
export const newId = () => `field-${++made}`;

/** @type {WeakMap<Element, () => void>} */
const redraws = new WeakMap();

/**
 * Opens a modal dialog, which is thrown away when it closes. `sheet-change` on the document says
 * that one has opened or closed.
 * @param {string} title
 * @param {...(Child | (() => Child))} content a function is asked again by `redrawSheets`
 */
export function openSheet(title, ...content) {
  const id = newId();
  const dialog = document.createElement("dialog");
  dialog.className = "sheet";
  dialog.setAttribute("aria-labelledby", id);
  const close = iconButton("close", t("Close"), () => dialog.close());
  const redraw = () =>
    draw(
      dialog,
      h("div.sheet-head", {}, h("h2", { id }, title), close),
      h(
        "div.sheet-body",
        {},
        ...content.map((part) => (typeof part === "function" ? part() : part)),
      ),
      h("div.toasts", { role: "status" }),
    );
  redraws.set(dialog, redraw);
  redraw();
  // The dialog has no padding, so only its backdrop can be the target. A press that began inside,
  // to select text, must not close it.
  let fromBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    fromBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (fromBackdrop && event.target === dialog) dialog.close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    document.dispatchEvent(new Event("sheet-change"));
  });
  document.body.append(dialog);
  dialog.showModal();
  document.dispatchEvent(new Event("sheet-change"));
  return dialog;
}

/** @returns {HTMLDialogElement[]} the topmost last */
export const openSheets = () => [
  .../** @type {NodeListOf<HTMLDialogElement>} */ (document.querySelectorAll("dialog.sheet[open]")),
];

export function redrawSheets() {
  for (const sheet of openSheets()) redraws.get(sheet)?.();
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {Child} detail
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  const dialog = openSheet(
    question,
    h("p", {}, detail),
    h(
      "div.sheet-actions",
      {},
      button(t("Cancel"), () => dialog.close(), { autofocus: true }),
      button(yes, () => dialog.close("yes"), { class: "primary" }),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * Shows a line for a few seconds, in the topmost dialog if one is open.
 * @param {...Child} content
 */
export function toast(...content) {
  const shelf = find(":scope > .toasts", openSheets().at(-1) ?? document.body);
  const line = document.createElement("p");
  line.className = "toast";
  draw(line, content);
  while (shelf.children.length > 1) shelf.firstElementChild?.remove();
  shelf.append(line);
  setTimeout(() => line.remove(), TOAST_MS);
  return line;
}

/** As `toast`, for screen readers alone. @param {string} text */
export function announce(text) {
  toast(text).className = "visually-hidden";
}

/**
 * Tells the player why something was refused. Anything else is a fault, and is thrown on.
 * @param {any} error
 */
export function complain(error) {
  if (error instanceof Error) throw error;
  if (!error.fatal) toast(refusal(error));
}
