// The people and bots of a table, as every part of the room asks after them.

import "../art/avatar.js";
import { h } from "../ui/view.js";

/** @import { Player, Table } from "../net/protocol.js" */
/** @import { Room } from "./room.js" */

/** Those who are in the next deal. @param {Table} table */
export const staying = (table) => table.players.filter((player) => !player.left);

/** @type {(table: Table, id: number | null | undefined) => Player | undefined} */
export const playerOf = ({ players }, id) => players.find((player) => player.id === id);

/** Other people's faces. Bots give theirs up. @param {Room} room */
export const takenLooks = ({ table, you }, own = you) =>
  table.players.filter(({ id, bot, left }) => id !== own && !bot && !left).map(({ look }) => look);

/**
 * @param {Player} player
 * @param {string} [mood]
 */
export const avatar = ({ look, bot }, mood) =>
  h("player-avatar", { look, bot: bot !== null, mood });
