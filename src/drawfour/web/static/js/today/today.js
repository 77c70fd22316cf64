// The page for today: the daily deal, the day's puzzle, the earlier days and all the puzzles.

import "../site.js";
import { request } from "../net/api.js";
import { openTable } from "../saved/seats.js";
import { cardFan, showpieces } from "../ui/card-fan.js";
import { button, fold, icon, iconButton, problem } from "../ui/controls.js";
import { find } from "../ui/dom.js";
import { complain } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { labelled, listOf, t, tc, tn } from "../words/i18n.js";
import { editionName, levelName, rulebookName } from "../words/names.js";
import { refusal } from "../words/refusals.js";
import { ruleBadges } from "../words/rule-badges.js";
import { dayName, localDay } from "./days.js";
import { goal, IDEAS } from "./ideas.js";
import { dayResult } from "./result.js";

/** @import { ListedPuzzle, Today } from "../net/protocol.js" */

const root = find(".today");
const DAY_MS = 86_400_000;
/** An earlier day that the player has picked. Otherwise the page follows the calendar. */
let picked = "";

/** @type {(day: string, days: number) => string} */
const later = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** @param {{day: string} | {puzzle: string}} table */
const play = (table) => openTable(table, { deal: true }).catch(complain);

/** @param {string} day */
function pick(day) {
  picked = day < localDay() ? day : "";
  load();
}

/**
 * A week, which ends with today or a whole number of weeks before.
 * @param {string} shown
 * @param {Today} today
 */
function week(shown, { played, first_day }) {
  const weeks = Math.floor((Date.parse(localDay()) - Date.parse(shown)) / DAY_MS / 7);
  const days = [6, 5, 4, 3, 2, 1, 0].map((back) => later(localDay(), -7 * weeks - back));
  const leaf = (/** @type {string} */ day) =>
    h(
      "button",
      {
        type: "button",
        disabled: day < first_day,
        "aria-pressed": day === shown,
        onclick: () => pick(day),
      },
      h("small", { "aria-hidden": true }, dayName(day, { weekday: "narrow" })),
      day in played
        ? icon(played[day] ? "crown" : "check")
        : h("span", { "aria-hidden": true }, Number(day.slice(-2))),
      h("span.visually-hidden", {}, dayName(day), day in played && ` ${tc("day", "Played")}`),
    );
  return h(
    "nav.week",
    { "aria-label": t("Days") },
    iconButton("previous", t("The week before"), () => pick(later(days[0], -1)), {
      disabled: days[0] <= first_day,
    }),
    days.map(leaf),
    iconButton("next", t("The week after"), () => pick(later(days[6], 7)), { disabled: !weeks }),
  );
}

/**
 * @param {string} day
 * @param {Today} today
 */
function deal(day, { rules, bots, tried }) {
  const { edition, rulebook, ...changes } = rules;
  const label = tried.table ? t("Back to the game") : t("Play this deal");
  const facts = [
    t("{rulebook} rules", { rulebook: rulebookName(rulebook) }),
    t("Bots: {levels}", { levels: listOf(bots.map(levelName)) }),
  ];
  return h(
    "section.panel.stack",
    {},
    h(
      "div.deal",
      {},
      cardFan(showpieces(tried.edition), { key: tried.edition, "aria-hidden": true }),
      h("h2", {}, labelled(t("The daily deal"), editionName(tried.edition))),
      !tried.score && [
        h(
          "p.chips",
          {},
          ruleBadges({ edition }, changes).map(({ text }) => h("span.chip", {}, text)),
        ),
        h("p.help", {}, facts.join(" · ")),
      ],
    ),
    dayResult(day, tried) ??
      h("p.help", {}, t("Everyone gets the same cards and bots. Your first try counts.")),
    button(tried.score ? t("Play it again, for practice") : label, () => play({ day }), {
      class: tried.score ? "quiet" : "primary",
    }),
  );
}

/** @param {ListedPuzzle} puzzle */
const daysPuzzle = ({ name, edition, turns, solved }) =>
  h(
    "section.panel.stack",
    {},
    h("h2", {}, labelled(t("The day’s puzzle"), editionName(edition))),
    h("p", {}, goal(turns)),
    button(solved ? [icon("check"), t("Solved!")] : t("Solve it"), () => play({ puzzle: name }), {
      class: solved ? "" : "second",
    }),
  );

/** @param {ListedPuzzle[]} puzzles */
const solvedOf = (puzzles) =>
  t("{done} of {all}", {
    done: puzzles.filter(({ solved }) => solved).length,
    all: puzzles.length,
  });

/** @param {ListedPuzzle[]} puzzles of one idea */
function group(puzzles) {
  const [title, lesson] = IDEAS[puzzles[0].idea];
  const row = (/** @type {number} */ length) => [
    h("h3", {}, tn("{count} turn", "{count} turns", length)),
    h(
      "div.row",
      {},
      puzzles.map(({ name, turns, solved }, index) => {
        const called = t("Puzzle {number}", { number: index + 1 });
        const props = { "aria-label": solved ? labelled(called, t("Solved!")) : called };
        return (
          turns === length &&
          button(solved ? icon("check") : index + 1, () => play({ puzzle: name }), {
            ...props,
            class: { primary: solved },
          })
        );
      }),
    ),
  ];
  const lengths = [...new Set(puzzles.map(({ turns }) => turns))].sort((a, b) => a - b);
  return fold([title, h("span.chip", {}, solvedOf(puzzles))], h("p", {}, lesson), lengths.map(row));
}

async function load() {
  const day = picked || localDay();
  try {
    /** @type {[Today, {puzzles: ListedPuzzle[]}]} */
    const [today, { puzzles }] = await Promise.all([
      request(`/api/days/${day}`),
      request("/api/puzzles"),
    ]);
    if (day !== (picked || localDay())) return;
    const ideas = [...new Set(puzzles.map(({ idea }) => idea))];
    draw(
      root,
      h("h1", {}, picked ? dayName(day, { dateStyle: "long" }) : t("Today")),
      week(day, today),
      deal(day, today),
      puzzles.filter(({ name }) => name === today.puzzle).map(daysPuzzle),
      h(
        "section",
        { id: "puzzles" },
        h("h2", {}, t("All puzzles"), " ", h("span.chip", {}, solvedOf(puzzles))),
        ideas.map((each) => group(puzzles.filter(({ idea }) => idea === each))),
      ),
    );
  } catch (error) {
    if (error instanceof Error) throw error;
    draw(root, problem(refusal(/** @type {any} */ (error))), button(t("Try again"), load));
  }
}

// Also on coming back from a table, or the next morning.
addEventListener("pageshow", load);
document.addEventListener("visibilitychange", () => document.hidden || load());
