// A day's first try, beside what two bots made of the same seat.

import { request } from "../net/api.js";
import { address } from "../net/server.js";
import { copy } from "../ui/clipboard.js";
import { button, icon } from "../ui/controls.js";
import { complain, openSheet, toast } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { levelName } from "../words/names.js";
import { LEVELS, lead, scoreName, sharedLines } from "./days.js";

/** @import { Day } from "../net/protocol.js" */

/** @param {string[]} lines */
async function share(lines) {
  const text = [...lines, new URL(address("/today"), location.href).href].join("\n");
  // It rejects when the player thinks better of it.
  if (navigator.share) return navigator.share({ text }).catch(() => {});
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(box, { rows: lines.length + 2, ariaLabel: t("Your result") });
  openSheet(t("Your result"), box);
  if (await copy(/** @type {any} */ (box))) toast(t("Copied. Paste it to a friend."));
}

/**
 * @param {string} day
 * @param {Day} tried
 */
export function dayResult(day, tried) {
  const { score } = tried;
  if (!score) return null;
  const rows = [
    { name: t("Your first try"), score, mine: true },
    ...LEVELS.map((level) => ({
      name: t("{bot} bot, in your seat", { bot: levelName(level) }),
      score: tried[level],
      mine: false,
    })),
  ].sort((one, other) => lead(other.score, one.score));
  return h(
    "div.result",
    {},
    h(
      "ol",
      { "aria-label": t("The first try") },
      rows.map(({ name, score, mine }) =>
        h("li", { class: { mine } }, h("b", {}, name), " ", scoreName(score)),
      ),
    ),
    button([icon("share"), t("Share")], () => share(sharedLines(day, tried, score)), {
      class: "second",
    }),
  );
}

/**
 * On the score screen, of the first try and of any later one.
 * @param {HTMLElement} place
 * @param {string} day
 */
export const showResult = (place, day) =>
  request(`/api/days/${day}`).then(({ tried }) => draw(place, dayResult(day, tried)), complain);
