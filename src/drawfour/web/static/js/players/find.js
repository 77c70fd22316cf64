// Find a game: the queue, the tables that anyone may join, and the leaderboard.

import "../site.js";
import "../art/avatar.js";
import { fetchOffer, request } from "../api.js";
import { limitChoices, recallChoices, rememberChoices } from "../choices.js";
import { el, fill, find } from "../dom.js";
import { redraw } from "../forms.js";
import { editionTiles, rulebookTiles } from "../game-choices.js";
import { t, tn } from "../i18n.js";
import { nameForm } from "../name-form.js";
import { describeChanges } from "../option-words.js";
import { complain } from "../sheet.js";
import { recall } from "../storage.js";
import { editionName, rulebookName } from "../words.js";
import { figures, figuresRow } from "./figures.js";
import { waitForGame } from "./queue.js";

/** @import { Games, Leaderboard, Listing } from "../protocol.js" */

const REFRESH_MS = 4000;

/** @param {{edition: string, rulebook: string}} game */
const gameName = ({ edition, rulebook }) => `${editionName(edition)} · ${rulebookName(rulebook)}`;

/** @param {import("../api.js").Offer} offer */
function buildChoices(offer) {
  limitChoices({ edition: offer.editions, rulebook: offer.rulebooks });
  const edition = editionTiles(offer.editions, (edition) => choose({ edition }));
  const rulebook = rulebookTiles(offer.rulebooks, (rulebook) => choose({ rulebook }));
  /** @param {Partial<import("../choices.js").Choices>} change */
  function choose(change) {
    rememberChoices(change);
    edition.show(recallChoices().edition);
    rulebook.show(recallChoices());
  }
  /** @param {string} name */
  const search = (name) => waitForGame(name, recallChoices(), gameName(recallChoices()));

  choose({});
  const form = nameForm(t("Find a game"), search);
  find("input", form).removeAttribute("autofocus");
  fill(find("#choices"), edition.element, rulebook.element, form);
  // "Find another game" at a table leads here.
  if (location.hash === "#again") {
    history.replaceState(null, "", location.pathname);
    if (recall("name", "")) search(recall("name", "")).catch(complain);
  }
}

/** @param {Listing} listing */
function tableLine({ code, rules: { edition, rulebook, ...options }, phase, players }) {
  const facts = [
    tn("{count} player", "{count} players", players.length),
    phase === "lobby" ? t("Not started yet") : t("Under way"),
    ...describeChanges(options),
  ];
  return el(
    "li",
    {},
    el(
      "a",
      { href: `/t/${code}`, "data-key": code },
      el(
        "span",
        { class: "heads" },
        players
          .slice(0, 3)
          .map(({ look, bot }) => el("player-avatar", { look, bot: bot !== null })),
      ),
      el(
        "span",
        {},
        el("b", {}, gameName({ edition, rulebook })),
        " ",
        el("small", {}, facts.join(" · ")),
      ),
      el("span", { class: "chip wide-only" }, t("Join")),
    ),
  );
}

let shown = "";

async function refresh() {
  /** @type {Games | null} */
  const games = document.hidden && shown ? null : await request("/api/games").catch(() => null);
  if (games && JSON.stringify(games) !== shown) {
    shown = JSON.stringify(games);
    const none = t("None just now. A host can list a table under Table settings.");
    redraw(
      find("#tables"),
      games.tables.length
        ? el("ul", { class: "rows" }, games.tables.map(tableLine))
        : el("p", { class: "help" }, none),
    );
    fill(
      find("#queues"),
      games.queues.map((queue) =>
        el(
          "span",
          { class: "chip" },
          tn("{game}: {count} is waiting", "{game}: {count} are waiting", queue.waiting, {
            game: gameName(queue),
          }),
        ),
      ),
    );
  }
  setTimeout(refresh, REFRESH_MS);
}

async function showLeaderboard() {
  /** @type {Leaderboard} */
  const { players, rounds_needed } = await request("/api/leaderboard");
  const rows = players.map(({ rank, name, look, rating, rounds, you }) => {
    const who = [
      el("span", { class: "rank" }, rank),
      el("player-avatar", { look }),
      el("bdi", {}, name ?? t("Player")),
    ];
    const row = figuresRow(
      el("span", { class: "ranked" }, who, you && el("span", { class: "chip" }, t("You"))),
      [rating, rounds],
    );
    row.classList.toggle("you", you);
    return row;
  });
  fill(
    find("#leaderboard"),
    rows.length > 0 && figures([t("Player"), t("Rating"), t("Played")], rows),
    el(
      "p",
      { class: "help" },
      tn(
        "It takes {count} rated game to get on the board.",
        "It takes {count} rated games to get on the board.",
        rounds_needed,
      ),
    ),
  );
}

fetchOffer().then(buildChoices);
refresh();
showLeaderboard().catch(complain);
