// More people on this device, and what can be done for one person: help, or a device of their own.

import { FRIENDS } from "../net/server.js";
import { forgetRegulars, regulars, sameName } from "../saved/regulars.js";
import { help } from "../ui/blocks.js";
import { button, icon, setting, toggle } from "../ui/controls.js";
import { nameForm } from "../ui/name-form.js";
import { confirmed, openSheet, redrawSheets } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { HELP_NAMES, tellHelp } from "../words/seat-help.js";
import { staying, takenLooks } from "./members.js";

/** @import { Help, Player } from "../net/protocol.js" */
/** @import { Regular } from "../saved/regulars.js" */
/** @import { Room } from "./room.js" */

/** Those who have played on this device before, and are not at this table. @param {Room} room */
const absentRegulars = ({ table }) =>
  regulars().filter(({ name }) => !staying(table).some((player) => sameName(player.name, name)));

/**
 * @param {Room} room
 * @param {Regular} regular
 */
async function seatAgain(room, { name, look, help: kinds }) {
  const free = takenLooks(room, null).includes(look) ? null : look;
  if (!(await room.act({ type: "add_person", name, look: free }))) return false;
  const player = Math.max(...room.sofa.map(({ id }) => id));
  for (const kind of room.isHost ? kinds : []) {
    await room.act({ type: "set_help", player, help: kind, on: true });
  }
  return true;
}

/** @param {Room} room */
export function addPerson(room) {
  const add = async (/** @type {{name: string, look: number}} */ { name, look }) => {
    await room.send({ type: "add_person", name, look });
    dialog.close();
  };
  const newForm = () =>
    nameForm(t("Take a seat"), add, { guest: true, taken: () => takenLooks(room, null) });
  let form = newForm();
  let busy = false;

  /** @param {Regular[]} people */
  async function seat(people) {
    if (busy) return;
    busy = true;
    for (const one of people) if (!(await seatAgain(room, one))) break;
    busy = false;
    if (!absentRegulars(room).length) return dialog.close();
    // The face that it offered may be taken now.
    form = newForm();
    redrawSheets();
  }

  function fromBefore() {
    const people = absentRegulars(room);
    if (!people.length) return null;
    const each = people.map((one) => {
      const label = [h("player-avatar", { look: one.look }), h("bdi", {}, one.name)];
      return button(label, () => seat([one]), { key: one.name });
    });
    function forget() {
      forgetRegulars(people);
      redrawSheets();
    }
    return h(
      "fieldset.players.regulars",
      {},
      h("legend", {}, t("Played here before")),
      h("div.row", {}, each),
      h(
        "div.row",
        {},
        people.length > 1 && button(t("Seat them all"), () => seat(people), { class: "second" }),
        button(t("Forget them"), forget, { class: "quiet" }),
      ),
    );
  }

  const dialog = openSheet(
    t("Add a player on this device"),
    help(t("You pass it round, and a curtain hides the cards between turns.")),
    fromBefore,
    () => form,
  );
}

/**
 * @param {Room} room
 * @param {Player} player
 */
export function helpControls(room, player) {
  if (player.bot) return null;
  if (!room.isHost) return help(tellHelp(player));
  const switches = Object.entries(HELP_NAMES).map(([kind, name]) => {
    const set = (/** @type {boolean} */ on) =>
      room.act({ type: "set_help", player: player.id, help: kind, on });
    return setting(name, "", toggle(player.help.includes(/** @type {Help} */ (kind)), set));
  });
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
    FRIENDS && button([icon("screen"), t("Move to another device")], move),
    button([icon("remove"), t("Remove")], remove),
  ];
}
