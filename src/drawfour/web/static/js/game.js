// A game as its host has chosen it. It holds more than a table's rules do: a house rule that the
// edition has no place for is only set aside, and comes back with an edition that has.

import { isBarred, isOn, offer, usualRules } from "./net/offer.js";

/** @import { Rules, Table } from "./net/protocol.js" */

/** @typedef {Record<string, any>} Options */
/**
 * @typedef {object} HouseRules
 * @property {Options} options
 * @property {string[]} words what is written on the blank cards
 * @property {Record<string, Options>} cards the changes to each edition's deck
 */
/** @typedef {{target: number, round_seconds: number}} Length */
/** @typedef {{edition: string, rulebook: string} & Length & HouseRules} Game */

/** @type {HouseRules} */
export const NO_HOUSE_RULES = { options: {}, words: [], cards: {} };

/**
 * @param {Options} options
 * @param {(name: string, value: any) => boolean} wanted
 */
export const only = (options, wanted) =>
  Object.fromEntries(Object.entries(options).filter(([name, value]) => wanted(name, value)));

/** JSON that is the same whatever the order of keys. @param {unknown} value */
export const canonical = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

/** @param {Game} game */
export function optionsInForce({ edition, options, cards }) {
  const all = isOn(cards[edition]) ? { ...options, cards: cards[edition] } : options;
  return only(all, (name, value) => !isBarred(edition, name, value));
}

/** @param {Game} game */
export const optionsSetAside = ({ edition, options }) =>
  only(options, (name, value) => isBarred(edition, name, value));

/**
 * As the server takes them.
 * @param {Game} game
 * @returns {Rules}
 */
export function rulesOf(game) {
  const { edition, rulebook, target } = game;
  return { ...optionsInForce(game), edition, rulebook, target };
}

/** @param {Game} game */
export const settingsOf = ({ round_seconds, words }) => ({ round_seconds, blank_words: words });

/**
 * The game that has just these rules, and keeps the other editions' decks.
 * @param {Game} game
 * @param {Rules} rules the edition, the rulebook and what differs from it
 * @param {string[]} words
 */
export function withRules(game, rules, words) {
  const { edition, rulebook, target = usualRules(rules).target, cards = {}, ...options } = rules;
  const round_seconds = target ? 0 : game.round_seconds;
  const decks = { ...game.cards, [edition]: cards };
  return { edition, rulebook, target, round_seconds, options, words, cards: decks };
}

/**
 * A table's game, with the house rules that were set aside if it was made from the known ones.
 * @param {Table} table
 * @param {HouseRules} known
 */
export function gameAt({ rules, changes, settings }, known) {
  const { edition, rulebook, target } = rules;
  const { round_seconds, blank_words: words } = settings;
  const game = { ...known, edition, rulebook, target, round_seconds, words };
  const played = withRules(game, { ...changes, edition, rulebook }, words);
  const wished = only(optionsInForce(game), (name) => name !== "cards");
  const agrees = Object.keys({ ...wished, ...played.options }).every(
    (name) => JSON.stringify(wished[name]) === JSON.stringify(rules[name]),
  );
  return { ...played, round_seconds, options: agrees ? known.options : played.options };
}

/**
 * A match to the usual score becomes one to the other edition's.
 * @param {Game} game
 * @param {string} edition
 */
export function withEdition(game, edition) {
  const other = { ...game, edition };
  return game.target === usualRules(game).target
    ? { ...other, target: usualRules(other).target }
    : other;
}

/**
 * @param {Game} game
 * @param {Options} changes `undefined` leaves an option to the rulebook
 */
export const withOptions = (game, changes) => ({
  ...game,
  options: only({ ...game.options, ...changes }, (_, value) => value !== undefined),
});

/**
 * What a ready-made set would change here. The game's length is never its business.
 * @param {string} preset
 * @param {Game} game
 */
export const presetOptions = (preset, { edition }) =>
  only(
    offer.presets[preset],
    (name, value) => name !== "target" && !isBarred(edition, name, value),
  );

/**
 * @param {string} preset
 * @param {Game} game
 */
export function hasPreset(preset, game) {
  const rules = { ...usualRules(game), ...optionsInForce(game) };
  const options = Object.entries(presetOptions(preset, game));
  return options.length > 0 && options.every(([name, value]) => rules[name] === value);
}

/**
 * Sets lie on top of each other, and taking one away takes only its own options.
 * @param {Game} game
 * @param {string} preset
 * @param {boolean} on
 */
export function withPreset(game, preset, on) {
  const { target: _, ...options } = offer.presets[preset];
  if (on) return withOptions(game, options);
  return { ...game, options: only(game.options, (name) => !(name in options)) };
}

/** @param {Length} length */
export const lengthKind = ({ target, round_seconds }) =>
  target ? "match" : round_seconds ? "quick" : "round";
