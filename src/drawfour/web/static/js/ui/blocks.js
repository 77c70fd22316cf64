// Small blocks that the lobby and a table's dialogs are put together from. Any text with the classes
// `blocks clamped` is cut off after two lines.

import { h } from "./view.js";

/** @import { Child } from "./view.js" */

/** The buttons that end a dialog. @param {...Child} buttons */
export const actions = (...buttons) => h("div.sheet-actions", {}, buttons);

/** @param {...Child} rows */
export const list = (...rows) => h("ul.blocks.list", {}, rows);

/** @param {Child} text */
export const help = (text) => h("p.help", {}, text);

/** @param {string} text */
const chip = (text) => h("span.chip", {}, text);

/** @param {string[]} texts */
export const chips = (texts) => h("p.chips", {}, texts.map(chip));
