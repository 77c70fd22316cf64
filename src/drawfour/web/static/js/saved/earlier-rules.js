// What becomes of a host's changes, so that nothing they made is lost.
//
// Their house rules follow a table only while it plays by them, or when they say so. Changes to any
// other table's rules are that table's. Whatever is replaced joins a list that drops nothing by age.

import { canonical, gameAt, NO_HOUSE_RULES } from "../game.js";
import { editions } from "../net/offer.js";
import { recallChoices, recallHouseRules, rememberHouseRules } from "./choices.js";
import { isRuleSet, recallRuleSets } from "./rule-sets.js";
import { recall, remember } from "./storage.js";

/** @import { Game, HouseRules } from "../game.js" */
/** @import { Table } from "../net/protocol.js" */
/** @import { RuleSet } from "./rule-sets.js" */

/**
 * @typedef {object} Earlier
 * @property {number} at when, which also tells it from the others
 * @property {Game} [game]
 * @property {boolean} [own] whether those were the player's house rules
 * @property {string} [table] the code of the table that plays by them
 * @property {RuleSet} [set] one that was deleted or replaced
 * @property {string} [undo] the code of the table whose last change replaced it
 */

/**
 * `edit` is one control, `sweep` a tap that may take more than it shows, `borrow` other rules for
 * this table, and `own` rules that are to be the player's house rules.
 * @typedef {"edit" | "sweep" | "borrow" | "own"} Change
 */

/** Each option, blank's words and card by itself. @param {HouseRules} house */
function partsOf({ options, words, cards }) {
  /** @type {[string, unknown][]} */
  const parts = Object.entries(options);
  for (const [index, text] of words.entries()) if (text) parts.push([`words ${index}`, text]);
  for (const [edition, deck] of Object.entries(cards)) {
    for (const [symbol, keys] of Object.entries(deck ?? {})) {
      parts.push([`${keys?.effect ? "own" : "printed"} ${edition} ${symbol}`, keys]);
    }
  }
  // A table keeps one space of several.
  return new Map(parts.map(([name, value]) => [name, canonical(value).replace(/\s+/g, " ")]));
}

/**
 * The names of the parts of `house` that `other` does not have just so.
 * @param {HouseRules} house
 * @param {HouseRules} other
 */
function beyond(house, other) {
  const parts = partsOf(other);
  return [...partsOf(house)].filter(([name, it]) => parts.get(name) !== it).map(([name]) => name);
}

/** @type {(house: HouseRules, other: HouseRules) => boolean} */
const within = (house, other) => beyond(house, other).length === 0;
/** @type {(house: HouseRules, other: HouseRules) => boolean} */
const same = (house, other) => within(house, other) && within(other, house);

/** @param {HouseRules} house */
export const isEmpty = (house) => partsOf(house).size === 0;

/** Whether it is played by the player's house rules. @param {Game} game */
export const isOwn = (game) =>
  recallChoices().house_rules && same(game, recallHouseRules(game.edition));

/** Whether all of a game's house rules are the player's, or a saved set's. @param {Game} game */
function isSaved(game) {
  const mine = recallHouseRules(game.edition);
  /** @param {RuleSet} set */
  function holds({ rules, words = [] }) {
    const { edition, rulebook: _rulebook, target: _target, cards = {}, ...options } = rules;
    return within(game, { options, words, cards: { ...mine.cards, [edition]: cards } });
  }
  return within(game, mine) || recallRuleSets().some(holds);
}

/** @param {any} game */
const isGame = (game) =>
  editions().includes(game?.edition) && game.options && game.cards && Array.isArray(game.words);

/** The latest first. @returns {Earlier[]} */
const recallAll = () =>
  recall("earlier_rules", /** @type {Earlier[]} */ ([])).filter(
    (entry) => isRuleSet(entry?.set) || isGame(entry?.game),
  );

/**
 * What is nowhere else, as seen from a table.
 * @param {string} code
 */
export const recallEarlier = (code) =>
  recallAll().filter(({ game, table }) => !game || (table !== code && !isSaved(game)));

/** What the last change at a table replaced. @param {string} code */
export const lastReplaced = (code) => recallAll().find(({ undo }) => undo === code);

/** @param {Earlier} entry */
export function forgetEarlier({ at }) {
  const rest = recallAll().filter((entry) => entry.at !== at);
  return remember("earlier_rules", rest);
}

/**
 * Stores a table's latest change. An older game goes only if all of it is in a newer one, or saved.
 * @param {string} code
 * @param {Omit<Earlier, "at">[]} news
 */
function add(code, news, all = recallAll()) {
  const now = Math.max(Date.now(), all[0]?.at ?? 0);
  const dated = news.map((entry, index) => ({ ...entry, at: now + news.length - index }));
  const older = all
    .map((entry) => (entry.undo === code ? { ...entry, undo: undefined } : entry))
    .filter(({ game, table, undo, own }) => {
      if (!game || undo || table === code) return true;
      const again = news.some((it) => it.game && (it.own || !own) && within(game, it.game));
      return !again && (table || !isSaved(game));
    });
  return remember("earlier_rules", [...dated, ...older]);
}

/**
 * Before the set of that name is deleted or replaced.
 * @param {string} code
 * @param {string} name
 * @returns {boolean} whether that can go ahead
 */
export function keepEarlierSet(code, name) {
  const set = recallRuleSets().find((each) => each.name === name);
  return !set || add(code, [{ set, undo: code }]);
}

/**
 * A table's game, with what is set aside for its other editions.
 * @param {Table} table
 */
export function gameOf(table) {
  const its = recallAll().find((entry) => entry.table === table.code)?.game;
  if (its) return gameAt(table, its);
  const own = gameAt(table, recallHouseRules(table.rules.edition));
  return isOwn(own) ? own : gameAt(table, NO_HOUSE_RULES);
}

/**
 * One switch or number can be put back by hand. Anything more needs to be kept.
 * @param {HouseRules} before
 * @param {HouseRules} after
 * @param {Change} how
 */
function loses(before, after, how) {
  const lost = beyond(before, after);
  const changed = new Set([...lost, ...beyond(after, before)]);
  const much = how !== "edit" || changed.size > 1 || /^(own|words) /.test(lost[0]);
  return lost.length > 0 && much;
}

/**
 * Stores a change that a table has accepted.
 * @param {string} code
 * @param {Game} before
 * @param {Game} after
 * @param {Change} how
 * @returns {boolean} whether it will outlast this page
 */
export function keepChange(code, before, after, how) {
  const mine = { ...after, ...recallHouseRules(after.edition) };
  const wasOwn = isOwn(before);
  const changed = !same(before, after);
  const own =
    how === "own" ||
    (how !== "borrow" && wasOwn) ||
    (changed && (isEmpty(mine) || same(mine, after)));
  /** @type {Omit<Earlier, "at">[]} */
  const news = [];
  if (own && loses(mine, after, how)) news.push({ game: mine, own, undo: code });
  if (!(own && wasOwn) && loses(before, after, how)) {
    news.push({ game: before, own: wasOwn, undo: code });
  }
  const needed = news.length > 0;
  const moved = changed || before.edition !== after.edition;
  if (!own && !moved) return true;
  if (!own) news.push({ game: after, table: code });
  // The table's entry gives way, unless another host has changed the table since.
  const rest = recallAll()
    .filter(({ table, game }) => !(table === code && game && within(game, before)))
    .map((entry) => (entry.table === code ? { ...entry, table: undefined } : entry));
  const stored = add(code, news, rest);
  // With no room for the old ones, they stay.
  if (!own || (needed && !stored)) return stored;
  return rememberHouseRules(after);
}
