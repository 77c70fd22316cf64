// The seats that this browser holds. A token is kept here and never put in a URL.

import { request } from "../net/api.js";
import { offer } from "../net/offer.js";
import { address, go } from "../net/server.js";
import { t } from "../words/i18n.js";
import { recallChoices } from "./choices.js";
import { asProfile } from "./me.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {boolean} [deal] whether to deal on arriving, and skip the lobby
 * @property {boolean} [sofa] whether to ask on arriving who else plays on this device
 * @property {boolean} [invite] whether the table was made for friends on other phones
 * @property {boolean} [official] whether to change to the official rulebook after this round
 * @property {boolean} [asked] whether the token awaits someone's consent, and may have been refused
 * @property {number} [read] the `seq` up to which the chat has been seen
 * @property {(number | null)[]} [muted] the players whose chat is not shown
 */

/** @typedef {{code: string, edition: string, alone: boolean, rated?: boolean, round?: number, others?: string[], at?: number, screen?: boolean}} Unfinished */

/** @param {string} code */
const keyOf = (code, kind = "seat") => `${kind}.${code.toUpperCase()}`;

/** What is stored may be anything. @param {any} stored */
const withToken = (stored) => (typeof stored?.token === "string" ? stored : null);

/** @type {(code: string) => Seat | null} */
export const seatAt = (code) =>
  withToken(history.state?.[keyOf(code)] ?? recall(keyOf(code), null));

/**
 * Where storage is refused, this tab's history entry keeps the seat through a reload.
 * @param {string} code
 * @param {Seat | null} seat
 * @returns {boolean} whether other pages will find it too
 */
export function keepSeat(code, seat) {
  const stored = remember(keyOf(code), seat);
  history.replaceState(stored ? null : { [keyOf(code)]: seat }, "");
  if (!seat) forgetGame(code);
  return stored;
}

/** A request for a player's seat that awaits its answer. @typedef {{player: number, token: string, number: number, seq: number}} Asked */

/** @type {(code: string) => Asked | null} */
export const askedAt = (code) => withToken(recall(keyOf(code, "asked"), null));

/**
 * @param {string} code
 * @param {Asked | null} asked
 */
export const keepAsked = (code, asked) => remember(keyOf(code, "asked"), asked);

/** "Player", in any language. @param {string} name */
export const isDefaultName = (name) => offer.default_names.includes(name);

/** The name that this player has given, if any. */
export function ownName() {
  const name = recall("name", "");
  return isDefaultName(name) ? "" : name;
}

/** From asking for a table until this page is shown again, so that a double click makes only one. */
let leaving = false;
addEventListener("pageshow", () => {
  leaving = false;
});

/**
 * Makes a table and goes to it.
 * @param {Record<string, any>} table the body of POST /api/tables, but for what is remembered, and
 *   with a name form's `picked`
 * @param {{deal: boolean, sofa?: boolean, invite?: boolean}} how
 */
export async function openTable({ picked, ...table }, how) {
  if (leaving) return;
  leaving = true;
  const settings = { pace: recallChoices().pace, ...table.settings };
  const [name, profile] = [ownName() || t("Player"), asProfile(table.name, picked)];
  const body = { name, ...table, settings, profile };
  const { code, token } = await request("/api/tables", body).catch((error) => {
    leaving = false;
    throw error;
  });
  goToSeat(code, { token, ...how });
}

/**
 * @param {string} code
 * @param {Seat} seat
 */
export function goToSeat(code, seat) {
  if (keepSeat(code, seat)) return void go(`/t/${code}`);
  history.replaceState(history.state, "", address(`/t/${code}`));
  location.reload();
}

/** The latest first. The first release kept only one. @returns {Unfinished[]} */
export function unfinishedGames() {
  /** @type {any[]} */
  const games = recall("unfinished", [recall("last_table", null)]);
  return games.filter(
    (game) => typeof game?.code === "string" && (game.screen || seatAt(game.code)),
  );
}

/** @param {string} code */
const otherGames = (code) => unfinishedGames().filter((game) => keyOf(game.code) !== keyOf(code));

/** @param {Unfinished} game */
export const keepGame = (game) => remember("unfinished", [game, ...otherGames(game.code)]);

/** @param {string} code */
export const forgetGame = (code) => remember("unfinished", otherGames(code));
