// Dates, and a day's result in words.

import { labelled, language, t, tn } from "../words/i18n.js";
import { editionName, levelName } from "../words/names.js";

/** @import { Day, Score } from "../net/protocol.js" */

export const LEVELS = /** @type {const} */ (["normal", "expert"]);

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
export const scoreName = ({ won, turns, cards }) =>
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
  return ahead
    ? `🟥 ${t("Behind the {bot} bot", bot)}`
    : `🟨 ${t("Level with the {bot} bot", bot)}`;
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
