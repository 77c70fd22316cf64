// The game that this browser chose last.

import { lengthKind, NO_HOUSE_RULES } from "../game.js";
import { editions, offer, usualRules } from "../net/offer.js";
import { recall, remember } from "./storage.js";

/** @import { Game, HouseRules, Length } from "../game.js" */

export const PACES = /** @type {const} */ (["slow", "normal", "fast", "instant"]);
export const RIVALS = { low: 1, high: 9 };

const DEFAULTS = {
  edition: "classic",
  rulebook: "casual",
  bots: 3,
  level: "normal",
  pace: "normal",
  length: "quick",
  seconds: 180,
  /** 0 is the edition's usual target. */
  points: 0,
  house_rules: true,
  clock_picked: false,
};

/** @typedef {typeof DEFAULTS} Choices */

/** @param {number} low @param {number} high */
const within = (low, high) => (/** @type {number} */ value) =>
  Number.isInteger(value) && value >= low && value <= high;

/** @type {Record<string, (value: any) => boolean>} */
const OFFERED = {
  edition: (value) => editions().includes(value),
  rulebook: (value) => offer.rulebooks.includes(value),
  bots: within(RIVALS.low, RIVALS.high),
  level: (value) => offer.bots.includes(value),
  pace: (value) => PACES.includes(value),
  length: (value) => ["quick", "round", "match"].includes(value),
  seconds: within(1, 3600),
  points: within(0, 10_000),
  house_rules: (value) => typeof value === "boolean",
  clock_picked: (value) => typeof value === "boolean",
};

/** What this server does not offer gives way to the default. @returns {Choices} */
export function recallChoices() {
  const stored = Object.entries(recall("choices", {}));
  const kept = stored.filter(([name, value]) => OFFERED[name]?.(value));
  return { ...DEFAULTS, ...Object.fromEntries(kept) };
}

/** @param {Partial<Choices>} changes */
export function rememberChoices(changes) {
  remember("choices", { ...recallChoices(), ...changes });
}

/**
 * The first release kept options and words for each edition. One that has such keeps its own.
 * @param {string} edition
 * @returns {HouseRules}
 */
export function recallHouseRules(edition) {
  /** @type {Partial<HouseRules>} */
  const shared = recall("house_rules", {});
  const { options, words } = recall(`house_rules.${edition}`, shared);
  return {
    options: { ...options },
    words: Array.isArray(words) ? words : [],
    cards: { ...shared.cards },
  };
}

/**
 * Only through `keepChange`, which keeps what this replaces.
 * @param {Game} game
 */
export function rememberHouseRules({ edition, options, words, cards }) {
  rememberChoices({ house_rules: true });
  const apart = `house_rules.${edition}`;
  if (!recall(apart, null)) return remember("house_rules", { options, words, cards });
  const shared = recall("house_rules", {});
  return remember(apart, { options, words }) && remember("house_rules", { ...shared, cards });
}

/**
 * That kind of length, with the minutes or points that it had last.
 * @param {string} kind
 * @param {{edition: string, rulebook: string}} game
 * @returns {Length}
 */
export function recallLength(kind, game) {
  const { seconds, points } = recallChoices();
  return {
    target: kind === "match" ? points || usualRules(game).target : 0,
    round_seconds: kind === "quick" ? seconds : 0,
  };
}

/** @returns {Game} */
export function recallGame() {
  const choices = recallChoices();
  const { edition, rulebook, length, house_rules } = choices;
  const house = house_rules ? recallHouseRules(edition) : NO_HOUSE_RULES;
  return { edition, rulebook, ...recallLength(length, choices), ...house };
}

/** A length that the player has just picked. @param {Pick<Game, "edition" | "rulebook"> & Length} game */
export function rememberLength(game) {
  const { target, round_seconds } = game;
  rememberChoices({ length: lengthKind(game), clock_picked: lengthKind(game) === "quick" });
  if (target) rememberChoices({ points: target === usualRules(game).target ? 0 : target });
  else if (round_seconds) rememberChoices({ seconds: round_seconds });
}
