// A few cards, spread as in a hand. Its size is `--card`, the width of one.

import "./art/card.js";
import { deckOf, EDITIONS } from "./deck.js";
import { h } from "./view.js";

/** @import { Card, DeckSide } from "./protocol.js" */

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
 * Five cards that stand for an edition, with the most telling in the middle: those that the first
 * edition lacks, and then those that hurt most.
 * @param {string} edition
 */
export function showpieces(edition) {
  const { sides } = deckOf(edition) ?? EDITIONS[0];
  const common = EDITIONS[0].sides[0].cards.map(({ symbol }) => symbol);
  /** @param {Card} card */
  const weight = ({ symbol, points, effects }) =>
    (common.includes(symbol) ? 0 : 100) +
    points +
    effects.reduce((sum, { type, amount }) => sum + (type === "flip" ? 50 : 10 * amount), 0);
  /** @param {DeckSide} side */
  const best = ({ cards, colors }) =>
    [...cards]
      .sort((a, b) => weight(b) - weight(a))
      .filter((card, rank) => !card.wild || rank === 0 || colors.length === 0)
      .map(({ wild, symbol }, rank) => (wild ? symbol : `${colors[rank % colors.length]}-${symbol}`));
  const [left, right] = [best(sides[0]), best(sides[sides.length - 1])];
  const faces =
    sides.length > 1
      ? [left[2], left[0], right[0], right[1], right[2]]
      : [3, 1, 0, 2, 4].map((rank) => left[rank]);
  return faces.map((face) => face ?? right[0]);
}
