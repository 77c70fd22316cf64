// The game that this browser chose last.

import { recall, remember } from "./storage.js";

/**
 * @typedef {object} HouseRules
 * @property {Record<string, any>} options
 * @property {string[]} words what is written on the blank cards
 */

const DEFAULTS = {
  edition: "classic",
  rulebook: "casual",
  bots: 3,
  level: "normal",
  length: "quick",
  house_rules: true,
};

/** @typedef {typeof DEFAULTS} Choices */

/** @returns {Choices} */
export function recallChoices() {
  /** @type {Record<string, unknown>} */
  const stored = recall("choices", {});
  const entries = Object.entries(DEFAULTS).map(([name, usual]) => [
    name,
    typeof stored[name] === typeof usual ? stored[name] : usual,
  ]);
  return Object.fromEntries(entries);
}

/** @param {Partial<Choices>} changes */
export function rememberChoices(changes) {
  remember("choices", { ...recallChoices(), ...changes });
}

/**
 * Forgets what this server does not offer.
 * @param {Partial<Record<keyof Choices, unknown[]>>} offered
 */
export function limitChoices(offered) {
  const choices = recallChoices();
  for (const name of /** @type {(keyof Choices)[]} */ (Object.keys(offered))) {
    if (!offered[name]?.includes(choices[name])) rememberChoices({ [name]: DEFAULTS[name] });
  }
}

/**
 * Kept for each edition, since one edition's house rules may not fit another.
 * @param {string} edition
 * @returns {HouseRules}
 */
export function recallHouseRules(edition) {
  const { options, words } = recall(
    `house_rules.${edition}`,
    /** @type {Partial<HouseRules>} */ ({}),
  );
  return { options: { ...options }, words: Array.isArray(words) ? words : [] };
}

/**
 * @param {string} edition
 * @param {HouseRules} rules
 */
export function rememberHouseRules(edition, rules) {
  remember(`house_rules.${edition}`, rules);
}
