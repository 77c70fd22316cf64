// What the score pad stores. Every tab shows the one stored pad, a half-counted round included.

import { deckOf } from "../deck.js";
import { recall, remember } from "../saved/storage.js";
import { boxOf, matchProblem, standing } from "./tally.js";

/** The round that is being counted, and its `place`. @typedef {import("./tally.js").Round & {place: number}} Draft */
/** @typedef {{match: import("./tally.js").Match | null, draft: Draft | null}} Pad */

const [KEY, VERSION] = ["score_pad", 1];

/** @type {(list: any, test: (item: any) => unknown) => boolean} */
const isListOf = (list, test) => Array.isArray(list) && list.every(test);
const isText = (/** @type {unknown} */ value) => typeof value === "string";
/** @type {(place: any, list: unknown[]) => boolean} */
const isPlace = (place, list) => [...list.keys()].includes(place);

/** @type {(match: any, round: any) => boolean} */
const isRound = (match, round) =>
  isListOf(round?.hands, (hand) => isText(hand?.points) && isListOf(hand.cards, isText)) &&
  round.hands.length === match.names.length &&
  isPlace(round.side, boxOf(match).sides) &&
  isPlace(round.winner ?? 0, match.names);

/** @param {any} match */
const isMatch = (match) =>
  isListOf(match?.names, isText) &&
  !matchProblem(match) &&
  deckOf(match.edition) &&
  ["winner", "lowest"].includes(match.scoring) &&
  isListOf(match.rounds, (round) => isRound(match, round) && isPlace(round.winner, match.names)) &&
  standing(match).totals.every(Number.isSafeInteger);

/** What is damaged or from a newer version is left as it is. @returns {Pad & {unreadable?: boolean}} */
export function recallPad() {
  const stored = /** @type {any} */ (recall(KEY, null));
  const { version, match, draft } = stored ?? {};
  if (version !== VERSION || !isMatch(match))
    return { match: null, draft: null, unreadable: !!stored };
  const whole = isRound(match, draft) && isPlace(draft.place, [...match.rounds, draft]);
  return { match, draft: whole ? draft : null };
}

/** Says whether it will outlast this page. @param {Pad} pad */
export const keepPad = ({ match, draft }) => remember(KEY, { version: VERSION, match, draft });
