// Names for the options of the rules. Their one-line summaries come from the server.

import { t, tc } from "./i18n.js";
import { editionName } from "./names.js";

/** @type {Record<string, string>} */
const NAMES = {
  edition: t("Edition"),
  rulebook: t("Rulebook"),
  specials_match: t("Specials must match"),
  after_draw: t("After drawing"),
  voluntary_draw: t("Draw by choice"),
  wild_draw: t("Wild draw cards"),
  uno_penalty: t("Missed Uno penalty"),
  opening: t("Opening card"),
  last_card: t("Last card"),
  hand_size: t("Hand size"),
  target: t("Target score"),
  scoring: t("Scoring"),
  shuffle_hands: t("Shuffle Hands card"),
  blanks: t("Blank cards"),
  stacking: t("Stacking"),
  draw_until_playable: t("Draw until you can play"),
  seven_zero: t("7-0"),
  jump_in: t("Jump-in"),
  teams: t("Teams"),
  same_number: t("Several of a number"),
  deflect: t("Deflecting"),
  play_on: t("Play on for places"),
  mercy: t("Mercy rule"),
  cards: t("The deck"),
};

/** @type {Record<string, Record<string, string>>} */
const VALUES = {
  after_draw: { pass: t("Turn ends"), play: t("May play it"), "must-play": t("Must play it") },
  wild_draw: { free: t("Any time"), challenge: t("Can be challenged"), strict: t("No bluffing") },
  opening: { ignore: t("No effect"), apply: t("Takes effect"), number: t("Always a number") },
  last_card: { any: t("Any card"), "no-swap": t("No hand swaps"), number: t("Numbers only") },
  scoring: { winner: t("Winner scores"), lowest: t("Lowest wins") },
  stacking: {
    off: t("Off"),
    same: t("Same card"),
    higher: t("Same or higher"),
    any: t("Any draw card"),
  },
  blanks: {
    plain: t("Plain wild"),
    swap: t("Swap Hands"),
    "pass-hands": t("Pass All Hands"),
    "skip-all": t("Skip Everyone"),
    "all-draw-2": t("Everyone Draws Two"),
    "target-draw-4": t("Targeted Draw Four"),
  },
};

/** @type {Record<string, string>} */
const PRESETS = {
  party: tc("house rules", "Party"),
  kids: tc("house rules", "Kids"),
  cutthroat: tc("house rules", "Cutthroat"),
  partners: tc("house rules", "Partners"),
};

/** @param {string} name */
export const optionName = (name) => NAMES[name] ?? name;

/** @param {string} name */
export const presetName = (name) => PRESETS[name] ?? name;

/** Where the engine's summary must cover every value, a player needs only the one in force. */
/** @type {Record<string, (value: any) => string | undefined>} */
const SUMMARIES = {
  stacking: (value) =>
    ({
      off: t("Answer a draw card with another, and pass the lot on."),
      same: t("Answer a draw card with the same card, and pass the lot on."),
      higher: t("Answer a draw card with one at least as high, and pass the lot on."),
      any: t("Answer a draw card with any other, and pass the lot on."),
    })[String(value)],
  mercy: () => t("Hold too many cards, and you are knocked out of the round."),
};

/**
 * The catalogs hold the engine's summaries too.
 * @param {import("../net/offer.js").Option} option
 * @param {unknown} [value]
 */
export const optionSummary = ({ name, summary }, value) => SUMMARIES[name]?.(value) ?? t(summary);

/**
 * @param {string} name
 * @param {string | number | boolean | string[]} value
 * @returns {string}
 */
export function valueName(name, value) {
  if (Array.isArray(value))
    return value.map((item) => valueName(name, item)).join(", ") || t("Off");
  if (typeof value === "boolean") return value ? t("On") : t("Off");
  return VALUES[name]?.[value] ?? String(value);
}

/**
 * Why rules were refused, or null if the reason is not one of the engine's.
 * @param {Record<string, any>} params
 */
export function conflict({ option, reason, edition, players, most }) {
  const name = optionName(option);
  switch (reason) {
    case "not_in_edition":
      return t("“{option}” cannot be set that way in {edition}.", {
        option: name,
        edition: editionName(edition),
      });
    case "teams_lowest":
      return t(
        "Teams cannot be combined with “Lowest wins”, where everyone scores their own hand.",
      );
    case "blank_repeated":
      return t("Two blank cards cannot have the same effect: rounds could go on for ever.");
    case "team_count":
      return t("Teams need 4, 6, 8 or 10 players.");
    case "player_count":
      return t("A table holds 2 to 10 players.");
    case "deck_too_small":
      return t("The deck is too small: {players} players can have at most {most} cards each.", {
        players,
        most,
      });
    case "unknown_option":
      return t("There is no option called “{option}”.", { option });
    case "bad_value":
      return t("That value is not allowed for “{option}”.", { option: name });
    default:
      return null;
  }
}
