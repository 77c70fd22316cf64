// Cards of one's own: between what the designer shows and the `cards` option of the rules.

import { BLANK } from "../deck.js";
import { canonical, only } from "../game.js";
import { isOn } from "../net/offer.js";
import { t, tc } from "../words/i18n.js";
import { nameInWords, spelled } from "../words/names.js";

/** @import { Card, Deck } from "../net/protocol.js" */

/**
 * @typedef {{name: string, wild: boolean, effect: string, amount: number, reverse: boolean,
 *   copies: number, points: number, words: string, dare?: string}} Design
 */
/** @typedef {Record<string, Record<string, any>>} Cards */

export const LIMITS = { own: 12, name: 40, words: 120, amount: 10, copies: 60, points: 500 };

/**
 * By its name in the rules, where `N` is an amount. `type` is what a deck's description calls it.
 * @type {Record<string, {type: Card["effects"][number]["type"] | null, name: string}>}
 */
export const EFFECTS = {
  "draw-N": { type: "penalty", name: t("Next draws") },
  "all-draw-N": { type: "others_draw", name: t("All draw") },
  "target-draw-N": { type: "target_draws", name: t("Pick who draws") },
  skip: { type: "skip", name: tc("card", "Skip") },
  "skip-all": { type: "skip_all", name: t("Skip Everyone") },
  swap: { type: "swap", name: t("Swap Hands") },
  "pass-hands": { type: "pass_hands", name: t("Pass All Hands") },
  "shuffle-hands": { type: "shuffle_hands", name: tc("card", "Shuffle Hands") },
  "discard-all": { type: "discard_all", name: tc("card", "Discard All") },
  plain: { type: null, name: t("Nothing more") },
};

/** @param {boolean} wild */
export const usualPoints = (wild) => (wild ? 50 : 20);

/** @param {string} text */
export const lengthOf = (text) => [...text].length;

const LONGEST_SYMBOL = 16;

/** As a table keeps it. @param {string} text */
const oneLine = (text) => text.trim().replace(/\s+/g, " ");

/** @param {string} symbol */
const labelOf = (symbol) => symbol.replace(/^wild-/, "").replace(/./, (it) => it.toUpperCase());

/** A card that was given no name is called after its words. @param {Design} design */
export function nameOf({ name, words }) {
  const said = [...oneLine(words)];
  const short = said.length > LIMITS.name ? [...said.slice(0, LIMITS.name - 1), "…"] : said;
  return oneLine(name) || short.join("");
}

/**
 * What rules files and moves know a card by: what a to z can spell of its name, or else a number.
 * @param {Design} design
 * @param {string[]} taken
 */
export function symbolOf(design, taken) {
  const prefix = design.wild ? "wild-" : "";
  const numbered = Array.from({ length: LIMITS.own + 1 }, (_, index) => `card${index + 1}`);
  const free = (/** @type {string} */ each) =>
    /^(?!wild|blank)[a-z]/.test(each) && !taken.includes(prefix + each);
  return prefix + [spelled(nameOf(design)).slice(0, LONGEST_SYMBOL), ...numbered].find(free);
}

/** @param {Design} design */
export function entryOf(design) {
  const { effect, amount, reverse, copies, points, words, dare } = design;
  const name = nameOf(design);
  return {
    ...(name && { name }),
    ...(dare && { dare }),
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
export function designOf(symbol, entry) {
  const { name, effect, copies, points, reverse = false, words = "", dare } = entry;
  const wild = symbol.startsWith("wild-");
  return {
    name: name || nameInWords(symbol, words) || labelOf(symbol),
    wild,
    effect: effect.replace(/\d+$/, "N"),
    amount: Number(/\d+$/.exec(effect) ?? 2),
    reverse,
    copies,
    points: points ?? usualPoints(wild),
    words,
    ...(dare && { dare }),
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
  const { wild, effect, amount, reverse, copies, points, words } = design;
  const type = EFFECTS[effect]?.type;
  /** @type {Card["effects"]} */
  const effects = reverse ? [{ type: "reverse", amount: 0, unit: null }] : [];
  if (type && effect.endsWith("N"))
    effects.push({ type, amount, unit: launcher ? "presses" : "cards" });
  else if (type) effects.push({ type, amount: type === "skip" ? 1 : 0, unit: null });
  const label = nameOf(design) || labelOf(symbol);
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
  const colored = colors.length > 0;
  const boomerang = { effect: "draw-2", reverse: true, points: 30, name: t("Boomerang") };
  /** @type {(name: string, effect: string, dare: string) => object} */
  const dared = (name, effect, dare) => ({
    effect,
    copies: 2,
    points: 50,
    name,
    words: name,
    dare,
  });
  const all = [
    {
      name: t("Swap Hands"),
      look: 15,
      line: t("Two wilds that trade your hand for another."),
      cards: { "wild-swaphands": { effect: "swap", copies: 2, points: 40, name: t("Swap Hands") } },
      fits: does("swap").length === 0,
    },
    {
      name: t("Stormy night"),
      look: 16,
      line: t("Storms hit everyone, and boomerangs come back."),
      cards: {
        "wild-storm": { effect: "all-draw-2", copies: 3, points: 50, name: t("Storm!") },
        [colored ? "boomerang" : "wild-boomerang"]: { ...boomerang, copies: colored ? 1 : 4 },
      },
    },
    {
      name: t("Dares"),
      look: 22,
      line: t("Wilds that get the table singing and dancing."),
      cards: {
        "wild-sing": dared(t("Sing!"), "plain", "next"),
        "wild-dance": dared(t("Dance!"), "pass-hands", "others"),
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

/** @type {(cards: Cards, ready: Cards) => boolean} */
export const hasReady = (cards, ready) =>
  Object.entries(ready).every(
    ([symbol, { effect, copies }]) =>
      symbol in cards && (effect || cards[symbol].copies === copies),
  );

/**
 * The names of a ready deck's cards that are the player's by now: changed, or of their own design.
 * @type {(cards: Cards, ready: Cards) => string[]}
 */
export const changedSince = (cards, ready) =>
  Object.entries(ready)
    .filter(([symbol, entry]) => entry.effect && canonical(entry) !== canonical(cards[symbol]))
    .map(([symbol]) => designOf(symbol, cards[symbol]).name);

/**
 * A ready deck replaces no card of the player's, and leaves the points of printed ones alone.
 * @type {(cards: Cards, ready: Cards, on: boolean) => Cards}
 */
export function withReady(cards, ready, on) {
  const changed = Object.entries(ready).map(([symbol, entry]) => {
    if (entry.effect) return [symbol, on ? (cards[symbol] ?? entry) : {}];
    const { copies: _, ...rest } = cards[symbol] ?? {};
    return [symbol, on ? { ...rest, ...entry } : rest];
  });
  return only({ ...cards, ...Object.fromEntries(changed) }, (_, entry) => isOn(entry));
}
