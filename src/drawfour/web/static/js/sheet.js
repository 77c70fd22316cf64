// Dialogs and passing messages, for every page.

import "./art/icon.js";
import { el, find } from "./dom.js";
import { t } from "./i18n.js";
import { refusal } from "./refusals.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 5000;
let made = 0;

/** An id for tying a label or description to its control. */
export const newId = () => `field-${++made}`;

/** @param {string} name */
export const icon = (name) => el("ui-icon", { name });

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, import("./dom.js").Attribute>} [attributes]
 */
export const iconButton = (name, label, onclick, attributes = {}) =>
  el(
    "button",
    {
      type: "button",
      class: "icon-button",
      "aria-label": label,
      title: label,
      onclick,
      ...attributes,
    },
    icon(name),
  );

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} onclick
 * @param {string} [style] `primary` or `quiet`
 */
export const button = (content, onclick, style = "") =>
  el("button", { type: "button", class: `button ${style}`, onclick }, content);

/**
 * Opens a modal dialog, which is thrown away when it closes. `sheet-change` on the document says
 * that one has opened or closed.
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function openSheet(title, ...content) {
  const id = newId();
  const close = iconButton("close", t("Close"), () => dialog.close(), {
    class: "icon-button quiet",
  });
  const dialog = el(
    "dialog",
    { class: "sheet", "aria-labelledby": id },
    el("div", { class: "sheet-head" }, el("h2", { id }, title), close),
    el("div", { class: "sheet-body" }, ...content),
    el("div", { class: "toasts", role: "status" }),
  );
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

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  const no = button(t("Cancel"), () => dialog.close());
  const dialog = openSheet(
    question,
    el("p", {}, detail),
    el(
      "div",
      { class: "row" },
      button(yes, () => dialog.close("yes"), "primary"),
      no,
    ),
  );
  no.focus();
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
  const line = el("p", { class: "toast" }, ...content);
  while (shelf.children.length > 1) shelf.firstElementChild?.remove();
  shelf.append(line);
  setTimeout(() => line.remove(), TOAST_MS);
}

/**
 * Tells the player why something was refused. Anything else is a fault, and is thrown on.
 * @param {any} error
 */
export function complain(error) {
  if (error instanceof Error) throw error;
  if (!error.fatal) toast(refusal(error));
}
