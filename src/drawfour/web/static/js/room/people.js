// More people on this device, and what can be done for one person: help, a move, or removal.

import { offer } from "../net/offer.js";
import { FRIENDS } from "../net/server.js";
import { forgetRegulars, regulars, sameName } from "../saved/regulars.js";
import { actions, button, help, icon, radios, setting, toggle } from "../ui/controls.js";
import { nameForm } from "../ui/name-form.js";
import { confirmed, openSheet, redrawSheets } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { HELP_NAMES, levelName, tellHelp } from "../words/names.js";
import { staying, takenLooks } from "./members.js";

/** @import { Help, Player } from "../net/protocol.js" */
/** @import { Regular } from "../saved/regulars.js" */
/** @import { Room } from "./room.js" */

const GIVEN_UP = t(
  "Their seat is given up for good. If they hold cards, a bot plays out the hand.",
);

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

/** @typedef {(room: Room, player: Player, close: () => void) => import("../ui/view.js").Child} Controls */

/** All that can be done for one player. @type {Controls} */
export const controlsFor = (room, player, close) =>
  [helpControls, hostControls, deviceControls].map((controls) => controls(room, player, close));

/** @type {Controls} */
function helpControls(room, player) {
  if (player.bot) return null;
  if (!room.isHost) return help(tellHelp(player));
  const switches = Object.entries(HELP_NAMES).map(([kind, name]) => {
    const set = (/** @type {boolean} */ on) =>
      room.act({ type: "set_help", player: player.id, help: kind, on });
    return setting(name, "", toggle(player.help.includes(/** @type {Help} */ (kind)), set));
  });
  return h("fieldset", {}, h("legend", {}, t("Help for this seat, which everyone sees")), switches);
}

/** @type {Controls} */
function hostControls(room, player, close) {
  if (!room.isHost) return null;
  const { id, bot } = player;
  const order = staying(room.table).map((other) => other.id);
  const index = order.indexOf(id);

  /** @param {string} label @param {number} to */
  function move(label, to) {
    const swapped = () => order.with(index, order[to]).with(to, id);
    const arrange = () => to in order && room.act({ type: "arrange", order: swapped() });
    return button(label, arrange, { "aria-disabled": !(to in order) });
  }

  const remove = () => askToRemove(room, player, close);
  const setLevel = (/** @type {string} */ level) =>
    room.act({ type: "set_bot", player: id, level });
  const moves = [move(t("One seat earlier"), index - 1), move(t("One seat later"), index + 1)];
  return [
    bot && radios(t("Level"), offer.bots, bot, levelName, setLevel),
    !room.table.teams_fixed && h("div.pair", {}, moves),
    !room.sofa.some((own) => own.id === id) && button([icon("remove"), t("Remove")], remove),
  ];
}

/** For one of several people on this device. @type {Controls} */
function deviceControls(room, player, close) {
  const { id, name } = player;
  if (room.sofa.length < 2 || !room.sofa.includes(player)) return null;
  async function move() {
    close();
    (await import("./return.js")).moveToAnotherDevice(room, id);
  }
  async function remove() {
    close();
    if (await confirmed(t("Remove {name}?", { name }), GIVEN_UP, t("Remove"))) {
      room.act({ type: "leave", by: id });
    }
  }
  return [
    FRIENDS && button([icon("screen"), t("Move to another device")], move),
    button([icon("remove"), t("Remove")], remove),
  ];
}

/** @type {(...about: Parameters<Controls>) => void} */
function askToRemove(room, { id, name, bot }, close) {
  close();
  const remove = () => room.act({ type: "remove", player: id });
  if (bot && room.table.phase === "lobby") return void remove();
  let lock = false;
  async function confirm() {
    dialog.close();
    // First, so that there is no moment in which to come back.
    if (!lock || (await room.act({ type: "lock", locked: true }))) remove();
  }
  /** @param {boolean} on */
  function flip(on) {
    lock = on;
    redrawSheets();
  }
  const why = t("Otherwise they could join from another browser.");
  const dialog = openSheet(
    t("Remove {name}?", { name }),
    h("p", {}, GIVEN_UP),
    !bot && h("p", {}, t("Their browser cannot join again unless you let them back in.")),
    () => !(bot || room.table.locked) && setting(t("Also lock the table"), why, toggle(lock, flip)),
    actions(
      button(t("Cancel"), () => dialog.close(), { autofocus: true }),
      button(t("Remove"), confirm, { class: "primary" }),
    ),
  );
}

/**
 * Only the host is told of them.
 * @param {Room} room
 */
export function removedPlayers(room) {
  const { removed, locked } = room.table;
  if (!removed.length) return null;
  const rows = removed.map(({ id, name, look }) =>
    h(
      "li",
      { key: id },
      h("player-avatar", { look }),
      h("bdi", { id: `removed-${id}` }, name),
      button(t("Let back in"), () => room.act({ type: "let_in", player: id }), {
        "aria-describedby": `removed-${id}`,
      }),
    ),
  );
  const summary = h("summary", {}, t("Removed players"));
  const note = locked && help(t("The table is locked too. Unlock it in the table settings."));
  return h("details.players.standings.fold", {}, summary, h("ol", {}, rows), note);
}
