// The names of cards, colors and editions, in the player's language.

import { explain } from "./deck.js";
import { t, tc } from "./i18n.js";

/** @type {Record<string, string>} */
const COLORS = {
  red: t("Red"),
  yellow: t("Yellow"),
  green: t("Green"),
  blue: t("Blue"),
  pink: t("Pink"),
  teal: t("Teal"),
  orange: t("Orange"),
  purple: t("Purple"),
};

/** @type {Record<string, string>} */
const SYMBOLS = {
  skip: tc("card", "Skip"),
  skip2: t("Skip Two"),
  skipall: t("Skip Everyone"),
  reverse: tc("card", "Reverse"),
  draw1: t("Draw One"),
  draw2: t("Draw Two"),
  draw4: t("Draw Four"),
  draw5: t("Draw Five"),
  drawcolor: t("Draw Color"),
  flip: tc("card", "Flip"),
  hit2: t("Hit Two"),
  allhit: t("All Hit"),
  hitfire: t("Hit Fire"),
  discardall: t("Discard All"),
  trade: t("Trade Hands"),
  swap: t("Swap Hands"),
  shuffle: t("Shuffle Hands"),
  target2: t("Targeted Draw Two"),
  blank1: t("Blank {number}", { number: 1 }),
  blank2: t("Blank {number}", { number: 2 }),
  blank3: t("Blank {number}", { number: 3 }),
};

/** @type {Record<string, string>} */
const EDITIONS = {
  classic: t("Classic"),
  flip: tc("edition", "Flip"),
  attack: tc("edition", "Attack"),
  "all-wild": tc("edition", "All Wild"),
};

/** @type {Record<string, string>} */
const RULEBOOKS = { casual: t("Casual"), official: t("Official") };

/** @type {Record<string, string>} */
const LEVELS = {
  random: t("Random"),
  easy: t("Easy"),
  normal: t("Normal"),
  hard: t("Hard"),
  expert: t("Expert"),
};

/** @param {string} type @param {number} [amount] @param {string} [unit] */
const does = (type, amount, unit) => explain({ wild: false, effects: [{ type, amount, unit }] });

const SWAP = does("swap");
const PASS_HANDS = does("pass_hands");
const SKIP_ALL = does("skip_all");

/** @type {Record<string, string>} */
const EFFECTS = {
  skip: does("skip"),
  skip2: does("skip", 2),
  skipall: SKIP_ALL,
  reverse: does("reverse"),
  draw1: does("penalty", 1),
  draw2: does("penalty", 2),
  draw4: does("penalty", 4),
  draw5: does("penalty", 5),
  drawcolor: does("penalty", 1, "color"),
  flip: does("flip"),
  hit2: does("penalty", 2, "presses"),
  allhit: does("others_draw", 1, "presses"),
  hitfire: does("penalty", 1, "fired"),
  discardall: does("discard_all"),
  trade: SWAP,
  swap: SWAP,
  shuffle: does("shuffle_hands"),
  target2: does("target_draws", 2),
};

/** What a blank card can be made to do. @type {Record<string, string>} */
export const BLANK_EFFECTS = {
  plain: t("Plays on anything, and you name the color."),
  swap: SWAP,
  "pass-hands": PASS_HANDS,
  "skip-all": SKIP_ALL,
  "all-draw-2": does("others_draw", 2),
  "target-draw-4": does("target_draws", 4),
};

/** @param {string} color */
export function colorName(color) {
  return COLORS[color] ?? color;
}

/**
 * "5", "Draw Two": a face's name without its color.
 * @param {string} symbol
 */
export function symbolName(symbol) {
  return SYMBOLS[symbol] ?? symbol;
}

/**
 * "Red 5", "Wild", "Wild Draw Four".
 * @param {string} face
 */
export function cardName(face) {
  const [color, symbol] = face.split("-");
  if (!symbol) return t("Wild");
  if (color === "wild") return t("Wild {symbol}", { symbol: symbolName(symbol) });
  return t("{color} {symbol}", { color: colorName(color), symbol: symbolName(symbol) });
}

/**
 * One line on what a card does, or "" for an ordinary number.
 * @param {string} face
 * @param {import("./protocol.js").Rules} rules
 * @returns {string}
 */
export function cardEffect(face, rules) {
  const [, symbol] = face.split("-");
  if (!symbol) {
    return rules.edition === "all-wild"
      ? t("Plays on anything, and does nothing more.")
      : BLANK_EFFECTS.plain;
  }
  if (symbol.startsWith("blank")) {
    return BLANK_EFFECTS[rules.blanks?.[Number(symbol.at(-1)) - 1]] ?? BLANK_EFFECTS.plain;
  }
  if (rules.seven_zero && symbol === "7") return SWAP;
  if (rules.seven_zero && symbol === "0") return PASS_HANDS;
  return EFFECTS[symbol] ?? "";
}

/** @param {string} edition */
export function editionName(edition) {
  return EDITIONS[edition] ?? edition;
}

/** @param {string} rulebook */
export function rulebookName(rulebook) {
  return RULEBOOKS[rulebook] ?? rulebook;
}

/** @param {string} level a bot's */
export function levelName(level) {
  return LEVELS[level] ?? level;
}
