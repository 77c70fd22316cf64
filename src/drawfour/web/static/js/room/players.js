// Who is at the table, with the night's standings and the host's say over the seats.

import "../art/avatar.js";
import { recallChoices } from "../choices.js";
import { el } from "../dom.js";
import { dropDown, redraw } from "../forms.js";
import { t, tn } from "../i18n.js";
import { button, confirmed, icon, iconButton } from "../sheet.js";
import { levelName } from "../words.js";

/** @import { Player, Table } from "../protocol.js" */
/** @import { Part, Room } from "./room.js" */

const MOST_PLAYERS = 10;
const TEAM_COLORS = ["red", "blue", "green", "yellow", "purple"];

/** Those who are in the next deal. @param {Table} table */
export const staying = (table) => table.players.filter((player) => !player.left);

/** @param {Player} player */
export const avatar = ({ look, bot }) => el("player-avatar", { look, bot: bot !== null });

/**
 * @param {Room} room
 * @param {Player} player
 */
function labels({ table, you }, player) {
  const players = staying(table);
  // Partners sit opposite, and a bot evens out an odd number.
  const team = players.indexOf(player) % Math.max(2, Math.ceil(players.length / 2));
  /** @param {...import("../dom.js").Child} content */
  const chip = (...content) => el("span", { class: "chip" }, ...content);
  return [
    player.id === you && chip(t("You")),
    player.id === table.host && chip(icon("crown"), t("Host")),
    player.bot && table.host !== you && chip(t("Bot: {level}", { level: levelName(player.bot) })),
    player.profile &&
      player.profile.level > 1 &&
      chip(t("Level {level}", { level: player.profile.level })),
    !player.bot && !player.here && chip(icon("away"), t("Away")),
    table.phase !== "lobby" && !table.seats.includes(player.id) && chip(t("Dealt in next")),
    table.rules.teams &&
      el(
        "span",
        { class: "chip", "data-color": TEAM_COLORS[team] },
        t("Team {letter}", { letter: "ABCDE"[team] }),
      ),
  ];
}

/**
 * @param {Room} room
 * @param {Player} player
 */
function hostControls(room, player) {
  const { id, name } = player;
  const order = staying(room.table).map((other) => other.id);
  const index = order.indexOf(id);

  function moveUp() {
    [order[index], order[index - 1]] = [order[index - 1], order[index]];
    room.act({ type: "arrange", order });
  }

  async function remove() {
    const harmless = player.bot && room.table.phase === "lobby";
    const question = t("Remove {name}?", { name });
    const detail = t(
      "Their seat is given up for good. If they hold cards, a bot plays out the hand.",
    );
    if (harmless || (await confirmed(question, detail, t("Remove")))) {
      room.act({ type: "remove", player: id });
    }
  }

  return [
    index > 0 &&
      iconButton("up", t("Move {name} up one seat", { name }), moveUp, {
        class: "icon-button quiet",
        "data-key": `up ${id}`,
      }),
    id === room.you
      ? el("span", { class: "no-button" })
      : iconButton("remove", t("Remove {name}", { name }), remove, {
          class: "icon-button quiet",
          "data-key": `remove ${id}`,
        }),
  ];
}

/**
 * @param {Room} room
 * @param {Player} player
 */
function levelChoice(room, { id, name, bot }) {
  const level = dropDown(room.offer.bots, levelName, (level) =>
    room.act({ type: "set_bot", player: id, level }),
  );
  level.show(bot ?? "");
  level.element.setAttribute("aria-label", t("Level of {name}", { name }));
  level.element.dataset.key = `level ${id}`;
  return level.element;
}

/**
 * The button that adds a bot stands above the list, where it stays put as the list grows.
 * @param {Room} room
 * @param {HTMLElement} [heading]
 * @returns {Part}
 */
export function playerList(room, heading) {
  const list = el("ol", { class: "players", "aria-label": t("Players in seat order") });
  const addBot = button([icon("plus"), t("Add a bot")], () => {
    const { level } = recallChoices();
    room.act({ type: "add_bot", level: room.offer.bots.includes(level) ? level : "normal" });
  });
  const help = el("p", { class: "help" });
  let shown = "";

  function update() {
    const { table, you, isHost } = room;
    const players = staying(table);
    addBot.hidden = !isHost;
    addBot.setAttribute("aria-disabled", String(players.length >= MOST_PLAYERS));
    help.hidden = !table.rules.teams || !isHost;
    help.textContent =
      players.length % 2 || players.length < 4
        ? t("Teams need four players or more. A bot evens out an odd number.")
        : t("Partners sit opposite each other. Change the seats to change the teams.");
    const now = JSON.stringify([players, table.host, table.seats, table.rules.teams, you]);
    if (now === shown) return;
    shown = now;
    const rows = players.map((player) =>
      el(
        "li",
        {},
        avatar(player),
        el(
          "div",
          { class: "who" },
          el("bdi", {}, player.name),
          " ",
          labels(room, player),
          isHost && player.bot && levelChoice(room, player),
        ),
        isHost && hostControls(room, player),
      ),
    );
    redraw(list, rows);
  }

  const head = el("div", { class: "row players-head" }, heading, addBot);
  return { element: el("div", {}, head, list, help), update };
}

/**
 * Hidden until somebody has won a round.
 * @param {Room} room
 * @returns {Part}
 */
export function standings(room) {
  const list = el("ol", { class: "players standings" });
  const element = el(
    "section",
    {},
    el("h3", {}, icon("trophy"), " ", t("Tonight’s standings")),
    list,
  );

  function update() {
    const ranked = staying(room.table).sort(
      (a, b) => b.matches_won - a.matches_won || b.rounds_won - a.rounds_won,
    );
    element.hidden = !ranked.some((player) => player.rounds_won);
    const rows = ranked.map((player) =>
      el(
        "li",
        {},
        avatar(player),
        el("div", { class: "who" }, el("bdi", {}, player.name)),
        el(
          "span",
          { class: "wins" },
          el("b", {}, tn("{count} match", "{count} matches", player.matches_won)),
          " ",
          tn("{count} round", "{count} rounds", player.rounds_won),
        ),
      ),
    );
    redraw(list, rows);
  }

  return { element, update };
}
