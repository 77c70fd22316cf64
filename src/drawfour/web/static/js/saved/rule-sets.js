// The rule sets that this browser keeps by name. Nothing else reads or writes their storage.

import { canonical } from "../game.js";
import { recall, remember } from "./storage.js";

/** @import { Rules } from "../net/protocol.js" */

/** @typedef {{name: string, rules: Rules, words?: string[], round_seconds?: number}} RuleSet */

export const LONGEST_NAME = 40;

/** Its shape only: the server checks the rules when they are used. @param {any} set */
export const isRuleSet = (set) =>
  typeof set?.name === "string" &&
  set.name !== "" &&
  typeof set.rules?.edition === "string" &&
  Array.isArray(set.words ?? []) &&
  (set.words ?? []).every((/** @type {unknown} */ words) => typeof words === "string");

/** As plain data, for an export too. @returns {RuleSet[]} */
export const recallRuleSets = () =>
  recall("rule_sets", /** @type {RuleSet[]} */ ([])).filter(isRuleSet);

const byName = () => new Map(recallRuleSets().map((set) => [set.name, set]));

/** @param {Map<string, RuleSet>} sets */
const store = (sets) => remember("rule_sets", [...sets.values()]);

/** Without its number, and with room for one. @param {string} name */
const stemOf = (name) => [...name.replace(/ \(\d+\)$/, "")].slice(0, LONGEST_NAME - 6).join("");

/** @param {RuleSet} set */
const likeness = ({ name, rules, words = [], round_seconds }) =>
  canonical([stemOf(name), rules, words, round_seconds]);

/**
 * Adds sets and replaces none: one whose name is taken by other rules becomes "Ours (2)". Merging
 * the same ones again adds nothing, and neither does what is not a rule set.
 * @param {unknown[]} sets
 * @returns {{added: number, stored: boolean}} `stored` is whether they will outlast this page
 */
export function mergeRuleSets(sets) {
  const kept = byName();
  const had = kept.size;
  const known = new Set([...kept.values()].map(likeness));
  const numbers = new Map();
  for (const set of /** @type {RuleSet[]} */ (sets.filter(isRuleSet))) {
    if (known.has(likeness(set))) continue;
    known.add(likeness(set));
    const stem = stemOf(set.name);
    let { name } = set;
    while (kept.has(name)) {
      numbers.set(stem, (numbers.get(stem) ?? 1) + 1);
      name = `${stem} (${numbers.get(stem)})`;
    }
    kept.set(name, { name, rules: set.rules, words: set.words, round_seconds: set.round_seconds });
  }
  const added = kept.size - had;
  return { added, stored: !added || store(kept) };
}

/** In the place of the one with its name, if there is one. @param {RuleSet} set */
export const putRuleSet = (set) => store(byName().set(set.name, set));

/** @param {string} name */
export function forgetRuleSet(name) {
  const sets = byName();
  sets.delete(name);
  return store(sets);
}
