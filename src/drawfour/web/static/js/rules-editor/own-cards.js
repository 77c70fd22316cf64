// Cards of one's own: between what the designer shows and the `cards` option of the rules.

import { BLANK } from "../deck.js";
import { t } from "../words/i18n.js";
import { spelled } from "../words/names.js";

/** @import { Card, Deck } from "../net/protocol.js" */

/**
 * @typedef {{name: string, wild: boolean, effect: string, amount: number, reverse: boolean,
 *   copies: number, points: number, words: string}} Design
 */
/** @typedef {Record<string, Record<string, any>>} Cards */

export const LIMITS = { own: 12, name: 16, words: 120, amount: 10, copies: 60, points: 500 };

/** Each effect's name in the rules, and its type in a deck's description. `N` is an amount. */
export const EFFECTS = /** @type {const} */ ({
  "draw-N": "penalty",
  "all-draw-N": "others_draw",
  "target-draw-N": "target_draws",
  skip: "skip",
  "skip-all": "skip_all",
  swap: "swap",
  "pass-hands": "pass_hands",
  "shuffle-hands": "shuffle_hands",
  "discard-all": "discard_all",
  plain: null,
});

/** @param {boolean} wild */
export const usualPoints = (wild) => (wild ? 50 : 20);

/** @param {string} text */
export const lengthOf = (text) => [...text].length;

/**
 * A card that was given no name is called after its words, or else gets a number.
 * @param {Design} design
 * @param {string[]} taken
 */
export function symbolOf({ name, words, wild }, taken) {
  const prefix = wild ? "wild-" : "";
  if (spelled(name)) return prefix + spelled(name);
  const numbered = Array.from({ length: LIMITS.own + 1 }, (_, index) => `card${index + 1}`);
  const free = (/** @type {string} */ each) =>
    /^(?!wild|blank)[a-z]/.test(each) && !taken.includes(prefix + each);
  return prefix + [spelled(words).slice(0, LIMITS.name), ...numbered].find(free);
}

/** @param {Design} design */
export function entryOf({ effect, amount, reverse, copies, points, words }) {
  return {
    effect: effect.replace("N", String(amount)),
    copies,
    points,
    ...(reverse && { reverse }),
    ...(words.trim() && { words: words.trim() }),
  };
}

/**
 * @param {string} symbol
 * @param {Record<string, any>} entry
 * @returns {Design}
 */
export function designOf(symbol, { effect, copies, points, reverse = false, words = "" }) {
  const wild = symbol.startsWith("wild-");
  return {
    name: symbol.replace(/^wild-/, ""),
    wild,
    effect: effect.replace(/\d+$/, "N"),
    amount: Number(/\d+$/.exec(effect) ?? 2),
    reverse,
    copies,
    points: points ?? usualPoints(wild),
    words,
  };
}

/**
 * As the server will describe it.
 * @param {string} symbol
 * @param {Design} design
 * @param {Deck} deck
 * @returns {Card}
 */
export function describe(symbol, design, { launcher, sides: [{ colors }] }) {
  const { name, wild, effect, amount, reverse, copies, points, words } = design;
  const type = EFFECTS[/** @type {keyof typeof EFFECTS} */ (effect)];
  /** @type {Card["effects"]} */
  const effects = reverse ? [{ type: "reverse", amount: 0, unit: null }] : [];
  if (type && effect.endsWith("N"))
    effects.push({ type, amount, unit: launcher ? "presses" : "cards" });
  else if (type) effects.push({ type, amount: type === "skip" ? 1 : 0, unit: null });
  const label = spelled(name).replace(/./, (first) => first.toUpperCase());
  const colored = colors.map((color) => [`${color}-${symbol}`, color]);
  const faces = wild ? { [symbol]: null } : Object.fromEntries(colored);
  const card = { faces, symbol, wild, label, copies, points, effects, words };
  return { ...BLANK, ...card, number: false, own: true };
}

/**
 * Changes to show what can be done. Each is laid over what the deck has already.
 * @param {Deck} deck as it comes in its box
 * @returns {{name: string, line: string, look: number, cards: Cards}[]}
 */
export function readyDecks({ sides: [{ cards, colors }] }) {
  const does = (/** @type {string} */ type) =>
    cards.filter(({ effects }) => effects.some((effect) => effect.type === type));
  const boomerang = { effect: "draw-2", reverse: true, points: 30, words: t("Boomerang") };
  const all = [
    {
      name: t("Swap Hands"),
      look: 15,
      line: t("Two wilds that trade your hand for another."),
      cards: {
        "wild-swaphands": { effect: "swap", copies: 2, points: 40, words: t("Swap Hands") },
      },
      fits: does("swap").length === 0,
    },
    {
      name: t("Stormy night"),
      look: 16,
      line: t("Storms hit everyone, and boomerangs come back."),
      cards: {
        "wild-storm": { effect: "all-draw-2", copies: 3, points: 50, words: t("Storm!") },
        [colors.length ? "boomerang" : "wild-boomerang"]: {
          ...boomerang,
          copies: colors.length ? 1 : 4,
        },
      },
    },
    {
      name: t("Dares"),
      look: 22,
      line: t("Wilds that get the table singing and dancing."),
      cards: {
        "wild-sing": { effect: "plain", copies: 2, points: 50, words: t("Sing!") },
        "wild-dance": { effect: "pass-hands", copies: 2, points: 50, words: t("Dance!") },
      },
    },
    {
      name: t("No tears"),
      look: 4,
      line: t("Without the cards that make the next player draw."),
      cards: Object.fromEntries(does("penalty").map(({ symbol }) => [symbol, { copies: 0 }])),
    },
  ];
  return /** @type {any} */ (all.filter(({ fits = true }) => fits));
}
