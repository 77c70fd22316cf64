// The home page's ways back to the games that this browser has not finished.

import "../art/card.js";
import { request } from "../net/api.js";
import { forgetGame, unfinishedGames } from "../saved/seats.js";
import { emblem } from "../ui/card-fan.js";
import { iconButton } from "../ui/controls.js";
import { confirmed } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { language, listOf, t } from "../words/i18n.js";
import { editionName } from "../words/names.js";

/** The time of day, or for another day its date. @param {number} at */
function when(at) {
  const date = new Date(at);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(language, { timeStyle: "short" })
    : date.toLocaleDateString(language, { month: "short", day: "numeric" });
}
const MOST_NAMES = 3;

/** Older releases kept no names and no time. @param {import("../saved/seats.js").Unfinished} game */
function detail({ code, edition, alone, rated, round, others, at }) {
  const names = Array.isArray(others) ? others.slice(0, MOST_NAMES).map(String) : [];
  if (others && others.length > MOST_NAMES) names.push("…");
  if (rated) return t("Rated: lost unless you return");
  const parts = [
    editionName(edition),
    Number.isFinite(new Date(at ?? NaN).getTime()) && when(Number(at)),
    !alone && t("Table {code}", { code }),
    round && t("Round {number}", { number: round }),
    names.length > 0 && listOf(names),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {() => void} onChange */
export function unfinished(onChange) {
  /** @param {import("../saved/seats.js").Unfinished} game */
  async function drop(game) {
    if (await confirmed(t("Take this game off the list?"), detail(game), t("Take it off"))) {
      forgetGame(game.code);
      onChange();
    }
  }
  const games = unfinishedGames().map((game) =>
    h(
      "li",
      { key: game.code },
      h(
        "a",
        { href: `/t/${encodeURIComponent(game.code)}${game.screen ? "/screen" : ""}` },
        emblem(game.edition),
        h("span", {}, h("b", {}, t("Back to the game")), " ", h("span.help", {}, detail(game))),
      ),
      iconButton("close", t("Take it off"), () => drop(game)),
    ),
  );
  return games.length > 0 && h("ul.unfinished", { "aria-label": t("Unfinished games") }, games);
}

/** Forgets the tables that have expired. */
export const checkUnfinished = () =>
  Promise.all(
    unfinishedGames().map(({ code }) =>
      request(`/api/tables/${encodeURIComponent(code)}/invitation`).catch((error) => {
        if (error.code === "no_such_table") forgetGame(code);
      }),
    ),
  );
