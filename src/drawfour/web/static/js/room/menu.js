// The menu, and the dialog that stands in front of a paused game.

import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { button, confirmed, icon } from "../sheet.js";
import { askNewName, leave, offerSeat } from "./door.js";
import { invitation } from "./invitation.js";
import { playerList, standings } from "./players.js";
import { rulesInForce } from "./rules-in-force.js";
import { paceSetting, tableSettings } from "./settings.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
async function backToLobby(room) {
  const over = room.state.view?.winner !== null;
  const detail = t("The scores of this match are dropped, and everyone returns to the lobby.");
  if (over || (await confirmed(t("End this match?"), detail, t("End the match")))) {
    room.act({ type: "lobby" });
  }
}

/** @param {Room} room */
export function openMenu(room) {
  const { table, isHost } = room;
  const seated = room.you !== null;
  const dealt = table.phase !== "lobby";
  /**
   * @param {string} picture
   * @param {string} label
   * @param {() => unknown} action
   */
  const item = (picture, label, action) =>
    button([icon(picture), label], () => {
      dialog.close();
      action();
    });
  /**
   * @param {string} picture
   * @param {string} label
   * @param {() => (Element | import("./room.js").Part)[]} content
   */
  const page = (picture, label, content) =>
    item(picture, label, () => room.open(label, ...content()));

  const languages = /** @type {HTMLTemplateElement} */ (find("#languages")).content;
  const items = el(
    "div",
    { class: "menu" },
    seated &&
      table.phase === "playing" &&
      !table.paused &&
      !table.rated &&
      item("pause", t("Pause"), () => room.act({ type: "pause", paused: true })),
    page("rules", t("Rules in force"), () => [rulesInForce(room)]),
    dealt && page("people", t("Players"), () => [playerList(room), standings(room)]),
    dealt &&
      !table.lesson &&
      !table.rated &&
      page("share", t("Invite friends"), () => [invitation(room.code)]),
    dealt && isHost && page("settings", t("Table settings"), () => [tableSettings(room)]),
    isHost &&
      table.phase === "scores" &&
      item("shuffle", t("Change the game"), () => backToLobby(room)),
    seated && table.chat && item("smile", t("Change my name"), () => askNewName(room)),
    seated &&
      el(
        "a",
        { class: "button", href: "/profile#wardrobe", target: "_blank" },
        icon("person"),
        t("Profile"),
      ),
    el("a", { class: "button", href: "/" }, icon("home"), t("Home")),
    seated && item("leave", t("Leave the table"), () => leave(room)),
  );
  const dialog = room.open(
    t("Menu"),
    items,
    dealt && isHost && paceSetting(room),
    find("nav", /** @type {DocumentFragment} */ (languages.cloneNode(true))),
  );
}

/**
 * It stays until the table is resumed, by anyone.
 * @param {Room} room
 */
export function openPause(room) {
  const seated = room.you !== null;
  const resume = button(
    [icon("play"), t("Resume")],
    () => room.act({ type: "pause", paused: false }),
    "primary big",
  );
  const dialog = room.open(
    t("Paused"),
    el("p", {}, t("Nobody can move, and every clock has stopped.")),
    seated && resume,
    !room.screen &&
      el(
        "div",
        { class: "row" },
        seated && !room.alone && button([icon("chat"), t("Chat")], () => room.chat.open()),
        !seated && button(t("Take a seat"), () => offerSeat(room)),
        button([icon("menu"), t("Menu")], () => openMenu(room)),
      ),
  );
  dialog.classList.add("paused");
  find(".sheet-head button", dialog).remove();
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  (dialog.querySelector("button") ?? dialog).focus();
  return dialog;
}
