// A few cards, spread as in a hand. Its size is `--card`, the width of one.

import "../art/card.js";
import { cardOf, deckOf, EDITIONS, faceOf, symbolsOf } from "../deck.js";
import { h } from "./view.js";

/** @import { Card, DeckSide } from "../net/protocol.js" */

/**
 * The middle card lies on top.
 * @param {(string | null)[]} faces `null` is a back
 * @param {import("./view.js").Props} [props]
 */
export const cardFan = (faces, props) =>
  h(
    "div.card-fan",
    { "aria-hidden": true, ...props },
    faces.map((face, index) => {
      const turn = index - (faces.length - 1) / 2;
      const style = { "--turn": turn, "z-index": Math.ceil(faces.length - Math.abs(turn) * 2) };
      return h("card-face", { face, style });
    }),
  );

/**
 * A side's faces with the most telling first: those that the first edition lacks, and then those
 * that hurt most. Where there are colors, one wild is enough.
 * @param {DeckSide} side
 */
function telling(side) {
  const [cards, { colors }] = [symbolsOf(side), side];
  const common = EDITIONS[0].sides[0].cards.map(({ symbol }) => symbol);
  /** @param {Card} card */
  const weight = ({ symbol, points, effects }) =>
    (common.includes(symbol) ? 0 : 100) +
    points +
    effects.reduce((sum, { type, amount }) => sum + (type === "flip" ? 45 : 10 * amount), 0);
  return cards
    .sort((a, b) => weight(b) - weight(a))
    .filter((card, rank) => !card.wild || rank === 0 || colors.length === 0)
    .map((card, rank) => faceOf(card, rank * 3));
}

/**
 * Three cards that stand for an edition, with its emblem in the middle.
 * @param {string} edition
 */
export function showpieces(edition) {
  const { sides } = deckOf(edition) ?? EDITIONS[0];
  const [first, second, third] = telling(sides[sides.length - 1]);
  if (sides.length > 1) return [telling(sides[0])[0], first, second];
  if (sides[0].colors.length === 0) return [second, sides[0].cards[0].symbol, first];
  // Wilds look alike from afar, but for those with a big number.
  const big = cardOf(first).effects.some(({ amount }) => amount >= 4);
  return big ? [third, first, second] : [first, second, third];
}

/** @param {string} edition */
export const emblem = (edition) => h("card-face", { face: showpieces(edition)[1] });
