// How a profile has done: its tallies and its rating.

import { emblem } from "../ui/card-fan.js";
import { h } from "../ui/view.js";
import { language, t, tn } from "../words/i18n.js";
import { editionName } from "../words/names.js";
import { lineChart } from "./chart.js";
import { line, meter, panel } from "./parts.js";
import { percent } from "./words.js";

/** @import { Profile, Tally } from "../net/protocol.js" */

const START_RATING = 1000;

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
        [overall.wins && percent(overall.wins / overall.rounds), t("Won")],
        [overall.best_streak > 1 ? overall.best_streak : null, t("Best streak")],
      ),
      h("ul.parts.lines", {}, played.map(editionLine)),
    ),
    rated_rounds > 0 &&
      panel(
        t("Rating"),
        figures([rating, t("Rating")], [rank, t("Rank")], [rated_rounds, t("Rated games")]),
        profile.ratings.length > 0 && ratingChart(profile),
        h("a.button.second", { href: "/find" }, t("Find a game")),
      ),
  );
}
