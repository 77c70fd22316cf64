// What is wrong with a rules file or a card of one's own, in a player's words.

import { t } from "./i18n.js";
import { editionName } from "./names.js";
import { optionName } from "./option-words.js";

/** @typedef {Record<string, (params: Record<string, any>) => string>} Sentences */

/** @type {Sentences} */
const FILE_FAULTS = {
  too_large: (p) => t("A rules file can be at most {limit} KB.", p),
  empty: () => t("The file is empty."),
  not_text: () => t("This is not a text file. Save it as UTF-8."),
  not_a_setting: (p) => t("“{text}” is not a setting, such as jump_in = true.", p),
  repeated: (p) => t("“{text}” is already set on line {first}.", p),
  open_list: () => t("A list needs both its [ and its ]."),
  too_deep: () => t("The only sections are [cards.NAME], and a list cannot hold a list."),
  not_a_card: () => t("Write a card as [cards.NAME], with its settings below."),
  bad_words: (p) => t("The blanks take up to three texts of up to {limit} characters.", p),
};

/** @type {Sentences} */
const CARD_VALUES = {
  copies: (p) => t("The card “{card}” can have 0 to {most} copies.", p),
  points: (p) => t("The card “{card}” can be worth 0 to {most} points.", p),
  words: (p) => t("The card “{card}” has room for {most} characters.", p),
  name: (p) => t("The name of the card “{card}” can have up to {most} characters.", p),
  dare: (p) => t("For the card “{card}”, dare must be next, self or others.", p),
  effect: (p) => t("The card “{card}” has an effect that does not exist.", p),
  reverse: (p) => t("For the card “{card}”, reverse must be true or false.", p),
};

/** @type {Sentences} */
const REASONS = {
  bad_file: (p) => FILE_FAULTS[p.fault]?.(p),
  unknown_option: (p) => t("There is no option called “{option}”.", { option: p.optionKey }),
  bad_value: (p) => t("That value is not allowed for “{option}”.", p),
  not_in_edition: (p) => t("“{option}” cannot be set that way in {edition}.", p),
  not_together: (p) => t("“{option}” cannot be combined with “{other}”.", p),
  teams_lowest: () =>
    t("Teams cannot be combined with “Lowest wins”, where everyone scores their own hand."),
  blank_repeated: () =>
    t("Two blank cards cannot have the same effect: rounds could go on for ever."),
  team_count: () => t("Teams need 4, 6, 8 or 10 players."),
  player_count: () => t("A table holds 2 to 10 players."),
  deck_too_small: (p) =>
    t("The deck is too small: {players} players can have at most {most} cards each.", p),
  mercy_too_low: (p) =>
    t("With hands of this size, the mercy rule needs {least} cards or more.", p),
  card_name: (p) =>
    t(
      "“{card}” cannot head a card. Use up to 16 letters from a to z and digits, with a letter first, and put what it is called below, as name = …",
      p,
    ),
  card_taken: (p) => t("“{card}” is the name of a printed card. Give yours another.", p),
  card_not_table: FILE_FAULTS.not_a_card,
  card_key: (p) => t("The card “{card}” has no setting called {key}.", p),
  card_value: (p) => CARD_VALUES[p.key]?.(p),
  card_incomplete: (p) => t("The card “{card}” is your own, so it needs “{key}”.", p),
  card_printed: (p) => t("“{card}” is a printed card: only its copies and points can change.", p),
  card_not_wild: (p) => t("In this edition “{card}” must be a wild.", p),
  card_wild_discard: (p) => t("“{card}” is a wild, so it has no color to discard.", p),
  too_many_cards: (p) => t("A deck can have up to {most} cards of your own.", p),
  deck_size: (p) => t("That makes a deck of {size} cards. It needs {low} to {high}.", p),
  few_numbers: (p) =>
    t("Only {count} of {size} cards would be ordinary ones. At least a third must be.", p),
};

/** @param {Record<string, any>} params of a `bad_rules` refusal */
export function ruleError(params) {
  const { reason, line, option, other, edition } = params;
  const names = { option: optionName(option), other: optionName(other), optionKey: option };
  const named = { ...params, ...names, edition: edition && editionName(edition) };
  const cause = REASONS[reason]?.(named) ?? t("These rules cannot be played.");
  return line ? t("Line {line}: {cause}", { line, cause }) : cause;
}
