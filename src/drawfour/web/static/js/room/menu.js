// The menu, and the dialog that stands in front of a paused game.

import { isMuted, setMuted } from "../art/sound.js";
import { paceSetting } from "../lobby/pace.js";
import { FRIENDS, go } from "../net/server.js";
import { recall, remember } from "../saved/storage.js";
import { sureToEnd } from "../table/results/scores.js";
import { button, icon, setting, toggle } from "../ui/controls.js";
import { find, fromTemplate } from "../ui/dom.js";
import { confirmed, openSheet } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { askNewName, leave, offerSeat, seatOffer } from "./door.js";

/** @import { Room } from "./room.js" */

/** A daily deal or a puzzle, at which nothing can be changed. @param {Room["table"]} table */
const isSet = ({ day, puzzle }) => Boolean(day ?? puzzle);

/** @param {Room} room */
async function endRound(room) {
  const detail = t("The hand with the fewest points wins it. It counts for nobody’s profile.");
  if (await confirmed(t("End this round now?"), detail, t("End the round"))) {
    room.act({ type: "end_round" });
  }
}

/** @param {Room} room */
async function goHome(room) {
  const detail = t("The game goes on without you. If you are away when it ends, you lose it.");
  if (!room.ratingAtStake || (await confirmed(t("Leave a rated game?"), detail, t("Home")))) {
    go("/");
  }
}

/** @param {Room} room */
export async function showRules(room) {
  const { rulesInForce } = await import("../lobby/rules-in-force.js");
  openSheet(t("Rules in force"), () => rulesInForce(room));
}

/** @param {Room} room */
async function showPlayers(room) {
  const { playerList, standings } = await import("../lobby/players.js");
  openSheet(t("Players"), () => [playerList(room), standings(room.table)]);
}

/** @param {Room} room */
async function showSettings(room) {
  const { tableSettings } = await import("../lobby/settings.js");
  openSheet(t("Table settings"), () => tableSettings(room));
}

/** @param {Room} room */
export function openMenu(room) {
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
  /** @param {string} picture @param {string} label @param {string} href */
  const tab = (picture, label, href) =>
    h("a.button", { href, target: "_blank" }, icon(picture), label);

  const toLobby = async () => (await sureToEnd(room.state.view)) && room.act({ type: "lobby" });
  const invite = async () => (await import("../lobby/invitation.js")).openInvitation(room.code);
  const moveSeat = async () => (await import("./return.js")).moveToAnotherDevice(room);

  function items() {
    const { table, isHost } = room;
    const { edition, rulebook } = table.rules;
    const seated = room.you !== null;
    const dealt = table.phase !== "lobby";
    const hosts = isHost && !isSet(table);
    return h(
      "div.menu.tiles",
      {},
      seated &&
        table.phase === "playing" &&
        !table.paused &&
        !table.rated &&
        item("pause", t("Pause"), () => room.act({ type: "pause", paused: true })),
      hosts &&
        table.phase === "playing" &&
        !table.lesson &&
        item("clock", t("End the round"), () => endRound(room)),
      hosts &&
        table.phase === "scores" &&
        !table.rival &&
        item("shuffle", t("Change the game"), toLobby),
      tab("hint", t("How to play"), `/how-to-play/${edition}/${rulebook}`),
      item("rules", t("Rules in force"), () => showRules(room)),
      dealt && !isSet(table) && item("people", t("Players"), () => showPlayers(room)),
      dealt &&
        !table.lesson &&
        !table.rated &&
        !isSet(table) &&
        FRIENDS &&
        item("share", t("Invite friends"), invite),
      dealt && hosts && item("settings", t("Table settings"), () => showSettings(room)),
      seated && table.chat && item("smile", t("Name and face"), () => askNewName(room)),
      seated && FRIENDS && item("screen", t("Move to another device"), moveSeat),
      seated && tab("person", t("Profile"), "/profile#wardrobe"),
    );
  }

  const setTalk = (/** @type {boolean} */ on) => remember("quiet", !on);
  const apple = /iPhone|iPad/.test(navigator.userAgent);
  const dialog = openSheet(
    t("Menu"),
    items,
    () => room.isHost && room.table.phase !== "lobby" && paceSetting(room),
    () =>
      setting(
        t("Sound"),
        apple && t("On an iPhone, the silent switch mutes the game."),
        toggle(!isMuted(), (on) => {
          setMuted(!on);
          room.refresh();
        }),
      ),
    () => room.alone && setting(t("The bots talk"), null, toggle(!recall("quiet", false), setTalk)),
    () =>
      h(
        "div.menu.ways-out",
        {},
        item("home", t("Home"), () => goHome(room)),
        room.you !== null &&
          !isSet(room.table) &&
          item("leave", t("Leave the table"), () => leave(room)),
      ),
    fromTemplate("#languages"),
  );
}

/**
 * It stays until the table is resumed, by anyone.
 * @param {Room} room
 */
export function openPause(room) {
  const seated = room.you !== null;
  const resume = () => room.act({ type: "pause", paused: false });
  const dialog = openSheet(
    t("Paused"),
    h(
      "div.menu.paused",
      {},
      h("p", {}, t("Nobody can move, and every clock has stopped.")),
      seated && button([icon("play"), t("Resume")], resume, { class: "primary big" }),
      seated && !room.oneDevice && button([icon("chat"), t("Chat")], () => room.chat.open()),
      !seated &&
        !room.screen &&
        seatOffer(room.table) &&
        button(seatOffer(room.table), () => offerSeat(room)),
      !room.screen && button([icon("menu"), t("Menu")], () => openMenu(room)),
    ),
  );
  find(".sheet-head button", dialog).hidden = true;
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  /** @type {HTMLElement} */ (dialog.querySelector(".menu button") ?? dialog).focus();
  return dialog;
}
