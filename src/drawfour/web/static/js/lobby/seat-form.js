// Asking for a seat.

import { request } from "../net/api.js";
import { takenLooks } from "../room/members.js";
import { isNewcomer, seatsToClaim } from "../room/return.js";
import { asProfile } from "../saved/me.js";
import { nameForm } from "../ui/name-form.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";

/** @import { Room } from "../room/room.js" */

/** There is one until it has led to a seat, so it keeps what is typed from one scene to the next. @type {HTMLElement | undefined} */
let form;

/** @param {Room} room */
export function seatForm(room) {
  /** @param {import("../ui/name-form.js").Who} who */
  async function sit({ name, look, picked }) {
    if (room.state && !(await isNewcomer(room, name))) return;
    const body = { name, look, profile: asProfile(name, picked) };
    room.wantsSeat = true;
    room.refresh();
    try {
      room.sit({ token: (await request(`/api/tables/${room.code}/seats`, body)).token });
      form = undefined;
    } finally {
      room.wantsSeat = false;
      room.refresh();
    }
  }
  form ??= nameForm(t("Take a seat"), sit, { taken: () => (room.state ? takenLooks(room) : []) });
  return form;
}

/** With the ways back to a seat that one had. @param {Room} room */
export function joinForm(room) {
  const newSeat = seatForm(room);
  return () => {
    const { locked, full } = room.table;
    // One's own new seat would be offered, until the socket has it.
    const arriving = room.wantsSeat || room.seat;
    const code = locked ? "table_locked" : "table_full";
    return [
      locked || full ? h("p.note", {}, refusal({ code })) : newSeat,
      !arriving && seatsToClaim(room),
    ];
  };
}
