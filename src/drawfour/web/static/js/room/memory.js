// What a browser takes away from a table: the way back to it, its owner's face, and who else played.

import { request } from "../net/api.js";
import { myProfile, ownPlayer } from "../saved/me.js";
import { keepRegulars } from "../saved/regulars.js";
import { forgetGame, isDefaultName, keepGame } from "../saved/seats.js";
import { recall } from "../saved/storage.js";
import { t } from "../words/i18n.js";
import { playerOf, staying } from "./members.js";

/** @import { Room } from "./room.js" */

/** The seat's face, as this page last saw it. @type {number | undefined} */
let worn;

/** Someone who never gave a name is "Player" in whichever language they read. @param {Room} room */
async function translateName(room) {
  const [name, by] = [t("Player"), room.you];
  await room.send({ type: "rename", name, by });
  if ((await ownPlayer(room.code)) === by) await request("/api/profile", { name });
}

/** After each change to a table at which this browser has a seat. @param {Room} room */
export function rememberTable(room) {
  const { code, oneDevice: alone, table, state } = room;
  const { rated, rules } = table;
  const finished = rated ? !room.ratingAtStake : alone && (state.view?.winner ?? null) !== null;
  const round = rules.target ? table.round : 0;
  const others = staying(table).flatMap(({ id, name }) => (id === room.you ? [] : name));
  const game = { code, edition: rules.edition, rated, round, others, at: Date.now() };
  if (finished || table.puzzle) forgetGame(code);
  else keepGame({ ...game, alone: alone && staying(table).length > 1 });

  const me = playerOf(table, room.you);
  if (!me) return;
  keepRegulars(table, me.id);
  // The seat may wear a face for this table only, or be another profile's.
  if (me.profile && me.look !== worn && me.look !== recall("look", -1)) myProfile();
  worn = me.look;
  if (state.fresh && table.chat && isDefaultName(me.name) && me.name !== t("Player")) {
    translateName(room).catch(() => {});
  }
}
