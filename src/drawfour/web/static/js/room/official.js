// When a casual rule has surprised: why, and one tap to the rules in the box.

import { rememberChoices } from "../saved/choices.js";
import { forgetGame, openTable } from "../saved/seats.js";
import { remember } from "../saved/storage.js";
import { actions, button } from "../ui/controls.js";
import { complain, confirmed, openSheet, toast } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { staying } from "./members.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
const officialRules = ({ table: { rules, changes } }) => ({
  ...changes,
  edition: rules.edition,
  rulebook: "official",
});

/** Makes the change that was asked for during the round. @param {Room} room */
export function applyOfficial(room) {
  if (!room.seat?.official || !room.isHost || room.table.phase !== "scores") return;
  room.keep({ official: false });
  room.act({ type: "configure", rules: officialRules(room) });
}

/**
 * Rules change only between rounds. Alone, nobody need wait for that.
 * @param {Room} room
 */
async function takeOfficial(room) {
  const scored = room.state.view?.scores.some(Boolean) && room.state.view.winner === null;
  const detail = t("A new match begins, and the scores of this one are dropped.");
  if (scored && !(await confirmed(t("Change to the official rules?"), detail, t("Change")))) return;
  rememberChoices({ rulebook: "official" });
  const bots = staying(room.table).flatMap(({ bot }) => bot ?? []);
  if (room.alone && bots.length) {
    const settings = { ...room.table.settings, first: null };
    const table = { rules: officialRules(room), bots, settings };
    openTable(table, { deal: true }).then(() => forgetGame(room.code), complain);
  } else {
    room.keep({ official: true });
    applyOfficial(room);
    toast(t("After this round, a new match begins under the official rulebook."));
  }
}

/**
 * @param {Room} room
 * @param {import("./surprise.js").Surprise} surprise
 */
export function explain(room, { option, faces, reason }) {
  const mayChange = room.isHost && !room.table.rival;
  const cards = faces.map((face) => h("card-face", { face }));
  const dialog = openSheet(
    t("These are the casual rules"),
    h("div.official.cards", { "aria-hidden": true }, cards),
    h("p", {}, reason),
    actions(
      mayChange && button(t("Play as in the box"), () => dialog.close("box")),
      button(t("Got it"), () => dialog.close(), { class: "primary", autofocus: true }),
    ),
  );
  dialog.addEventListener("close", () => {
    remember("rules.understood", [option]);
    if (dialog.returnValue === "box") takeOfficial(room);
  });
}
