// The names of cards, colors and editions, in the player's language.

import { t, tc, tn } from "./i18n.js";

export { refusal } from "./refusals.js";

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

/** @param {number} count */
const draws = (count) =>
  tn(
    "The next player draws {count} card and misses a turn.",
    "The next player draws {count} cards and misses a turn.",
    count,
  );

/** @param {number} count */
const targets = (count) =>
  t("A player of your choice draws {count} cards. Nobody misses a turn.", { count });

const SWAP = t("Swap hands with a player of your choice.");
const PASS_HANDS = t("Every hand passes to the next player.");
const SKIP_ALL = t("Everyone else misses a turn, so you play again.");

/** @type {Record<string, string>} */
const EFFECTS = {
  skip: t("The next player misses a turn."),
  skip2: t("The next two players miss a turn."),
  skipall: SKIP_ALL,
  reverse: t("Play changes direction. With two players, you play again."),
  draw1: draws(1),
  draw2: draws(2),
  draw4: draws(4),
  draw5: draws(5),
  drawcolor: t("The next player draws until they get the color you name, and misses a turn."),
  flip: t("Every card turns over, and play goes on with the other side."),
  hit2: t("The next player presses the launcher twice and misses a turn."),
  allhit: t("Everyone else presses the launcher once."),
  hitfire: t("The next player presses the launcher until it fires, and misses a turn."),
  discardall: t("All your other cards of this color go with it."),
  trade: SWAP,
  swap: SWAP,
  shuffle: t("All hands are shuffled together and dealt out again."),
  target2: targets(2),
};

/** What a blank card can be made to do. @type {Record<string, string>} */
export const BLANK_EFFECTS = {
  plain: t("Plays on anything, and you name the color."),
  swap: SWAP,
  "pass-hands": PASS_HANDS,
  "skip-all": SKIP_ALL,
  "all-draw-2": t("Everyone else draws {count} cards.", { count: 2 }),
  "target-draw-4": targets(4),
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
