// What a table shows before the deal: to a visitor, to a player, and on the shared screen.

import { el, fill, panel } from "../dom.js";
import { fold } from "../forms.js";
import { t } from "../i18n.js";
import { button, icon } from "../sheet.js";
import { editionName } from "../words.js";
import { joinForm } from "./door.js";
import { invitation, screenInvitation } from "./invitation.js";
import { avatar, playerList, standings, staying } from "./players.js";
import { rulesEditor } from "./rules-editor.js";
import { rulesInForce } from "./rules-in-force.js";
import { tableSettings } from "./settings.js";

/** @import { Table } from "../protocol.js" */
/** @import { Part, Room } from "./room.js" */

/** @param {Table} table */
const hostName = (table) => table.players.find(({ id }) => id === table.host)?.name ?? "";

/** @param {Table} table */
const tableName = (table) =>
  table.host === null
    ? t("Table {code}", { code: table.code })
    : t("{name}'s table", { name: hostName(table) });

/** @param {Table} table */
const waitingForHost = (table) =>
  table.host === null ? "" : t("Waiting for {name} to deal.", { name: hostName(table) });

/**
 * @param {Room} room
 * @returns {Part}
 */
export function lobby(room) {
  const title = el("h1", { tabindex: -1 });
  const status = el("p", { role: "status" });
  const players = playerList(room, el("h2", {}, t("Players")));
  const wins = standings(room);
  const editor = room.isHost ? rulesEditor(room) : null;
  const game = editor ?? rulesInForce(room);
  const settings = room.isHost ? tableSettings(room) : null;
  if (settings) game.element.lastElementChild?.append(fold(t("Table settings"), settings.element));

  async function deal() {
    // A number that was just typed is still on its way.
    if (editor?.draft.busy && !(await editor.draft.settled)) return;
    room.start();
  }

  function update() {
    const { table } = room;
    title.textContent = tableName(table);
    const waiting = room.isHost
      ? staying(table).length < 2 && t("Invite a friend or add a bot.")
      : waitingForHost(table);
    if (status.textContent !== (waiting || "")) status.textContent = waiting || "";
    for (const part of [players, wins, game, settings]) part?.update();
  }

  const invite = panel(t("Invite friends"), invitation(room.code));
  const seats = el("section", { class: "panel stack" }, players.element, wins.element);
  // Someone who came to play against bots is not after a link.
  const withBots = room.alone && staying(room.table).length > 1;
  const element = el(
    "div",
    { class: "lobby site-main" },
    title,
    el("div", { class: "stack" }, withBots || !room.isHost ? [seats, invite] : [invite, seats]),
    panel(t("The game"), game.element),
    el(
      "div",
      { class: "deal-bar" },
      status,
      room.isHost && button([icon("play"), t("Deal the cards")], deal, "primary"),
    ),
  );
  return { element, update };
}

/**
 * For someone who has followed the link and has no seat yet.
 * @param {Room} room
 * @returns {Part}
 */
export function welcome(room) {
  const title = el("h1", { tabindex: -1 });
  const faces = el("div", { class: "faces", "aria-hidden": true });
  const line = el("p");
  const form = joinForm(room);

  function update() {
    const { table } = room;
    title.textContent = tableName(table);
    fill(faces, staying(table).map(avatar));
    line.textContent = t("You are invited to a game of {edition}.", {
      edition: editionName(table.rules.edition),
    });
    form.update();
  }

  const card = el("section", { class: "panel narrow centered" }, faces, title, line, form.element);
  return { element: el("div", { class: "site-main" }, card), update };
}

/**
 * @param {Room} room
 * @returns {Part}
 */
export function screenLobby(room) {
  const players = playerList(room);
  const wins = standings(room);
  const game = el("p", { class: "lead" });

  function update() {
    const { table } = room;
    game.textContent = [editionName(table.rules.edition), waitingForHost(table)]
      .filter(Boolean)
      .join(" · ");
    players.update();
    wins.update();
  }

  const element = el(
    "div",
    { class: "screen-lobby" },
    el("section", {}, el("h1", {}, t("Scan to join")), screenInvitation(room.code, "poster")),
    panel(t("Players"), players.element, wins.element, game),
  );
  return { element, update };
}
