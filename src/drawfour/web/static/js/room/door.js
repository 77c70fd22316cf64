// Coming in and going out: taking a seat, leaving it, and being told that it is gone.

import { request } from "../api.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { nameForm } from "../name-form.js";
import { refusal } from "../refusals.js";
import { button, confirmed } from "../sheet.js";

/** @import { Part, Room } from "./room.js" */

/** @param {Room} room */
const seatForm = (room) =>
  nameForm(t("Take a seat"), async (name) => {
    const { token } = await request(`/api/tables/${room.code}/seats`, {
      name,
      profile: { rename: true },
    });
    room.sit({ token });
  });

/**
 * @param {Room} room
 * @returns {Part}
 */
export function joinForm(room) {
  const locked = el("p", { class: "note" }, refusal({ code: "table_locked" }));
  const form = seatForm(room);

  function update() {
    locked.hidden = !room.table.locked;
    form.hidden = room.table.locked;
  }

  return { element: el("div", {}, locked, form), update };
}

/**
 * For a watcher, once the cards are dealt.
 * @param {Room} room
 */
export function offerSeat(room) {
  const dialog = room.open(
    t("Join this game?"),
    el("p", {}, t("The cards are out. Take a seat now, and you are in from the next deal.")),
    joinForm(room),
    button(t("Just watch"), () => dialog.close(), "quiet"),
  );
}

/** @param {Room} room */
export function askNewName(room) {
  const { name, profile } = room.table.players.find(({ id }) => id === room.you) ?? {};
  const rename = async (/** @type {string} */ name) => {
    await room.send({ type: "rename", name });
    if (profile) await request("/api/profile", { name }).catch(() => {});
    dialog.close();
  };
  const dialog = room.open(t("Change my name"), nameForm(t("Save"), rename, name));
}

/** @param {Room} room */
export async function leave(room) {
  const detail =
    room.table.rated && room.table.phase === "playing"
      ? t("A bot plays out your hand, and the round counts as a loss for your rating.")
      : t("You give up your seat for good. If you hold cards, a bot plays out the hand.");
  if (await confirmed(t("Leave this table?"), detail, t("Leave"))) room.leave();
}

/**
 * What is shown once the server has closed the connection for good.
 * @param {Room} room
 * @param {import("../protocol.js").Refusal} error
 * @returns {Part}
 */
export function farewell(room, error) {
  /** @type {Record<string, string>} */
  const retries = { replaced: t("Play here"), too_many_watchers: t("Try again") };
  const retry = retries[error.code];
  const card = el(
    "section",
    { class: "panel narrow centered" },
    el("h1", { class: "small", tabindex: -1 }, refusal(error)),
    retry && button(retry, () => room.connect(), "primary"),
    // A table can turn watchers away and still have seats.
    error.code === "too_many_watchers" && !room.screen && seatForm(room),
    el("a", { class: "button", href: "/" }, t("Home")),
  );
  return { element: el("div", { class: "site-main" }, card), update() {} };
}
