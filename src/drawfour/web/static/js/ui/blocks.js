// Small blocks that the lobby and a table's dialogs are put together from. Any text with the classes
// `blocks clamped` is cut off after two lines.

import { t } from "../words/i18n.js";
import { h } from "./view.js";

/** @import { Child } from "./view.js" */

/** @param {...Child} rows */
export const list = (...rows) => h("ul.blocks.list", {}, rows);

/** @param {string} text */
const chip = (text) => h("span.chip", {}, text);

/** @param {string[]} texts */
export const chips = (texts) => h("p.chips", {}, texts.map(chip));

/**
 * A box for a player's own words. It shows its limit, and never cuts or wipes what is typed.
 * @param {string} label
 * @param {string} value
 * @param {number} limit
 * @param {(text: string) => void} onChange
 * @param {string} [placeholder]
 */
export function textBox(label, value, limit, onChange, placeholder) {
  const id = `text-${encodeURIComponent(label)}`;
  const used = [...value.trim()].length;
  const over = used > limit;
  const count = t("{used} of {limit} characters", { used, limit });
  return h(
    "div.field",
    {},
    h("label", { for: id }, label),
    h("input", {
      id,
      value,
      autocomplete: "off",
      "aria-invalid": over,
      "aria-describedby": `${id}-help`,
      placeholder,
      oninput: (/** @type {any} */ event) => onChange(event.target.value),
    }),
    h("p", { id: `${id}-help`, class: over ? "problem" : "help" }, count),
  );
}
