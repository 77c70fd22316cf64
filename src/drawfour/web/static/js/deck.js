// What a card is, does and is worth, from the description of the deck that the server sends.

import { offer } from "./net/offer.js";
import { t, tn } from "./words/i18n.js";

/** @import { Card, Deck, DeckSide, Effect } from "./net/protocol.js" */

/** Each edition as it comes in its box. */
export const EDITIONS = offer.decks;

/** @param {string} edition */
export const deckOf = (edition) => EDITIONS.find((deck) => deck.edition === edition);

/** @type {Deck[]} the latest first */
let decks = EDITIONS;
/** @type {Set<(deck: Deck) => void>} */
const listeners = new Set();

/**
 * Makes a deck the one in play. Cards that it lacks are still looked up in the editions.
 * @param {Deck} deck
 */
export function useDeck(deck) {
  decks = [deck, ...EDITIONS];
  for (const listener of listeners) listener(deck);
}

/** @param {(deck: Deck) => void} listener is told of each deck that comes into play */
export const onDeck = (listener) => listeners.add(listener);

/** @returns {Deck | undefined} */
export const deckInPlay = () => decks[0];

/**
 * A face by its name, such as `red-5` or `wild-draw4`. One that no deck has does nothing.
 * @param {string} name
 * @param {string} [sideName] for a wild that is on both sides
 * @returns {Card & {color: string | null, side: DeckSide | undefined}}
 */
export function cardOf(name, sideName) {
  const wild = /^wild(-|$)/.test(name);
  const color = wild ? null : name.split("-")[0];
  const symbol = color ? name.slice(color.length + 1) : name;
  for (const { sides } of decks) {
    const having = sides.filter(
      (side) =>
        (!color || side.colors.includes(color)) && side.cards.some((c) => c.symbol === symbol),
    );
    const side = having.find((each) => each.name === sideName) ?? having[0];
    const card = side?.cards.find((each) => each.symbol === symbol);
    if (card) return { ...card, color, side };
  }
  const label = symbol.replace(/^wild-/, "").replace(/^blank(\d)$/, "Blank $1");
  const nothing = {
    icon: null,
    copies: 0,
    points: 0,
    effects: [],
    restricted: false,
    own: false,
    words: "",
  };
  return { ...nothing, symbol, wild, label, number: /^\d+$/.test(symbol), color, side: undefined };
}

/** @type {Record<Effect["type"], (count: number, unit: Effect["unit"]) => string>} */
const EFFECTS = {
  skip: (count) =>
    count === 2
      ? t("The next two players miss a turn.")
      : tn("The next player misses a turn.", "The next {count} players miss a turn.", count),
  skip_all: () => t("Everyone else misses a turn, so you play again."),
  reverse: () => t("Play changes direction."),
  penalty(count, unit) {
    if (unit === "color")
      return t("The next player draws until they get the color you name, and misses a turn.");
    if (unit === "fired")
      return t("The next player presses the launcher until it fires, and misses a turn.");
    if (unit === "presses" && count === 2)
      return t("The next player presses the launcher twice and misses a turn.");
    return unit === "presses"
      ? tn(
          "The next player presses the launcher once and misses a turn.",
          "The next player presses the launcher {count} times and misses a turn.",
          count,
        )
      : tn(
          "The next player draws {count} card and misses a turn.",
          "The next player draws {count} cards and misses a turn.",
          count,
        );
  },
  others_draw: (count, unit) =>
    unit === "presses"
      ? tn(
          "Everyone else presses the launcher once.",
          "Everyone else presses the launcher {count} times.",
          count,
        )
      : tn("Everyone else draws {count} card.", "Everyone else draws {count} cards.", count),
  target_draws: (count, unit) =>
    unit === "presses"
      ? tn(
          "A player of your choice presses the launcher once. Nobody misses a turn.",
          "A player of your choice presses the launcher {count} times. Nobody misses a turn.",
          count,
        )
      : tn(
          "A player of your choice draws {count} card. Nobody misses a turn.",
          "A player of your choice draws {count} cards. Nobody misses a turn.",
          count,
        ),
  swap: () => t("Swap hands with a player of your choice."),
  pass_hands: () => t("Every hand passes to the next player."),
  shuffle_hands: () => t("All hands are shuffled together and dealt out again."),
  discard_all: () => t("All your other cards of this color go with it."),
  roulette: () => t("The next player names a color, draws until they get it, and misses a turn."),
  flip: () => t("Every card turns over, and play goes on with the other side."),
};

/**
 * What a card does, in a line, or "" for an ordinary number.
 * @param {Pick<Card, "wild" | "effects"> & {side?: Pick<DeckSide, "colors">}} card
 */
export function explain({ wild, effects, side }) {
  const lines = effects.map(({ type, amount, unit }) => EFFECTS[type]?.(amount || 1, unit) ?? "");
  if (effects.length === 1 && effects[0].type === "reverse" && effects[0].amount) {
    lines.push(t("With two players, you play again."));
  }
  if (lines.length || !wild) return lines.join(" ");
  return side?.colors.length === 0
    ? t("Plays on anything, and does nothing more.")
    : t("Plays on anything, and you name the color.");
}
