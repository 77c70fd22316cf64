// The names of cards, colors and editions, in the player's language.

import { cardOf, deckOf, markName } from "../deck.js";
import { t, tc, tn } from "./i18n.js";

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
const RULEBOOKS = { casual: t("Casual"), official: t("Official") };

/** @type {Record<string, string>} */
const LEVELS = {
  random: t("Random"),
  easy: t("Easy"),
  normal: t("Normal"),
  hard: t("Hard"),
  expert: t("Expert"),
};

/**
 * A name as the rules can spell it: "Grüße, Oma!" is `grusseoma`.
 * @param {string} name
 */
export const spelled = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/[^a-z0-9]/g, "");

/** @param {string} color */
export const colorName = (color) => COLORS[color] ?? color;

/**
 * What was typed for a card that was stored without a name: the designer put that into its words,
 * and kept in its symbol what a to z could spell of it.
 * @param {string} symbol
 * @param {string} words
 */
export function nameInWords(symbol, words) {
  const bare = symbol.replace(/^wild-/, "");
  const spells = spelled(words) === bare && words.toLowerCase().replace(/\p{P}+$/u, "") !== bare;
  return spells || (/^card\d+$/.test(bare) && !spelled(words)) ? words : "";
}

/**
 * "5", "Draw Two": a face's name without its color.
 * @param {string} face
 */
export function symbolName(face) {
  const { own, symbol, label, words } = cardOf(face);
  if (!own) return tc("card", label);
  const unnamed = label.toLowerCase() === symbol.replace(/^wild-/, "");
  return (unnamed && nameInWords(symbol, words)) || label;
}

/**
 * "Red 5", "Wild", "Wild Draw Four".
 * @param {string} face
 */
export function cardName(face) {
  const [{ color, own }, symbol] = [cardOf(face), symbolName(face)];
  if (color) return t("{color} {symbol}", { color: colorName(color), symbol });
  // A card that is called Wild Thing is no Wild Wild Thing.
  const said = face === "wild" || (own && symbol.startsWith(`${tc("card", "Wild")} `));
  return said ? symbol : t("Wild {symbol}", { symbol });
}

/** What a card is called whatever its color. @param {string} face */
export const kindName = (face) => (cardOf(face).wild ? cardName(face) : symbolName(face));

/**
 * A card's name, and that it is played on its flex side if it is.
 * @param {string} face
 * @param {boolean} [flex]
 */
export const wayName = (face, flex) =>
  flex ? t("{card} on its flex side", { card: cardName(face) }) : cardName(face);

/**
 * With all that a picture of it shows.
 * @param {string} face
 */
export function cardInFull(face) {
  const [{ flex, turns }, card] = [cardOf(face), cardName(face)];
  if (flex?.fits) return t("{card}, second color {color}", { card, color: colorName(flex.fits) });
  return turns ? t("{card}, turns your {mark} over", { card, mark: markName(turns) }) : card;
}

/** @type {(mark: {name: string, on: boolean}) => string} */
export const markState = ({ name, on }) =>
  on ? t("{mark} on", { mark: markName(name) }) : t("{mark} off", { mark: markName(name) });

/** @param {string} edition */
export const editionName = (edition) => tc("edition", deckOf(edition)?.title ?? edition);

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds % 60
    ? tn("{count} second", "{count} seconds", seconds)
    : tn("{count} minute", "{count} minutes", seconds / 60);

/** @param {{target: number, round_seconds: number}} length */
export function lengthName({ target, round_seconds }) {
  if (target) return t("Match to {points}", { points: target });
  return round_seconds ? duration(round_seconds) : t("Single round");
}

/** @param {string} rulebook */
export const rulebookName = (rulebook) => RULEBOOKS[rulebook] ?? rulebook;

/** @param {string} level a bot's */
export const levelName = (level) => LEVELS[level] ?? level;

/** What the host can give one seat. @type {Record<import("../net/protocol.js").Help, string>} */
export const HELP_NAMES = {
  uno: t("Uno is called"),
  hints: t("Hints"),
  large_cards: t("Large cards"),
};

/** Empty for a player who gets none. @param {import("../net/protocol.js").Player} [player] */
export function tellHelp(player) {
  const kinds = player?.help?.map((kind) => HELP_NAMES[kind]).join(", ");
  return kinds ? t("Gets help: {kinds}", { kinds }) : "";
}
