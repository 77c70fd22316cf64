// The people who have played on this device beside its owner, to be seated again with a tap.

import { recall, remember } from "./storage.js";

/** @import { Help, Player } from "../net/protocol.js" */

/** `seat` is where they last sat, by which a new name is known to be theirs. @typedef {{name: string, look: number, help: Help[], seat: string}} Regular */

/** A table's ten, less the owner. */
const MOST = 9;

/** The latest first. @returns {Regular[]} */
export function regulars() {
  /** @type {any[]} */
  const stored = recall("regulars", []);
  return stored.filter((one) => typeof one?.name === "string" && Array.isArray(one.help));
}

/** @param {string} one @param {string} other */
export const sameName = (one, other) =>
  one.localeCompare(other, undefined, { sensitivity: "accent" }) === 0;

/**
 * @param {{code: string, host: number | null, players: Player[]}} table
 * @param {number} keeper the first person on this device
 */
export function keepRegulars({ code, host, players }, keeper) {
  let others = regulars();
  const here = players.filter(({ beside, left }) => beside === keeper && !left);
  const seated = here.map(({ id, name, look, help }) => {
    const seat = `${code}/${id}`;
    const isThem = (/** @type {Regular} */ one) => one.seat === seat || sameName(one.name, name);
    const before = others.find(isThem);
    others = others.filter((one) => !isThem(one));
    // Neither a face that was taken nor help that only the host could give is given up.
    const taken = players.some((other) => !other.bot && other.look === before?.look);
    return {
      name,
      look: before && taken ? before.look : look,
      help: before && host !== keeper && !help.length ? before.help : help,
      seat,
    };
  });
  if (seated.length) remember("regulars", [...seated, ...others].slice(0, MOST));
}

/** @param {Regular[]} people */
export function forgetRegulars(people) {
  const others = regulars().filter(({ name }) => !people.some((one) => one.name === name));
  remember("regulars", others);
}
