// The score pad's arithmetic, and what it refuses.

import { EDITIONS, faceOf } from "../deck.js";
import { sameName } from "../saved/regulars.js";
import { t } from "../words/i18n.js";

/**
 * A hand's `points` are text, as typed or as added up from the `cards` that were tapped.
 * @typedef {{points: string, cards: string[], knocked_out: boolean}} Hand
 * @typedef {{winner: number | null, side: number, hands: Hand[]}} Round
 * @typedef {{names: string[], edition: string, target: number, scoring: string, rounds: Round[]}} Match
 * @typedef {{face: string, points: number, copies: number}} Key
 */

const [LONGEST_NAME, HIGHEST_TARGET] = [40, 10_000];

/** The decks as their boxes hold them. The page puts those with blanks first. */
export const boxes = [...EDITIONS];

/** @param {Match} match */
export const boxOf = (match) => boxes.find(({ edition }) => edition === match.edition) ?? boxes[0];

/** Each number and special, whatever its color. @type {(match: Match, side: number) => Map<string, Key>} */
export function keysOf(match, side) {
  const keys = new Map();
  for (const card of boxOf(match).sides[side].cards) {
    const symbol = String(card.value ?? card.symbol);
    const { face = faceOf(card, keys.size), copies = 0 } = keys.get(symbol) ?? {};
    const more = card.copies * Object.keys(card.faces).length;
    keys.set(symbol, { face, points: card.points, copies: copies + more });
  }
  return keys;
}

/** NaN unless it is a whole number. Nothing is 0. @param {string} text */
export const numberIn = (text) => Number(/^\d*$/.exec(text.normalize("NFKC").trim())?.[0]);

/** Whose hands are scored. @type {(match: Match, round: Round) => number[]} */
export function counted({ scoring }, { winner, hands }) {
  const others = [...hands.keys()].filter((seat) => seat !== winner);
  // The last player in wins with cards in hand.
  const holdsCards = others.every((seat) => hands[seat].knocked_out);
  return scoring === "lowest" && holdsCards ? [...others, winner ?? 0] : others;
}

/** What a round adds to each total. @type {(match: Match, round: Round) => number[]} */
export function gains(match, round) {
  const added = match.names.map(() => 0);
  for (const seat of counted(match, round)) {
    const { points, knocked_out } = round.hands[seat];
    const scorer = match.scoring === "lowest" ? seat : (round.winner ?? 0);
    added[scorer] += knocked_out ? boxOf(match).knockout_points : numberIn(points);
  }
  return added;
}

/** A correction can end the match early. Later rounds are kept, but not `played`. @param {Match} match */
export function standing(match) {
  let [totals, best, played, winner] = [match.names.map(() => 0), NaN, 0, -1];
  while (played < match.rounds.length && winner < 0) {
    totals = gains(match, match.rounds[played++]).map((gain, seat) => totals[seat] + gain);
    best = (match.scoring === "lowest" ? Math.min : Math.max)(...totals);
    const alone = totals.indexOf(best) === totals.lastIndexOf(best);
    if (alone && Math.max(...totals) >= match.target) winner = totals.indexOf(best);
  }
  return { totals, best, played, winner };
}

/** @type {(match: Match) => string | false} */
export function matchProblem({ names, target }) {
  const name = names.find((one, n) => names.slice(0, n).some((other) => sameName(one, other)));
  const long = names.some((name) => [...name].length > LONGEST_NAME);
  const reachable = target >= 1 && target <= HIGHEST_TARGET;
  return (
    (names.length < 2 && t("Name at least two players or teams.")) ||
    (name && t("“{name}” is there twice. Give each a name of their own.", { name })) ||
    (long && t("A name can have up to {most} characters.", { most: LONGEST_NAME })) ||
    (!reachable &&
      t("The target must be a whole number from 1 to {most}.", { most: HIGHEST_TARGET }))
  );
}

/** @type {(match: Match, round: Round) => {seat: number, why: string} | undefined} */
export function roundProblem(match, round) {
  // Bit N says whether some of the deck's cards add up to N.
  let [sums, most, total] = [1n, 0, 0];
  for (const { points, copies } of keysOf(match, round.side).values()) {
    for (let n = 0; n < copies; n++) sums |= sums << BigInt(points);
    most += points * copies;
  }
  const seats = counted(match, round);
  const blank = seats.filter((n) => !round.hands[n].knocked_out && !round.hands[n].points.trim());
  // A winner who scores the other hands may count them as one heap.
  const missing = match.scoring === "lowest" || blank.length === seats.length ? blank : [];
  for (const seat of seats) {
    const typed = round.hands[seat].points;
    const points = numberIn(typed);
    total += points;
    const why =
      (missing.includes(seat) && t("Tap the cards that are left, or type their points.")) ||
      (Number.isNaN(points) && t("“{typed}” is not a whole number of points.", { typed })) ||
      (total > most && t("That is too much: the whole deck is worth {most} points.", { most })) ||
      ((sums >> BigInt(points)) % 2n === 0n && t("No cards add up to {points}.", { points }));
    if (why) return { seat, why };
  }
}
