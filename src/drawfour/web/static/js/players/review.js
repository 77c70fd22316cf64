// The coach's review of a round.

import { request } from "../api.js";
import { el, fill } from "../dom.js";
import { t, tn } from "../i18n.js";
import { refusal } from "../refusals.js";
import { button, icon, openSheet } from "../sheet.js";
import { card, spread } from "../table/bits.js";
import { byFace } from "../table/hand.js";
import { advice } from "../table/hints.js";
import { cardName, colorName } from "../words.js";
import { lineChart } from "./chart.js";
import { seatName } from "./replay-sheets.js";
import { percent } from "./words.js";

/** @import { Viewer } from "./replay.js" */
/** @import { Mistake, Review } from "../protocol.js" */

const ASK_EVERY_MS = 700;

/**
 * @param {Viewer} viewer
 * @param {Review} review
 */
function chanceChart(
  { replay: { frames, rules, players, you: seat }, last },
  { chances, mistakes },
) {
  const winner = frames[last].view.round_winner ?? 0;
  const won =
    winner === seat || (rules.teams && (winner + players.length / 2) % players.length === seat);
  const points = chances.map(({ step, chance, margin }) => ({
    x: step,
    y: chance,
    margin,
    marked: mistakes.some((mistake) => mistake.step === step),
  }));
  const values = chances.map(({ chance }) => chance);
  const [first, low, high] = [values[0], Math.min(...values), Math.max(...values)].map(percent);
  return lineChart({
    label: t("Your chance of winning began at {first}, and ranged from {low} to {high}.", {
      first,
      low,
      high,
    }),
    points: [...points, { x: last + 1, y: Number(won) }],
    range: [0, 1],
    tick: percent,
    ends: [t("Your first turn"), won ? t("You won") : t("You lost")],
  });
}

/**
 * @param {Viewer} viewer
 * @param {Mistake} mistake
 * @param {(step: number, advice: string) => void} visit
 */
function mistakeCard({ replay }, { step, played, better, chance, better_chance }, visit) {
  const { view, hands } = replay.frames[step - 1];
  const table = {
    rules: replay.rules,
    name: (/** @type {number} */ seat) => seatName(replay, seat),
  };
  /**
   * @param {string} label
   * @param {string} move
   * @param {number} share
   */
  const option = (label, move, share) =>
    el(
      "p",
      { class: move === better ? "option better" : "option" },
      move.startsWith("play") ? card(move.split(" ")[1], view.side) : card(null, view.side),
      el("span", {}, el("small", {}, label), " ", advice(move, table)),
      el("b", {}, percent(share)),
    );
  const facts = [
    t("Top card: {card}.", { card: cardName(view.top) }),
    view.color &&
      view.top.startsWith("wild") &&
      t("The color is {color}.", { color: colorName(view.color) }),
    t("Your hand:"),
  ];
  return el(
    "li",
    { class: "stack" },
    el("h3", {}, t("Move {number}", { number: step })),
    el("p", { class: "help" }, facts.filter(Boolean).join(" ")),
    spread([...hands[replay.you ?? 0]].sort(byFace), view.side),
    option(t("Your move"), played, chance),
    option(t("Better"), better, better_chance),
    button([icon("eye"), t("See it at the table")], () =>
      visit(step - 1, t("Better: {advice}", { advice: advice(better, table) })),
    ),
  );
}

/**
 * @param {Viewer} viewer
 * @param {Review} review
 * @param {(step: number, advice: string) => void} visit
 */
function verdict(viewer, review, visit) {
  const { chances, mistakes, caught, choices, noise, complete } = review;
  const forced = t("You never had a choice in this round.");
  const close = t(
    "No other move was better by more than the coach’s own noise, which is about {noise}.",
    { noise: percent(Math.max(noise, 0.01)) },
  );
  return [
    chances.length > 0 && el("h3", {}, t("Your chance of winning")),
    chances.length > 0 && chanceChart(viewer, review),
    complete &&
      mistakes.length === 0 &&
      caught === 0 &&
      el(
        "p",
        { class: "note" },
        el("b", {}, t("Nothing to improve.")),
        " ",
        choices ? close : forced,
      ),
    mistakes.length > 0 &&
      el(
        "ol",
        { class: "mistakes" },
        mistakes.map((mistake) => mistakeCard(viewer, mistake, visit)),
      ),
    caught > 0 &&
      el(
        "p",
        { class: "note" },
        tn(
          "You were caught once without calling Uno.",
          "You were caught {count} times without calling Uno.",
          caught,
        ),
      ),
    !complete &&
      el("p", { class: "note" }, t("The coach ran out of time before it had checked every move.")),
    el(
      "p",
      { class: "help" },
      t(
        "The coach never sees hidden cards. It imagines hands that fit what you knew, and plays each of your options out many times.",
      ),
    ),
  ];
}

/** @param {Viewer} viewer */
export async function openReview(viewer) {
  const bar = el("progress", { max: 1, value: 0, "aria-label": t("The coach’s progress") });
  const status = el("p", { role: "status" }, t("The coach is going through your moves…"));
  const body = el("div", { class: "stack" }, bar);
  const dialog = openSheet(t("Review"), status, body);
  dialog.classList.add("review");
  // With nothing to improve it holds no control, and must still scroll by keyboard.
  body.parentElement?.setAttribute("tabindex", "0");

  /** @type {(step: number, advice: string) => Promise<void>} */
  async function visit(step, advice) {
    dialog.close();
    await viewer.sitAt(viewer.replay.you ?? 0).catch(() => {});
    viewer.goTo(step, advice);
  }

  while (dialog.open) {
    try {
      const { progress, review } = await request(`${viewer.path}/review`, {});
      if (review) {
        status.textContent = t("The review is ready.");
        status.classList.add("visually-hidden");
        return fill(body, verdict(viewer, review, visit));
      }
      bar.value = progress;
    } catch (/** @type {any} */ error) {
      status.textContent = refusal(error);
      const again = () => {
        dialog.close();
        openReview(viewer);
      };
      return fill(body, error.code !== "no_review" && button(t("Try again"), again));
    }
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
}
