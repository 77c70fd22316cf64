// How a profile has done: its tallies and its rating.

import { emblem } from "../ui/card-fan.js";
import { h } from "../ui/view.js";
import { language, t, tn } from "../words/i18n.js";
import { editionName } from "../words/names.js";
import { lineChart } from "./chart.js";
import { line, meter, panel } from "./parts.js";
import { percent } from "./words.js";

/** @import { Form, Profile, Tally } from "../net/protocol.js" */

const START_RATING = 1000;
/** One round has too few choices to say much, so each point of the trend is of so many. */
const SPAN = 5;

/** @param {Profile} profile */
function ratingChart({ ratings, rated_rounds, rating }) {
  const values = ratings.map((point) => point.rating);
  if (ratings.length === rated_rounds) values.unshift(START_RATING);
  const low = Math.floor((Math.min(...values) - 5) / 20) * 20;
  const high = Math.ceil((Math.max(...values) + 5) / 20) * 20;
  /** @param {number} index */
  const day = (index) =>
    new Date((ratings.at(index)?.ended ?? 0) * 1000).toLocaleDateString(language, {
      dateStyle: "medium",
    });
  return lineChart({
    label: t("Your rating went from {first} to {last}.", { first: values[0], last: rating }),
    points: values.map((y, x) => ({ x, y })),
    range: [low, high],
    tick: String,
    ends: [day(0), day(-1)],
  });
}

/** What is nothing yet is left out. @param {...[string | number | null, string]} pairs */
const figures = (...pairs) =>
  h(
    "ul.parts.columns",
    {},
    pairs.map(([value, label]) => (value ? h("li", {}, h("b", {}, value), " ", label) : null)),
  );

/** The share of choices that the coach doubted. @param {Form["doubts"]} rounds */
const trend = (rounds) =>
  rounds.slice(SPAN - 1).map((_, x) => {
    const span = rounds.slice(x, x + SPAN);
    const [doubts, choices] = [0, 1].map((at) => span.reduce((sum, each) => sum + each[at], 0));
    return { x, y: doubts / choices };
  });

/** @param {Form} form */
function gettingBetter({ rounds, wins, even_wins, doubts }) {
  const points = trend(doubts);
  const [then, now] = [0, -1].map((at) => percent(points.at(at)?.y ?? 0));
  const label = t("The coach doubted {then} of your choices then, and {now} now.", { then, now });
  const top = Math.ceil(Math.max(...points.map(({ y }) => y), 0.1) * 5) / 5;
  const ends = /** @type {[string, string]} */ ([t("Earlier"), t("Now")]);
  return panel(
    t("Getting better"),
    figures([percent(wins / rounds), t("Won")], [percent(even_wins / rounds), t("Even share")]),
    h("p.help", {}, t("Of up to 100 latest rounds. Among four players, an even share is 25%.")),
    points.length > 1
      ? [h("p", {}, label), lineChart({ label, points, range: [0, top], tick: percent, ends })]
      : h("p.help", {}, t("After six rounds you see here how much the coach finds to improve.")),
  );
}

/** @param {[string, Tally]} pair */
const editionLine = ([edition, { rounds, wins, best_streak }]) =>
  line("li", {}, [
    h("span.medal.prize", {}, emblem(edition)),
    editionName(edition),
    [
      wins
        ? tn("{wins} of {count} round won", "{wins} of {count} rounds won", rounds, { wins })
        : tn("{count} round", "{count} rounds", rounds),
      best_streak > 1 && ` · ${t("{count} in a row", { count: best_streak })}`,
      wins > 0 && meter(wins / rounds),
    ],
  ]);

/** @param {Profile} profile */
export function results(profile) {
  const { overall, editions, rating, rated_rounds, rank } = profile;
  const played = Object.entries(editions).filter(([, { rounds }]) => rounds > 0);
  if (!played.length) return h("a.button.primary.big", { href: "/" }, t("Play your first round"));
  return h(
    "div.results.parts.panels",
    {},
    panel(
      t("Rounds"),
      figures(
        [overall.rounds, t("Played")],
        [overall.wins, t("Won")],
        [overall.best_streak > 1 ? overall.best_streak : null, t("Best streak")],
      ),
      h("ul.parts.lines", {}, played.map(editionLine)),
    ),
    profile.form.rounds > 0 && gettingBetter(profile.form),
    rated_rounds > 0 &&
      panel(
        t("Rating"),
        figures([rating, t("Rating")], [rank, t("Rank")], [rated_rounds, t("Rated games")]),
        profile.ratings.length > 0 && ratingChart(profile),
        h("a.button.second", { href: "/find" }, t("Find a game")),
      ),
  );
}
