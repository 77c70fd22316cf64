// More people on this device, and what can be done for one person: help, or a device of their own.

import { SERVERLESS } from "../net/server.js";
import { button, icon, setting, toggle } from "../ui/controls.js";
import { nameForm } from "../ui/name-form.js";
import { confirmed, openSheet } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { HELP_NAMES, tellHelp } from "../words/seat-help.js";
import { takenLooks } from "./members.js";

/** @import { Help, Player } from "../net/protocol.js" */
/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function addPerson(room) {
  const add = async (/** @type {{name: string, look: number}} */ who) => {
    await room.send({ type: "add_person", ...who });
    dialog.close();
  };
  const dialog = openSheet(
    t("Add a player on this device"),
    h("p.help", {}, t("You pass it round, and a curtain hides the cards between turns.")),
    nameForm(t("Take a seat"), add, { guest: true, taken: () => takenLooks(room, null) }),
  );
}

/**
 * @param {Room} room
 * @param {Player} player
 */
export function helpControls(room, player) {
  if (player.bot) return null;
  if (!room.isHost) return h("p.help", {}, tellHelp(player));
  const switches = Object.entries(HELP_NAMES).map(([help, name]) =>
    setting(
      name,
      "",
      toggle(player.help.includes(/** @type {Help} */ (help)), (on) =>
        room.act({ type: "set_help", player: player.id, help, on }),
      ),
    ),
  );
  return h("fieldset", {}, h("legend", {}, t("Help for this seat, which everyone sees")), switches);
}

/**
 * For one of several people on this device.
 * @param {Room} room
 * @param {Player} player
 * @param {() => void} close
 */
export function deviceControls(room, player, close) {
  const { id, name } = player;
  if (room.sofa.length < 2 || !room.sofa.includes(player)) return null;
  async function move() {
    close();
    (await import("./return.js")).moveToAnotherDevice(room, id);
  }
  async function remove() {
    close();
    const detail = t(
      "Their seat is given up for good. If they hold cards, a bot plays out the hand.",
    );
    if (await confirmed(t("Remove {name}?", { name }), detail, t("Remove"))) {
      room.act({ type: "leave", by: id });
    }
  }
  return [
    !SERVERLESS && button([icon("screen"), t("Move to another device")], move),
    button([icon("remove"), t("Remove")], remove),
  ];
}
