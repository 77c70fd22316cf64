// Who stands where at the end of a round, and what is said of it.

import { deckInPlay } from "../../deck.js";
import { listOf, t } from "../../words/i18n.js";
import { pointCount, tellEnding, winSentence } from "../narrate.js";
import { byFace } from "../scene.js";

/** @import { Scene } from "../scene.js" */

/**
 * @typedef {object} Standing
 * @property {number} seat
 * @property {boolean} won the match if that is over, else the round
 * @property {{face: string | null, value: number}[]} cards left in the hand; a knockout is one without a face
 * @property {number} worth what the hand counts
 * @property {boolean} counted whether it went into somebody's score
 */

/** So many cards from others in one round are worth a mention. */
const UNLUCKY = 6;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {{value: number}[]} cards */
const worthOf = (cards) => sum(cards.map(({ value }) => value));

/**
 * How things stand when so many of the cards have been counted, row by row.
 * @param {Standing[]} rows
 * @param {number} counted
 * @returns {{rows: {shown: number, worth: number}[], share: number}} `share` is of all that scores
 */
export function countUp(rows, counted) {
  const held = rows.map(({ cards }) => cards.length);
  const soFar = rows.map(({ cards }, i) => {
    const done = cards.slice(0, Math.max(counted - sum(held.slice(0, i)), 0));
    return { shown: done.length, worth: worthOf(done) };
  });
  const [part, all] = [soFar, rows].map((list) =>
    sum(list.map(({ worth }, i) => (rows[i].counted ? worth : 0))),
  );
  return { rows: soFar, share: all ? part / all : 1 };
}

/** Whether a match of several rounds has just been decided. @param {Scene} scene */
export const endsMatch = ({ view, rules }) => view.winner !== null && rules.target !== 0;

/**
 * A match's leader or a game's winner first; then by who went out sooner, and by the lighter hand.
 * @param {Scene} scene
 * @returns {Standing[]}
 */
export function standings(scene) {
  const { view, rules, finished } = scene;
  const result = /** @type {import("../../net/protocol.js").Result} */ (view.result);
  const winners = scene.side(view.winner ?? view.round_winner ?? 0);
  const lowest = rules.scoring === "lowest";
  const rows = scene.seats.map((seat) => {
    const held = result.hands[seat]
      .map((face, i) => ({ face, value: result.values[seat][i] }))
      .sort((a, b) => byFace(a.face, b.face));
    const knockout = { face: null, value: deckInPlay()?.knockout_points ?? 0 };
    const cards = scene.knocked.includes(seat) ? [knockout] : held;
    const counted = lowest || !scene.side(view.round_winner ?? 0).includes(seat);
    return { seat, won: winners.includes(seat), cards, worth: worthOf(cards), counted };
  });
  const place = (/** @type {number} */ seat) => {
    if (scene.knocked.includes(seat)) return 100 - scene.knocked.indexOf(seat);
    return finished.includes(seat) ? finished.indexOf(seat) : 50;
  };
  const total = (/** @type {number} */ seat) =>
    view.winner === null && finished.length ? 0 : view.scores[seat] * (lowest ? 1 : -1);
  return rows.sort(
    (a, b) =>
      (view.winner === null ? total(a.seat) - total(b.seat) : 0) ||
      Number(b.won) - Number(a.won) ||
      (rules.target === 0 ? 0 : total(a.seat) - total(b.seat)) ||
      place(a.seat) - place(b.seat) ||
      a.worth - b.worth,
  );
}

/**
 * Each row's place, from 1. At the end of a match, equal totals share one.
 * @param {Scene} scene
 * @param {Standing[]} rows
 */
export function places(scene, rows) {
  const totals = rows.map(({ seat, won }) => (won ? null : scene.view.scores[seat]));
  return totals.map((total, i) => (endsMatch(scene) ? totals.indexOf(total) : i) + 1);
}

/** @param {Scene} scene */
export function headline(scene) {
  const { winner, round_winner } = scene.view;
  const { rival } = scene.table;
  if (rival && winner === scene.you && !scene.stoodIn)
    return t("You beat {name}!", { name: rival });
  const match = endsMatch(scene);
  return winSentence(scene, (match ? winner : round_winner) ?? 0, match);
}

/**
 * How the round was scored, and what is being played for.
 * @param {Scene} scene
 * @returns {{scoring: string, notes: string}} what the rows show too, and what only words can say
 */
export function summary(scene) {
  const { rules, view, table, me } = scene;
  const { gains, reason } = /** @type {import("../../net/protocol.js").Result} */ (view.result);
  const target = scene.target;
  const lowest = rules.scoring === "lowest";
  const won = scene.side(view.round_winner ?? 0).includes(me ?? -1);
  const notes = [tellEnding(reason, scene)];
  if (won && scene.stoodIn) notes.push(t("It counts as a loss for you."));
  if (view.winner === null) {
    notes.push(
      lowest
        ? t("When anyone reaches {target}, the lowest total wins.", { target })
        : t("First to {target} wins the match.", { target }),
    );
  }
  if (table.lesson) {
    notes.push(
      won
        ? t("That is all there is to it. You are ready for a real game!")
        : t("Not this time. Another round will go better."),
    );
  }
  const most = Math.max(...scene.memory.taken);
  const unlucky = scene.memory.taken.indexOf(most);
  if (most >= UNLUCKY && (scene.shared || !notes.some(Boolean))) {
    const params = { name: scene.name(unlucky), count: most };
    notes.push(
      unlucky === scene.you
        ? t("You were hit with {count} cards.", params)
        : t("{name} was hit with {count} cards.", params),
    );
  }
  const scoring = lowest
    ? t("Everyone adds the cards left in their own hand.")
    : t("The cards left in the other hands score {points}.", {
        points: pointCount(Math.max(...gains)),
      });
  return {
    scoring: target ? scoring : "",
    notes: [...notes, backing(scene)].filter(Boolean).join(" "),
  };
}

/** Those who were out and backed well, or else how this player's own choice went. @param {Scene} scene */
function backing(scene) {
  const { backers, finished, view } = scene;
  const right = backers.filter(
    ([, backed]) => backed === view.round_winner || finished.includes(backed),
  );
  const name = listOf(right.map(([seat]) => scene.name(seat)));
  if (right.length === 1) {
    return t("{name} was right to back {target}.", { name, target: scene.name(right[0][1]) });
  }
  if (right.length) return t("{name} backed the right players.", { name });
  const [seat, backed] = backers.find(([seat]) => seat === scene.you) ?? backers[0] ?? [];
  if (seat === undefined || backed === undefined) return "";
  return t("{name} backed {target}, in vain.", {
    name: scene.name(seat),
    target: scene.name(backed),
  });
}
