// Coming in and going out: taking a seat, leaving it, and being told that the table is lost.

import { request } from "../net/api.js";
import { noteProfile, ownPlayer } from "../saved/me.js";
import { button } from "../ui/controls.js";
import { find } from "../ui/dom.js";
import { complain, confirmed, openSheet, openSheets } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { playerOf, takenLooks } from "./members.js";

/** @import { Who } from "../ui/name-form.js" */
/** @import { Room } from "./room.js" */

/** What a watcher can be offered, if anything. @param {import("../net/protocol.js").Table} table */
export function seatOffer({ locked, full, chat }) {
  if (locked || (full && !chat)) return "";
  return full ? t("Back to my seat") : t("Take a seat");
}

/**
 * For a watcher, once the cards are dealt.
 * @param {Room} room
 */
export async function offerSeat(room) {
  const open = openSheets().length;
  const form = (await import("../lobby/seat-form.js")).joinForm(room);
  if (openSheets().length > open || room.seat) return;
  const dialog = openSheet(
    t("Join this game?"),
    () =>
      !room.table.full &&
      h("p.help", {}, t("The cards are out. Take a seat now, and you are in from the next deal.")),
    form,
    button(t("Just watch"), () => dialog.close(), { class: "quiet" }),
  );
}

/**
 * The seat changes, and with it this browser's profile only if the seat is that profile's.
 * @param {Room} room
 */
export async function askNewName(room, by = room.you) {
  const { FREE_LOOKS, nameForm } = await import("../ui/name-form.js");
  const { name, look, profile } = playerOf(room.table, by) ?? {};
  const owner = profile ? await ownPlayer(room.code).catch(complain) : null;
  if (owner === undefined) return;
  const save = async (/** @type {Who} */ who) => {
    // A table does not know which faces a profile has earned.
    const free = FREE_LOOKS.includes(who.look) ? who.look : null;
    await room.send({ type: "rename", name: who.name, look: free, by });
    const changes = {
      name: who.name === name ? null : who.name,
      look: who.picked ? who.look : null,
    };
    if (owner === by) noteProfile(await request("/api/profile", changes));
    dialog.close();
  };
  const known = { name, look, taken: () => takenLooks(room, by), guest: owner !== by };
  const dialog = openSheet(t("Name and face"), nameForm(t("Save"), save, known));
}

/** @param {Room} room */
export async function leave(room) {
  const detail = room.ratingAtStake
    ? t("A bot plays out your hand, and the round counts as a loss for your rating.")
    : room.sofa.length > 1
      ? t("Everyone on this device gives up their seat for good.")
      : t("You give up your seat for good. If you hold cards, a bot plays out the hand.");
  if (await confirmed(t("Leave this table?"), detail, t("Leave"))) room.leave();
}

/**
 * What is shown once the server has closed the connection for good.
 * @param {Room} room
 * @param {import("../net/protocol.js").Refusal} error
 */
export async function farewell(room, error) {
  /** @type {Record<string, string>} */
  const retries = { replaced: t("Play here"), too_many_watchers: t("Try again") };
  const retry = retries[error.code];
  // A table can turn watchers away and still have seats.
  const hasSeats = error.code === "too_many_watchers" && !room.screen;
  const form = hasSeats && (await import("../lobby/seat-form.js")).seatForm(room);
  const parts = [
    h("player-avatar", { look: 2, mood: retry ? "think" : "wince" }),
    h("h1.small", { tabindex: -1 }, refusal(error)),
    retry && button(retry, () => room.connect(), { class: "primary" }),
    form,
    h("a.button", { href: "/" }, t("Home")),
  ];
  return () => h("div.site-main", {}, h("section.narrow.centered", {}, parts));
}

/** A connection that comes back this quickly is not worth a word. */
const DELAY_MS = 700;

let timer = 0;

/**
 * @param {Room} room
 * @param {boolean} online
 */
export function showOnline(room, online, linkClosed = false) {
  const banner = find("#banner");
  if (online) {
    clearTimeout(timer);
    timer = 0;
    draw(banner);
  } else if (linkClosed) {
    clearTimeout(timer);
    const text = t("The host’s internet link is closed. If it stays so, ask them for a new one.");
    draw(banner, h("p", {}, text));
  } else {
    const show = () =>
      draw(banner, h("p", {}, room.whyOffline() || t("Connection lost. Reconnecting…")));
    if (banner.textContent && room.whyOffline()) show();
    timer ||= setTimeout(show, DELAY_MS);
  }
}
