// How a profile has done: its tallies, its rating and its past rounds.

import { request } from "../api.js";
import { el, panel } from "../dom.js";
import { language, t, tn } from "../i18n.js";
import { button, complain, icon } from "../sheet.js";
import { editionName } from "../words.js";
import { lineChart } from "./chart.js";
import { figures, figuresRow } from "./figures.js";
import { moment, percent, signed } from "./words.js";

/** @import { Played, Profile, Tally } from "../protocol.js" */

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

/** @param {Profile} profile */
export function statistics(profile) {
  const { overall, editions, rating, rated_rounds, rank } = profile;
  /** @param {Tally} tally */
  const cells = ({ rounds, wins, streak, best_streak }) => [rounds, wins, streak, best_streak];
  /**
   * @param {string | number} value
   * @param {string} label
   */
  const tile = (value, label) => el("p", {}, el("b", {}, value), " ", label);
  return el(
    "div",
    { class: "two-up" },
    panel(
      t("Rounds"),
      el(
        "div",
        { class: "big-figures" },
        tile(overall.rounds, t("Played")),
        tile(overall.rounds ? percent(overall.wins / overall.rounds) : "–", t("Won")),
        tile(overall.best_streak, t("Best streak")),
      ),
      figures(
        [t("Edition"), t("Played"), t("Won"), t("Streak"), t("Best")],
        Object.entries(editions).map(([name, tally]) =>
          figuresRow(editionName(name), cells(tally)),
        ),
      ),
    ),
    panel(
      t("Rating"),
      rated_rounds > 0
        ? el(
            "div",
            { class: "big-figures" },
            tile(rating, t("Rating")),
            tile(rank ?? "–", t("Rank")),
            tile(rated_rounds, t("Rated games")),
          )
        : el(
            "p",
            {},
            t("You have no rating yet. Only the games that you get through Find a game are rated."),
          ),
      profile.ratings.length > 0 && ratingChart(profile),
      el("div", { class: "row" }, el("a", { class: "button", href: "/find" }, t("Find a game"))),
    ),
  );
}

/** @param {Played} played */
function roundLine({ id, won, stand_in, edition, players, ended, rating_change, shared }) {
  const outcome = won ? t("You won") : stand_in ? t("Lost: a bot finished for you") : t("You lost");
  const facts = [editionName(edition), tn("{count} player", "{count} players", players)];
  return el(
    "li",
    {},
    el(
      "a",
      { href: `/r/${id}`, class: won ? "won" : null },
      el("span", { class: "medal" }, icon(won ? "trophy" : "play")),
      el(
        "span",
        {},
        el("b", {}, outcome),
        " ",
        el("small", {}, facts.join(" · ")),
        " ",
        el("small", {}, moment(ended)),
      ),
      el(
        "span",
        { class: "chips" },
        rating_change !== null &&
          el(
            "span",
            { class: "chip" },
            el("span", { class: "wide-only" }, t("Rating"), " "),
            signed(rating_change),
          ),
        shared && el("span", { class: "chip" }, t("Shared")),
      ),
    ),
  );
}

export function pastRounds() {
  const list = el("ol", { class: "rows rounds" });
  const help = el("p", { class: "help" });
  const more = button(t("Show earlier rounds"), () => load(true));
  more.hidden = true;
  let [query, busy] = ["", false];

  /** @param {boolean} asked whether by the button, which may now go */
  async function load(asked) {
    if (busy) return;
    busy = true;
    try {
      /** @type {{rounds: Played[], more: boolean}} */
      const page = await request(`/api/profile/rounds${query}`);
      const lines = page.rounds.map(roundLine);
      list.append(...lines);
      if (asked) lines[0]?.querySelector("a")?.focus();
      query = `?before=${page.rounds.at(-1)?.ended}`;
      more.hidden = !page.more;
      help.textContent = list.children.length
        ? t("Open a round to replay it, or to have the coach review it.")
        : t("Every round that you finish will be here, to replay and review.");
    } catch (error) {
      more.hidden = false;
      complain(error);
    }
    busy = false;
  }

  load(false);
  return panel(t("History"), help, list, more);
}
