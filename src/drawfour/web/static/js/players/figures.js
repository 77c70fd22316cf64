// Tables of figures, for the profile and the leaderboard.

import { el } from "../dom.js";

/** @import { Child } from "../dom.js" */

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
