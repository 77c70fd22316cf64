// A day's first try, beside what two bots made of the same seat.

import { address } from "../net/server.js";
import { copy } from "../ui/clipboard.js";
import { button, icon } from "../ui/controls.js";
import { openSheet, toast } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { labelled, language, t, tn } from "../words/i18n.js";
import { editionName, levelName } from "../words/names.js";

/** @import { Day, Score } from "../net/protocol.js" */

const LEVELS = /** @type {const} */ (["normal", "expert"]);

/** As YYYY-MM-DD, by this device's calendar. */
export const localDay = (date = new Date()) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export const dayName = (day, parts = { dateStyle: "full" }) =>
  new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });

/** @param {Score} score */
const scoreName = ({ won, turns, cards }) =>
  won
    ? tn("won in {count} turn", "won in {count} turns", turns)
    : tn("lost with {count} card left", "lost with {count} cards left", cards);

/**
 * Above zero if `mine` is better: a win, then a sooner win, or a loss with fewer cards.
 * @param {Score} mine
 * @param {Score} theirs
 */
export const lead = (mine, theirs) =>
  Number(mine.won) - Number(theirs.won) ||
  (mine.won ? theirs.turns - mine.turns : theirs.cards - mine.cards);

/**
 * @param {number} ahead
 * @param {string} level
 */
function verdict(ahead, level) {
  const bot = { bot: levelName(level) };
  if (ahead > 0) return `🟩 ${t("Ahead of the {bot} bot", bot)}`;
  return ahead ? `🟥 ${t("Behind the {bot} bot", bot)}` : `🟨 ${t("Level with the {bot} bot", bot)}`;
}

/**
 * It names no card, and not how the bots did.
 * @param {string} day
 * @param {Day} tried
 * @param {Score} score
 */
export const sharedLines = (day, tried, score) => [
  `drawfour · ${dayName(day, { dateStyle: "medium" })}`,
  labelled(editionName(tried.edition), scoreName(score)),
  ...LEVELS.map((level) => verdict(lead(score, tried[level]), level)),
];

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
    { name: t("You"), score, mine: true },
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
