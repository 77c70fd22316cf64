// Names for the options of the rules. Their one-line summaries come from the server.

import { t, tc } from "./i18n.js";

/** @type {Record<string, string>} */
const NAMES = {
  edition: t("Edition"),
  rulebook: t("Rulebook"),
  specials_match: t("Specials must match"),
  after_draw: t("After drawing"),
  voluntary_draw: t("Draw by choice"),
  wild_draw: t("Wild draw cards"),
  uno_penalty: t("Missed Uno penalty"),
  opening: t("Opening card"),
  last_card: t("Last card"),
  hand_size: t("Hand size"),
  target: t("Target score"),
  scoring: t("Scoring"),
  shuffle_hands: t("Shuffle Hands card"),
  blanks: t("Blank cards"),
  stacking: t("Stacking"),
  draw_until_playable: t("Draw until you can play"),
  seven_zero: t("7-0"),
  jump_in: t("Jump-in"),
  teams: t("Teams"),
  same_number: t("Several of a number"),
  deflect: t("Deflecting"),
  play_on: t("Play on for places"),
  mercy: t("Mercy rule"),
  cards: t("The deck"),
};

/** @type {Record<string, Record<string, string>>} */
const VALUES = {
  after_draw: { pass: t("Turn ends"), play: t("May play it"), "must-play": t("Must play it") },
  wild_draw: { free: t("Any time"), challenge: t("Can be challenged"), strict: t("No bluffing") },
  opening: { ignore: t("No effect"), apply: t("Takes effect"), number: t("Always a number") },
  last_card: { any: t("Any card"), "no-swap": t("No hand swaps"), number: t("Numbers only") },
  scoring: { winner: t("Winner scores"), lowest: t("Lowest wins") },
  stacking: {
    off: t("Off"),
    same: t("Same card"),
    higher: t("Same or higher"),
    any: t("Any draw card"),
  },
  blanks: {
    plain: t("Plain wild"),
    swap: t("Swap Hands"),
    "pass-hands": t("Pass All Hands"),
    "skip-all": t("Skip Everyone"),
    "all-draw-2": t("Everyone Draws Two"),
    "target-draw-4": t("Targeted Draw Four"),
  },
};

/** @type {Record<string, string>} */
const PRESETS = {
  party: tc("house rules", "Party"),
  kids: tc("house rules", "Kids"),
  cutthroat: tc("house rules", "Cutthroat"),
  partners: tc("house rules", "Partners"),
};

/** @param {string} name */
export const optionName = (name) => NAMES[name] ?? name;

/** @param {string} name */
export const presetName = (name) => PRESETS[name] ?? name;

/** @type {Record<string, string>} */
const STACKING = {
  off: t("Answer a draw card with another, and pass the lot on."),
  same: t("Answer a draw card with the same card, and pass the lot on."),
  higher: t("Answer a draw card with one at least as high, and pass the lot on."),
  any: t("Answer a draw card with any other, and pass the lot on."),
};

/**
 * Where the engine's summary must cover every value, a player needs only the one in force.
 * @param {import("../net/protocol.js").Option} option
 */
export function optionSummary({ name, summary }, value = "") {
  if (name === "mercy") return t("Hold too many cards, and you are knocked out of the round.");
  return (name === "stacking" && STACKING[value]) || t(summary);
}

/**
 * @param {string} name
 * @param {string | number | boolean | string[]} value
 * @returns {string}
 */
export function valueName(name, value) {
  if (Array.isArray(value))
    return value.map((item) => valueName(name, item)).join(", ") || t("Off");
  if (typeof value === "boolean") return value ? t("On") : t("Off");
  return VALUES[name]?.[value] ?? String(value);
}
