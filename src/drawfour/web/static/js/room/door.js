// Coming in and going out: taking a seat, leaving it, and being told that it is gone.

import { request } from "../net/api.js";
import { asProfile, noteProfile, ownPlayer } from "../saved/me.js";
import { button } from "../ui/controls.js";
import { complain, confirmed, openSheet, openSheets } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { takenLooks } from "./members.js";

/** @import { Who } from "../ui/name-form.js" */
/** @import { Room } from "./room.js" */

/** @type {Promise<HTMLElement> | undefined} */
let keptForm;

/**
 * There is one until it has led to a seat, so it keeps what is typed from one scene to the next.
 * @param {Room} room
 */
export function seatForm(room) {
  keptForm ??= newSeatForm(room);
  return keptForm;
}

/** @param {Room} room */
async function newSeatForm(room) {
  const { nameForm } = await import("../ui/name-form.js");
  const sit = async (/** @type {Who} */ { name, look, picked }) => {
    if (room.state && !(await (await import("./return.js")).isNewcomer(room, name))) return;
    const body = { name, look, profile: asProfile(name, picked) };
    room.wantsSeat = true;
    room.refresh();
    try {
      room.sit({ token: (await request(`/api/tables/${room.code}/seats`, body)).token });
      keptForm = undefined;
    } finally {
      room.wantsSeat = false;
      room.refresh();
    }
  };
  return nameForm(t("Take a seat"), sit, { taken: () => (room.state ? takenLooks(room) : []) });
}

/** @param {Room} room */
export async function joinForm(room) {
  const [form, { seatsToClaim }] = await Promise.all([seatForm(room), import("./return.js")]);
  return () => {
    const { locked, full } = room.table;
    // One's own new seat would be offered, until the socket has it.
    const arriving = room.wantsSeat || room.seat;
    const code = locked ? "table_locked" : "table_full";
    return [
      locked || full ? h("p.note", {}, refusal({ code })) : form,
      !arriving && seatsToClaim(room),
    ];
  };
}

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
  const form = await joinForm(room);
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
  const { name, look, profile } = room.table.players.find(({ id }) => id === by) ?? {};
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
 * @returns {Promise<import("./room.js").Scene>}
 */
export async function farewell(room, error) {
  /** @type {Record<string, string>} */
  const retries = { replaced: t("Play here"), too_many_watchers: t("Try again") };
  const retry = retries[error.code];
  // A table can turn watchers away and still have seats.
  const form = error.code === "too_many_watchers" && !room.screen && (await seatForm(room));
  return () =>
    h(
      "div.site-main",
      {},
      h(
        "section.narrow.centered",
        {},
        h("player-avatar", { look: 2, mood: retry ? "think" : "wince" }),
        h("h1.small", { tabindex: -1 }, refusal(error)),
        retry && button(retry, () => room.connect(), { class: "primary" }),
        form,
        h("a.button", { href: "/" }, t("Home")),
      ),
    );
}
