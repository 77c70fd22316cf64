// Rules in a few words each. An option has one line, from the value in force, so none contradict.

import { deckOf } from "../deck.js";
import { offer, usualRules } from "../net/offer.js";
import { t, tn } from "./i18n.js";

/** @import { Rules } from "../net/protocol.js" */

/** @type {Record<string, Record<string, string> | ((value: any, launcher?: boolean) => string)>} */
const LINES = {
  stacking: {
    off: t("No stacking"),
    same: t("Stacking"),
    higher: t("Stack same or higher"),
    any: t("Stack anything"),
  },
  seven_zero: (on) => (on ? t("7-0") : t("No 7-0")),
  jump_in: (on) => (on ? t("Jump-in") : t("No jump-in")),
  draw_until_playable: (on) => (on ? t("Draw until you can play") : t("Draw one card only")),
  same_number: (on) => (on ? t("Several of a number") : ""),
  deflect: (on) => (on ? t("Deflecting") : ""),
  play_on: (on) => (on ? t("Play on for places") : ""),
  mercy: (count) => (count ? t("Out at {count} cards", { count }) : ""),
  teams: (on) => (on ? t("Teams of two") : ""),
  cards: () => t("Own deck"),
  blanks: ({ length }) => tn("{count} blank card", "{count} blank cards", length),
  shuffle_hands: (on) => (on ? t("Shuffle Hands card") : t("No Shuffle Hands")),
  specials_match: (on) => (on ? t("Specials must match") : t("Specials play on anything")),
  after_draw: {
    pass: t("Drawing ends your turn"),
    play: t("A drawn card may be played"),
    "must-play": t("A drawn card must be played"),
  },
  wild_draw: {
    free: t("No challenges"),
    challenge: t("Bluffs can be challenged"),
    strict: t("No bluffing"),
  },
  voluntary_draw: (on) => (on ? t("Draw by choice") : t("No drawing by choice")),
  uno_penalty(count, launcher) {
    if (!count) return t("No need to call Uno");
    return launcher
      ? tn("Missed Uno: {count} press", "Missed Uno: {count} presses", count)
      : tn("Missed Uno: {count} card", "Missed Uno: {count} cards", count);
  },
  last_card: {
    any: t("Go out on any card"),
    "no-swap": t("No going out on a swap"),
    number: t("Go out on a number"),
  },
  opening: {
    ignore: t("First card has no effect"),
    apply: t("First card takes effect"),
    number: t("Start on a number"),
  },
  hand_size: (count) => t("{count} cards each", { count }),
  scoring: { lowest: t("Lowest wins"), winner: t("Winner scores") },
};

/** What is met in the first minutes, where the opening card is not. */
const NOTICED = [
  "specials_match",
  "after_draw",
  "wild_draw",
  "voluntary_draw",
  "uno_penalty",
  "last_card",
];

/** @type {(edition: string, option: string, value: any) => string} */
function lineOf(edition, option, value) {
  const line = LINES[option];
  if (!line) return t(offer.options.find(({ name }) => name === option)?.summary ?? option);
  return typeof line === "function" ? line(value, deckOf(edition)?.launcher) : line[value];
}

/**
 * @param {{edition: string}} rules
 * @param {Record<string, any>} changes the options that differ from the rulebook's
 */
export const ruleBadges = ({ edition }, changes) =>
  [...new Set([...Object.keys(LINES), ...offer.options.map(({ name }) => name)])]
    .filter((option) => option in changes && option !== "target")
    .map((option) => ({ option, text: lineOf(edition, option, changes[option]) }))
    .filter(({ text }) => text);

/**
 * Where the rulebook, as far as no house rule has changed it, differs from the rules in the box.
 * @param {Rules} rules
 */
export function surprises(rules) {
  const usual = usualRules(rules);
  const box = usualRules({ edition: rules.edition, rulebook: "official" });
  const matching = deckOf(rules.edition)?.sides[0].colors.length;
  const drawsOn = rules.draw_until_playable && !usual.draw_until_playable;
  return NOTICED.filter((name) => name !== "specials_match" || matching)
    .filter((name) => name !== "after_draw" || (matching && !drawsOn))
    .filter((name) => usual[name] !== box[name] && (rules[name] ?? usual[name]) === usual[name])
    .map((name) => lineOf(rules.edition, name, usual[name]));
}
