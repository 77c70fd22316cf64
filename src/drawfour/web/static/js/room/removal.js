// The host removing somebody, who is then kept out, and letting them back in.

import { actions, help } from "../ui/blocks.js";
import { button, setting, toggle } from "../ui/controls.js";
import { openSheet, redrawSheets } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";

/** @import { Player } from "../net/protocol.js" */
/** @import { Room } from "./room.js" */

/**
 * @param {Room} room
 * @param {Player} player
 */
export function askToRemove(room, { id, name, bot }) {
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
    h("p", {}, t("Their seat is given up for good. If they hold cards, a bot plays out the hand.")),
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
