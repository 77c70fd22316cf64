// What a browser keeps of tables that are reached through the relay, as their holder or as a guest.

import { recall, remember } from "./storage.js";

/** @import { Profile } from "../net/protocol.js" */

/** The key with which this device, and no other, can hold that code at the relay. @param {string} code */
export const keyTo = (code) => recall(`key.${code}`, "");

/**
 * @param {string} code
 * @param {string} key
 */
export const rememberKey = (code, key) => remember(`key.${code}`, key);

/**
 * Each table has a secret of its own, since its host learns it.
 * `after` is when the `last` round that was fetched ended.
 * @typedef {{secret: string, holder: string, after?: number, last?: string}} Visited
 */

/** @param {string} code @returns {Visited | null} */
export const visitTo = (code) => recall(`visit.${code}`, null);

/**
 * @param {string} code
 * @param {Visited} visit
 */
export function rememberVisit(code, visit) {
  remember(`visit.${code}`, visit);
  remember("guest", true);
}

/** Rounds played as a guest, until this browser's own worker has counted them. @returns {{id: string}[]} */
export const guestRounds = () => recall("guest_rounds", []);

/** @param {{id: string}[]} rounds @returns {boolean} whether they were stored */
export function keepGuestRounds(rounds) {
  const others = guestRounds().filter(({ id }) => !rounds.some((round) => round.id === id));
  return remember("guest_rounds", [...others, ...rounds]);
}

/** @param {string} counted */
export function forgetGuestRound(counted) {
  const rest = guestRounds().filter(({ id }) => id !== counted);
  remember("guest_rounds", rest.length ? rest : null);
}

/** How the profile looked when the worker last told, for pages that run none. @returns {Profile | null} */
export const profileCopy = () => recall("profile_copy", null);

/** @param {Profile} profile */
export function copyProfile({ name, look, level, back, theme, unlocks }) {
  const looks = unlocks.filter(({ kind, open }) => kind === "look" && open);
  remember("profile_copy", { name, look, level, back, theme, unlocks: looks });
}
