// Find a game: the queue, the tables that anyone may join, and the leaderboard.

import "../site.js";
import { request } from "../net/api.js";
import { line, panel } from "../profile/parts.js";
import { recallChoices, rememberChoices } from "../saved/choices.js";
import { myProfile } from "../saved/me.js";
import { ownName } from "../saved/seats.js";
import { help, icon } from "../ui/controls.js";
import { nameForm } from "../ui/name-form.js";
import { badgeLine, editionPicker, rulebookPicker } from "../ui/pickers.js";
import { complain } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";
import { editionName, rulebookName } from "../words/names.js";
import { waitForGame } from "./queue.js";

/** @import { Games, Leaderboard, Listing, Queue, Ranked } from "../net/protocol.js" */

const REFRESH_MS = 4000;

const root = /** @type {HTMLElement} */ (document.getElementById("find"));
const form = nameForm(t("Find a game"), search, { faceless: true });
// A phone's keyboard would hide the choices.
form.querySelector("[autofocus]")?.removeAttribute("autofocus");
/** @type {Games | null} */
let games = null;
/** @type {Leaderboard | null} */
let board = null;

/** @param {{edition: string, rulebook: string}} game */
const gameName = ({ edition, rulebook }) => `${editionName(edition)} · ${rulebookName(rulebook)}`;

/** @param {{name: string}} who */
async function search({ name }) {
  const { edition, rulebook } = recallChoices();
  const look = (await myProfile())?.look;
  return waitForGame({ name, edition, rulebook }, gameName({ edition, rulebook }), look);
}

/** @param {{edition?: string, rulebook?: string}} change */
function choose(change) {
  rememberChoices(change);
  show();
}

/** @param {Queue} queue */
function queueChip(queue) {
  const game = { game: gameName(queue) };
  const text = tn("{game}: {count} is waiting", "{game}: {count} are waiting", queue.waiting, game);
  return h("span.chip", {}, text);
}

function choices() {
  const chosen = recallChoices();
  return [
    editionPicker(chosen.edition, (edition) => choose({ edition })),
    rulebookPicker(chosen, (rulebook) => choose({ rulebook })),
    form,
    h("p.chips", {}, games?.queues.map(queueChip)),
    help(t("There are no hints and no chat, and each turn has a timer. Leaving counts as a loss.")),
  ];
}

/** @param {string} code */
const stillPlaying = (code) => [
  h("h2", {}, t("You are still in a rated game.")),
  h("p", {}, t("If you are away when it ends, you lose it.")),
  h("a.button.primary.big", { href: `/t/${code}` }, t("Back to your game")),
];

/** @param {Listing} listing */
function tableLine({ code, rules, phase, players }) {
  const facts = [
    tn("{count} player", "{count} players", players.length),
    phase === "lobby" ? t("Not started yet") : t("Under way"),
    badgeLine(rules, rules),
  ].filter(Boolean);
  const heads = players
    .slice(0, 3)
    .map(({ look, bot }) => h("player-avatar", { look, bot: bot !== null }));
  return h(
    "li",
    { key: code },
    line("a", { href: `/t/${code}` }, [
      h("span.heads", {}, heads),
      gameName(rules),
      facts.join(" · "),
      icon("play"),
    ]),
  );
}

/** @param {Ranked} player */
const rankLine = ({ rank, name, look, rating, rounds, you }) =>
  line("li", { class: { you }, "data-rank": rank }, [
    [h("span.figure.rank", {}, rank), h("player-avatar", { look, crowned: rank === 1 })],
    h("bdi", {}, name ?? t("Player")),
    [you && `${t("You")} · `, tn("{count} game", "{count} games", rounds)],
    h("span.figure", {}, h("span.visually-hidden", {}, t("Rating"), " "), rating),
  ]);

/** @param {Games} open */
const openTables = ({ tables }) =>
  panel(
    t("Open tables"),
    tables.length
      ? h("ul.parts.lines", {}, tables.map(tableLine))
      : help(t("None just now. A host can list a table under Table settings.")),
  );

/** @param {Leaderboard} best */
const leaderboard = ({ players, rounds_needed }) =>
  panel(
    t("Leaderboard"),
    players.length > 0 && h("ol.parts.lines.ranks", {}, players.map(rankLine)),
    help(
      tn(
        "It takes {count} rated game to get on the board.",
        "It takes {count} rated games to get on the board.",
        rounds_needed,
      ),
    ),
  );

function show() {
  draw(
    root,
    h(
      "section.stack",
      { "aria-label": t("Your game") },
      h("h1", {}, t("Find a game")),
      h(
        "p.lead",
        {},
        t("One rated round for four, with whoever else is waiting. Bots fill the empty seats."),
      ),
      games?.playing ? h("div.panel.stack", {}, stillPlaying(games.playing)) : choices(),
    ),
    h("div.stack", {}, games && openTables(games), board && leaderboard(board)),
  );
}

async function refresh() {
  if (!document.hidden || !games) games = await request("/api/games").catch(() => games);
  show();
  setTimeout(refresh, REFRESH_MS);
}

show();
// "Find another game" at a table leads here.
if (location.hash === "#again") {
  history.replaceState(null, "", location.pathname);
  search({ name: ownName() || t("Player") }).catch(complain);
}
refresh();
request("/api/leaderboard").then((best) => {
  board = best;
  show();
}, complain);
