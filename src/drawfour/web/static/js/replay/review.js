// The coach's review of a round.

import { cardOf } from "../deck.js";
import { request } from "../net/api.js";
import { lineChart } from "../profile/chart.js";
import { medalOf } from "../profile/medal.js";
import { line, meter } from "../profile/parts.js";
import { percent } from "../profile/words.js";
import { advice, tellReason } from "../table/help/hints.js";
import { button, help, icon } from "../ui/controls.js";
import { openSheet, redrawSheets } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { labelled, t, tn } from "../words/i18n.js";
import { cardName, colorName } from "../words/names.js";
import { refusal } from "../words/refusals.js";
import { seatName } from "./replayed.js";

/** @import { MissedUno, Mistake, Offer, Replay, Review, ReviewProgress } from "../net/protocol.js" */
/** @import { Viewer } from "./replay.js" */
/** @typedef {(step: number, advice: string) => Promise<void>} Visit */
/** @typedef {{replay: Replay, review: Review, moves: Record<string, Offer>, visit: Visit}} Coaching */

const ASK_EVERY_MS = 700;
const MOST_UNOS_SHOWN = 3;

/** @param {Coaching} coaching */
function chanceChart({
  replay: { frames, won, file, seat, rules },
  review: { chances, mistakes },
}) {
  const { round_winner: winner, counts } = frames[frames.length - 1].view;
  const sides = rules.teams ? counts.length / 2 : counts.length;
  if (file && winner !== null) won = winner % sides === seat % sides;
  const points = chances.map(({ step, chance, margin }) => ({
    x: step,
    y: chance,
    margin,
    marked: mistakes.some((mistake) => mistake.step === step),
  }));
  const values = chances.map(({ chance }) => chance);
  const [first, low, high] = [values[0], Math.min(...values), Math.max(...values)].map(percent);
  const shares = { first, low, high };
  return lineChart({
    label: t("Your chance of winning began at {first}, and ranged from {low} to {high}.", shares),
    points: winner === null ? points : [...points, { x: frames.length, y: Number(won) }],
    range: [0, 1],
    tick: percent,
    ends: [t("Your first turn"), winner === null ? "" : won ? t("You won") : t("You lost")],
  });
}

/**
 * The table as the player saw it before a move: the others, the pile, and their own hand.
 * @param {Replay} replay
 * @param {number} step
 */
function situation(replay, step) {
  const { view, hands } = replay.frames[step - 1];
  const { counts, direction, side, top, color } = view;
  const [you, seats] = [replay.you ?? replay.seat, counts.length];
  /** @param {string} face */
  const card = (face) => h("card-face", { face, side, role: "img", "aria-label": cardName(face) });
  const others = counts
    .slice(1)
    .map((_, index) => (you + (index + 1) * direction + seats) % seats)
    .filter((seat) => !view.out.includes(seat))
    .map((seat) => {
      const name = seatName(replay, seat);
      const label = labelled(name, tn("{count} card", "{count} cards", counts[seat]));
      return h(
        "span.rival",
        { role: "img", "aria-label": label, title: label, class: { close: counts[seat] <= 2 } },
        h("player-avatar", { look: replay.players[seat].look }),
        h("b", {}, counts[seat]),
      );
    });
  const named = color && cardOf(top).wild;
  const part = (/** @type {string} */ label, /** @type {any} */ content) =>
    h("div", {}, help(label), h("div.things", {}, content));
  return h(
    "div.situation",
    {},
    part(t("Top card"), [
      card(top),
      named && h("span.chip", { "data-color": color }, colorName(color)),
    ]),
    part(t("The others, from the next"), others),
    part(t("Your hand"), [...hands[you]].sort().map(card)),
  );
}

/**
 * @param {string} reason
 * @param {Offer} played
 */
function whyBetter(reason, { face }) {
  // Only stored reviews have this one.
  if (reason === "save_card" && face)
    return t("It keeps {card} for when it does more.", { card: cardName(face) });
  return tellReason(reason) ?? t("It won more often when the coach played it out.");
}

/**
 * @param {Coaching} coaching
 * @param {Mistake} mistake
 * @param {number} index
 */
function mistakeCard({ replay, moves, visit }, mistake, index) {
  const { step, played, better, chance, better_chance } = mistake;
  const { side } = replay.frames[step - 1].view;
  const name = (/** @type {number} */ seat) => seatName(replay, seat);
  const words = (/** @type {string} */ move) =>
    advice(moves[move], { name, launcher: Boolean(replay.deck?.launcher) });
  /**
   * @param {string} move
   * @param {string} detail
   * @param {number} share
   */
  const option = (move, detail, share) =>
    line("p", { class: { better: move === better } }, [
      h("card-face", { face: moves[move].face, side }),
      words(move),
      detail,
      h("span.figure", {}, percent(share)),
    ]);
  const why = whyBetter(mistake.reason, moves[played]);
  const mark = h("span.mark", { "aria-hidden": true }, index + 1);
  return h(
    "li.stack",
    {},
    h("h3", {}, mark, t("Move {number}", { number: step })),
    situation(replay, step),
    option(played, t("Your move"), chance),
    option(better, t("Better: {advice}", { advice: why }), better_chance),
    button([icon("eye"), t("See it at the table")], () =>
      visit(step - 1, t("Better: {advice}", { advice: words(better) })),
    ),
  );
}

/**
 * @param {MissedUno} missed
 * @param {Visit} visit
 */
const missedUno = ({ step, caught }, visit) =>
  line("button", { onclick: () => visit(step, t("You did not call Uno here.")) }, [
    medalOf(":mute"),
    t("Move {number}", { number: step }),
    caught
      ? t("You did not call Uno, and were caught.")
      : t("You did not call Uno, but got away with it."),
    icon("eye"),
  ]);

/** @param {Coaching} coaching */
function remarks({ replay, review }) {
  // By a move that the coach never sees.
  const forfeited = replay.file?.forfeit?.seat === replay.seat;
  const { mistakes, missed_unos, needless_draws, automatic, caught, choices, complete } = review;
  const flawless = !(mistakes.length || missed_unos.length || needless_draws || caught);
  const noise = percent(Math.max(review.noise, 0.01));
  const why = choices
    ? t("No other move was better by more than the coach’s own noise, which is about {noise}.", {
        noise,
      })
    : t("You never had a choice in this round.");
  return [
    complete && flawless && !forfeited && [h("b", {}, t("Nothing to improve.")), " ", why],
    needless_draws > 0 &&
      t(
        "You drew {count} times when you had a good card to play. Each cost a little, and it adds up.",
        { count: needless_draws },
      ),
    caught > missed_unos.filter((missed) => missed.caught).length &&
      tn(
        "You were caught once without calling Uno.",
        "You were caught {count} times without calling Uno.",
        caught,
      ),
    automatic > 0 &&
      tn(
        "The timer or a stand-in made {count} move for you. It is not judged.",
        "The timer or a stand-in made {count} moves for you. They are not judged.",
        automatic,
      ),
    !complete && t("The coach ran out of time before it had checked every move."),
  ].map((remark) => remark && h("p.note", {}, remark));
}

/** @param {Coaching} coaching */
function verdict(coaching) {
  const { chances, mistakes, missed_unos } = coaching.review;
  const cards = mistakes.map((mistake, index) => mistakeCard(coaching, mistake, index));
  return [
    chances.length > 0 && [h("h3", {}, t("Your chance of winning")), chanceChart(coaching)],
    remarks(coaching),
    cards.length > 0 && h("ol.mistakes", {}, cards),
    missed_unos.slice(0, MOST_UNOS_SHOWN).map((missed) => missedUno(missed, coaching.visit)),
    help(
      t(
        "The coach never sees hidden cards. It imagines hands that fit what you knew, and plays each of your options out many times.",
      ),
    ),
  ];
}

/** @param {Viewer} viewer */
export function openReview(viewer) {
  /** @type {ReviewProgress} */
  let answer = { progress: 0, review: null, moves: {} };
  /** @type {any} */
  let error = null;
  const seat = viewer.replay.you ?? viewer.replay.seat;

  /** @type {Visit} */
  async function visit(step, advice) {
    dialog.close();
    await viewer.sitAt(seat);
    viewer.goTo(step, advice);
  }

  async function ask() {
    error = null;
    while (dialog.open && !answer.review && !error) {
      await request(`${viewer.path}/review?seat=${seat}`, {}).then(
        (latest) => (answer = latest),
        (refused) => (error = refused),
      );
      redrawSheets();
      await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    }
  }

  function content() {
    const { progress, review } = answer;
    const busy = error ? refusal(error) : t("The coach is going through your moves…");
    const status = { role: "status", class: { "visually-hidden": review } };
    return h(
      "div.review.stack",
      // With nothing to improve it holds no control, and must still scroll by keyboard.
      { tabindex: 0 },
      h("p", status, review ? t("The review is ready.") : busy),
      review && verdict({ replay: viewer.replay, review, moves: answer.moves, visit }),
      !review && !error && meter(progress, t("The coach’s progress")),
      error && !["no_review", "too_slow"].includes(error.code) && button(t("Try again"), ask),
    );
  }

  const title = viewer.replay.file
    ? labelled(t("Review"), seatName(viewer.replay, seat))
    : t("Review");
  const dialog = openSheet(title, content);
  ask();
}
