// Rules in a few words each. An option has one line, from the value in force, so none contradict.

import { deckOf } from "../deck.js";
import { offer, usualRules } from "../net/offer.js";
import { t, tn } from "./i18n.js";

/** @import { Rules } from "../net/protocol.js" */

/** @type {Record<string, (value: any, launcher: boolean) => string | undefined>} */
const LINES = {
  stacking: (value) =>
    ({
      off: t("No stacking"),
      same: t("Stacking"),
      higher: t("Stack same or higher"),
      any: t("Stack anything"),
    })[String(value)],
  seven_zero: (on) => (on ? t("7-0") : t("No 7-0")),
  jump_in: (on) => (on ? t("Jump-in") : t("No jump-in")),
  draw_until_playable: (on) => (on ? t("Draw until you can play") : t("Draw one card only")),
  same_number: (on) => (on ? t("Several of a number") : undefined),
  deflect: (on) => (on ? t("Deflecting") : undefined),
  play_on: (on) => (on ? t("Play on for places") : undefined),
  mercy: (count) => (count ? t("Out at {count} cards", { count }) : undefined),
  teams: (on) => (on ? t("Teams of two") : undefined),
  cards: () => t("Own deck"),
  blanks: ({ length }) => tn("{count} blank card", "{count} blank cards", length),
  shuffle_hands: (on) => (on ? t("Shuffle Hands card") : t("No Shuffle Hands")),
  specials_match: (on) => (on ? t("Specials must match") : t("Specials play on anything")),
  after_draw: (value) =>
    ({
      pass: t("Drawing ends your turn"),
      play: t("A drawn card may be played"),
      "must-play": t("A drawn card must be played"),
    })[String(value)],
  wild_draw: (value) =>
    ({
      free: t("No challenges"),
      challenge: t("Bluffs can be challenged"),
      strict: t("No bluffing"),
    })[String(value)],
  voluntary_draw: (on) => (on ? t("Draw by choice") : t("No drawing by choice")),
  uno_penalty(count, launcher) {
    if (!count) return t("No need to call Uno");
    return launcher
      ? tn("Missed Uno: {count} press", "Missed Uno: {count} presses", count)
      : tn("Missed Uno: {count} card", "Missed Uno: {count} cards", count);
  },
  last_card: (value) =>
    ({
      any: t("Go out on any card"),
      "no-swap": t("No going out on a swap"),
      number: t("Go out on a number"),
    })[String(value)],
  opening: (value) =>
    ({
      ignore: t("First card has no effect"),
      apply: t("First card takes effect"),
      number: t("Start on a number"),
    })[String(value)],
  hand_size: (count) => t("{count} cards each", { count }),
  scoring: (value) => (value === "lowest" ? t("Lowest wins") : t("Winner scores")),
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

/**
 * @param {{edition: string}} rules
 * @param {Record<string, any>} changes the options that differ from the rulebook's
 * @returns {{option: string, text: string}[]}
 */
export function ruleBadges({ edition }, changes) {
  const launcher = deckOf(edition)?.launcher ?? false;
  const known = new Set([...Object.keys(LINES), ...offer.options.map(({ name }) => name)]);
  known.delete("target");
  return [...known]
    .filter((option) => option in changes)
    .map((option) => {
      const value = changes[option];
      const summary = offer.options.find(({ name }) => name === option)?.summary ?? option;
      return {
        option,
        text: option in LINES ? (LINES[option](value, launcher) ?? "") : t(summary),
      };
    })
    .filter(({ text }) => text);
}

/**
 * Where the rulebook, as far as no house rule has changed it, differs from the rules in the box.
 * @param {Rules} rules
 * @returns {string[]}
 */
export function surprises(rules) {
  const usual = usualRules(rules);
  const box = usualRules({ edition: rules.edition, rulebook: "official" });
  const deck = deckOf(rules.edition);
  const matching = Boolean(deck?.sides[0].colors.length);
  const drawsOn = rules.draw_until_playable && !usual.draw_until_playable;
  return NOTICED.filter((name) => name !== "specials_match" || matching)
    .filter((name) => name !== "after_draw" || (matching && !drawsOn))
    .filter((name) => usual[name] !== box[name] && (rules[name] ?? usual[name]) === usual[name])
    .map((name) => LINES[name](usual[name], deck?.launcher ?? false) ?? "");
}
