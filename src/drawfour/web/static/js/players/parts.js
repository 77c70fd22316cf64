// Small pieces that the profile's pages share.

import { el } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export const panel = (title, ...content) =>
  el("section", { class: "panel stack" }, el("h2", {}, title), ...content);

/**
 * @param {string[]} heads
 * @param {HTMLElement[]} rows
 */
export const figures = (heads, rows) =>
  el(
    "table",
    { class: "figures" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        heads.map((head) => el("th", { scope: "col" }, head)),
      ),
    ),
    el("tbody", {}, rows),
  );

/**
 * @param {Child | Child[]} head
 * @param {Child[]} cells
 */
export const figuresRow = (head, cells) =>
  el(
    "tr",
    {},
    el("th", { scope: "row" }, head),
    cells.map((cell) => el("td", {}, cell)),
  );
