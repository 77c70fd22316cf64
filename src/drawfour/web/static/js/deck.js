// What a card is, does and is worth, from the description of the deck that the server sends.

import { offer } from "./net/offer.js";
import { t, tc, tn } from "./words/i18n.js";

/** @import { Card, Deck, DeckSide, Effect, Way } from "./net/protocol.js" */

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
  const has = (/** @type {Card} */ { faces }) => Object.hasOwn(faces, name);
  for (const { sides } of decks) {
    const having = sides.filter(({ cards }) => cards.some(has));
    const side = having.find((each) => each.name === sideName) ?? having[0];
    const card = side?.cards.find(has);
    if (card) return { ...card, color: card.faces[name], side };
  }
  // Only a round whose rules are refused today comes without its deck, and has to go by names.
  const wild = /^wild(-|$)/.test(name);
  const color = wild ? null : name.split("-")[0];
  const symbol = color ? name.slice(color.length + 1) : name;
  const label = symbol.replace(/^wild-/, "").replace(/^blank(\d)$/, "Blank $1");
  const value = /^\d+$/.test(symbol) ? Number(symbol) : null;
  return { ...BLANK, symbol, wild, label, number: value !== null, value, color, side: undefined };
}

/** What players call a mark, in the middle of a sentence. @param {string} name */
export const markName = (name) =>
  tc("mark", decks.flatMap(({ marks }) => marks).find((mark) => mark.name === name)?.label ?? name);

/** The way in which a card is played. @type {(card: Card, flex?: boolean) => Way} */
export const wayOf = (card, flex) => (flex && card.flex) || card;

/** A card that does nothing. */
export const BLANK = {
  ...{ faces: {}, icon: null, copies: 0, points: 0, value: null, effects: [], with_two: null },
  ...{ flex: null, turns: null, turns_all: null, restricted: false, last_wild: false },
  ...{ own: false, words: "" },
};

/** One of a card's faces, by the place of its color. @param {Pick<Card, "faces">} card */
export function faceOf({ faces }, place = 0) {
  const names = Object.keys(faces);
  return names[place % names.length];
}

/** Each symbol once, by one of its cards. @param {DeckSide} side */
export const symbolsOf = ({ cards }) =>
  cards.filter(({ symbol }, at) => symbol !== cards[at - 1]?.symbol);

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

/** @param {Effect} effect */
export const tellEffect = ({ type, amount, unit }) => EFFECTS[type]?.(amount || 1, unit) ?? "";

/**
 * What a card does, in a line, or "" for an ordinary number.
 * @param {Way & {wild?: boolean, side?: Pick<DeckSide, "colors">}} way
 * @param {boolean} [two] whether it is known that only two players are in
 */
export function explain({ wild, effects, with_two, side }, two = false) {
  const lines = effects.map(tellEffect);
  if (with_two === "again") lines.push(t("With two players, you play again."));
  if (with_two === "hits_you" && two) {
    const count = effects[effects.length - 1].amount;
    lines.splice(-1, 1, t("With two players it hits you: you draw {count} cards.", { count }));
  } else if (with_two === "hits_you") lines.push(t("With two players, that is you."));
  if (lines.length || !wild) return lines.join(" ");
  return side?.colors.length === 0
    ? t("Plays on anything, and does nothing more.")
    : t("Plays on anything, and you name the color.");
}

/**
 * All that a card can do: played plain, to the marks, and on its flex side.
 * @param {ReturnType<typeof cardOf>} card
 * @param {boolean} [two]
 */
export function explainCard(card, two = false) {
  const { flex, turns, turns_all } = card;
  return [
    explain(card, two) || t("Plays on its color, or on the same number."),
    turns && t("It turns your {mark} over.", { mark: markName(turns) }),
    turns_all && t("It turns everyone’s {mark} over.", { mark: markName(turns_all) }),
    flex?.costs && t("Its flex side uses your {mark}:", { mark: markName(flex.costs) }),
    flex && !flex.costs && t("Its flex side:"),
    flex?.fits && t("It plays on its second color, which is on its coin."),
    flex && explain(flex, two),
  ]
    .filter(Boolean)
    .join(" ");
}
