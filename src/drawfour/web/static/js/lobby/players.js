// Who is at the table, with the night's standings and the host's say over the seats.

import { askNewName } from "../room/door.js";
import { avatar, playerOf, staying } from "../room/members.js";
import { addPerson, controlsFor, removedPlayers } from "../room/people.js";
import { recallChoices } from "../saved/choices.js";
import { button, help, icon } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";
import { levelName, tellHelp } from "../words/names.js";

/** @import { Player, Table } from "../net/protocol.js" */
/** @import { Room } from "../room/room.js" */

/** Empty ones say that there is room. */
const FEWEST_CHAIRS = 4;
const TEAM_COLORS = ["red", "blue", "green", "yellow", "purple"];

/** @param {Table} table */
const hostName = (table) => playerOf(table, table.host)?.name ?? "";

/** @param {Table} table */
export const tableName = (table) =>
  table.host === null
    ? t("Table {code}", { code: table.code })
    : t("{name}'s table", { name: hostName(table) });

/** @param {Room} room */
export function waitingForHost({ table, state }) {
  const name = hostName(table);
  if (table.host === null) return "";
  return state.clock.away.some(({ player }) => player === table.host)
    ? t("Waiting for {name} to come back. Soon someone else is host.", { name })
    : t("Waiting for {name} to deal.", { name });
}

/**
 * @param {Room} room
 * @param {Player} player
 */
function tags({ table, you, state }, player) {
  const keeper = playerOf(table, player.beside);
  const gets = tellHelp(player);
  const team = table.teams?.findIndex((ids) => ids.includes(player.id)) ?? -1;
  const teamName = t("Team {letter}", { letter: "ABCDE"[team] });
  const words = [
    player.id === you && t("You"),
    player.id === table.host && player.id !== you && t("Host"),
    keeper && t("With {name}", { name: keeper.name }),
    player.bot && levelName(player.bot),
    !player.bot && !player.here && t("Away"),
    state.view && !table.seats.includes(player.id) && t("Dealt in next"),
  ];
  return [
    h("span.help", {}, words.filter(Boolean).join(" · ")),
    gets && h("span.chip.helped", { role: "img", "aria-label": gets, title: gets }, icon("help")),
    team >= 0 && h("span.chip", { "data-color": TEAM_COLORS[team] }, teamName),
  ];
}

/**
 * @param {Room} room
 * @param {Player} opened
 */
function openPlayer(room, opened) {
  const dialog = openSheet(opened.name, () => {
    const players = staying(room.table);
    const player = players.find(({ id }) => id === opened.id);
    if (!player) return h("p", {}, t("That player is no longer here."));
    const place = { number: players.indexOf(player) + 1, count: players.length };
    const level = player.profile?.level ?? 0;
    const rename = () => {
      dialog.close();
      askNewName(room, player.id);
    };
    return h(
      "div.players.one",
      {},
      avatar(player, "idle"),
      h(
        "p.chips",
        {},
        h("span.chip", { role: "status" }, t("Seat {number} of {count}", place)),
        level > 1 && h("span.chip", {}, t("Level {level}", { level })),
        tags(room, player),
      ),
      room.sofa.includes(player) &&
        room.table.chat &&
        button(player.id === room.you ? t("Change my name or face") : t("Name and face"), rename),
      controlsFor(room, player, () => dialog.close()),
    );
  });
}

/**
 * Everyone in seat order. A tap on someone says more, and lets the host move or remove them.
 * @param {Room} room
 */
export function roster(room) {
  const seats = staying(room.table).map((player) => {
    const away = !player.bot && !player.here;
    const face = avatar(player, away ? undefined : "idle");
    const shown = [face, h("bdi", {}, player.name), " ", tags(room, player)];
    const onclick = () => openPlayer(room, player);
    const props = { "aria-haspopup": "dialog", onclick };
    return h(
      "li",
      { key: player.id, class: { away } },
      room.screen ? h("div", {}, shown) : h("button", props, shown),
    );
  });
  const label = t("Players in seat order");
  const free = room.table.phase === "lobby" ? FEWEST_CHAIRS - seats.length : 0;
  const empty = Array(Math.max(0, free)).fill(h("li.chair", { "aria-hidden": true }));
  return h("ol.players.roster", { "aria-label": label }, seats, empty);
}

/**
 * The button that adds a bot stands above the players, where it stays put as they grow.
 * @param {Room} room
 * @param {import("../ui/view.js").Child} [heading]
 */
export function playerList(room, heading) {
  const { table, isHost } = room;
  const count = staying(table).length;
  const add = () => room.act({ type: "add_bot", level: recallChoices().level });
  const aboutTeams =
    count % 2 || count < 4
      ? t("Teams need four players or more. A bot evens out an odd number.")
      : t("Partners sit opposite each other. Change the seats to change the teams.");
  return h(
    "section.players",
    {},
    h(
      "header",
      {},
      heading ?? h("h2", {}, tn("{count} player", "{count} players", count)),
      isHost && button([icon("plus"), t("Add a bot")], add, { "aria-disabled": table.full }),
    ),
    roster(room),
    room.you !== null &&
      table.chat &&
      !(table.locked || table.full) &&
      button([icon("people"), t("Add a player on this device")], () => addPerson(room), {
        class: "quiet another",
      }),
    removedPlayers(room),
    isHost && table.rules.teams && !table.teams_fixed && help(aboutTeams),
  );
}

/**
 * Nothing until somebody has won a round.
 * @param {Table} table
 * @param {number} [most]
 */
export function standings(table, most) {
  const winners = table.standings.filter((player) => player.rounds_won).slice(0, most);
  const rows = winners.map((player) => {
    const { id, name, matches_won: matches, rounds_won: rounds } = player;
    const won = [
      matches > 0 && h("b", {}, tn("{count} match", "{count} matches", matches), " "),
      tn("{count} round", "{count} rounds", rounds),
    ];
    return h("li", { key: id }, avatar(player), h("bdi", {}, name), " ", h("span.help", {}, won));
  });
  const heading = h("h2", {}, t("Tonight’s standings"));
  return rows.length > 0 && h("section.players.standings", {}, heading, h("ol", {}, rows));
}
