// Why something was refused, in a player's words.

import { cardOf, markName } from "../deck.js";
import { t } from "./i18n.js";
import { cardName, colorName } from "./names.js";

/** @import { Refusal, RefusalCode } from "../net/protocol.js" */

const unknownAddress = () =>
  t(
    "The server does not know that it is reached at this address. Whoever runs it must start it with --public-url {address}",
    { address: location.origin },
  );

/** @type {Record<Exclude<RefusalCode, "bad_rules"> | "offline" | "other_version", (params: Record<string, any>) => string>} */
const SENTENCES = {
  malformed: () => t("That is not a move."),
  no_such_seat: () => t("There is no such seat."),
  round_over: () => t("The round is over."),
  round_not_over: () => t("Finish this round first."),
  match_over: () => t("The match is over."),
  not_your_turn: () => t("It is not your turn yet."),
  jump_in_mismatch: (p) => t("To jump in you need the very same card: {top}.", p),
  not_in_hand: (p) => t("{card} is not in your hand.", p),
  no_match: (p) =>
    p.onWild
      ? t("{card} does not match. The color is {color}.", p)
      : t("{card} matches neither the color ({color}) nor the top card ({top}).", p),
  bluff_barred: (p) =>
    t("You cannot play {card} while you hold a card of the current color ({color}).", p),
  other_wild: (p) => t("You cannot play {card} plain while you hold another wild.", p),
  no_flex_side: (p) => t("{card} has no flex side.", p),
  mark_off: ({ mark }) => t("Your {mark} is off.", { mark: markName(mark) }),
  flex_mismatch: (p) => t("That flex side fits only while the color is {color}.", p),
  plain_only: (p) => t("{card} can only be played plain now.", p),
  last_card_swap: () => t("You cannot go out on a card that moves hands."),
  last_card_number: () => t("Your last card must be a number."),
  only_drawn_card: () => t("After drawing, you can only play the card you drew."),
  already_drawn: () => t("You have already drawn. Play that card or pass."),
  must_play: () => t("You have a card to play, so you cannot draw."),
  must_play_drawn: () => t("The card you drew fits, so you must play it."),
  draw_first: () => t("Draw a card before you pass."),
  answer_penalty: () => t("First answer the card that was played on you."),
  cannot_stack: (p) => t("{card} cannot be stacked on {top}.", p),
  no_penalty: () => t("There is no penalty to take."),
  cannot_challenge: () => t("There is nothing to challenge."),
  name_color: () => t("A color must be named first."),
  no_color_due: () => t("There is no color to name now."),
  color_needed: () => t("Name a color for this card."),
  color_not_needed: () => t("This card takes no color."),
  wrong_color: () => t("That color is not on this side of the cards."),
  target_needed: () => t("Choose a player for this card."),
  target_not_needed: () => t("This card is not aimed at anyone."),
  target_self: () => t("Choose someone other than yourself."),
  same_number: () => t("Play another card of that number, or pass."),
  you_are_out: () => t("You are out of this round, and back in at the next deal."),
  target_out: () => t("That player is out of this round."),
  no_uno_due: () => t("There is no need to call Uno now."),
  not_exposed: () => t("Nothing to catch: that player is safe."),

  bad_request: () => t("The server did not understand that. Try reloading the page."),
  not_found: () => t("There is no page at this address."),
  too_large: () => t("That is too long to send."),
  bad_name: ({ limit }) => t("A name needs 1 to {limit} characters.", { limit }),
  bad_text: ({ limit }) => t("A text needs 1 to {limit} characters.", { limit }),
  stale: () => t("Too late: the game has moved on."),
  too_early: () => t("Not so fast! Give them a moment to call Uno."),
  paused: () => t("The game is paused."),
  not_started: () => t("The cards are not dealt yet."),
  round_in_progress: () => t("Finish this round first."),
  no_clock: () => t("This round has no clock."),
  set_table: () => t("That cannot be done in a daily deal or a puzzle."),
  no_such_day: () => t("There is no deal for that day. Is this device’s date right?"),
  no_win: () => t("There is no win from here. Undo, or start again."),
  no_hints: () => t("Hints are off at this table."),
  not_seated: () => t("You are watching, so you cannot do that."),
  host_only: () => t("Only the host can do that."),
  no_such_player: () => t("That player is no longer here."),
  not_your_player: () => t("That player is not on this device."),
  one_each: () => t("Among strangers, everyone needs a device of their own."),
  table_full: () => t("This table is full."),
  table_locked: () => t("The host has locked this table."),
  kept_out: () => t("Someone on this device was removed. Ask the host to let them back in."),
  table_used_up: () => t("This table has stored as much as one may. Make a new one."),
  own_cards_on_show: () =>
    t("The names of your own cards are on show. List the table from the lobby."),
  people_playing: () => t("The rest can be skipped once only bots are still in."),
  link_used: () => t("That link has been used, or is too old. Ask for a new one."),
  nobody_to_ask: () => t("Nobody is here who could let you take that seat."),
  need_players: () => t("A game needs at least two players. Invite a friend or add a bot."),
  slow_down: () => t("That was too much at once. Wait a moment and try again."),
  too_many_tables: () => t("Too many tables are open. Try again later."),
  not_saved: () => t("The server could not save that, so nothing changed. Its disk may be full."),
  foreign_origin: unknownAddress,
  unknown_host: unknownAddress,
  local_only: () => t("Only the computer that runs the game can do that."),
  no_network: () => t("This computer does not seem to be on a network."),

  no_chat: () => t("Among strangers there are only quick reactions."),
  rated_table: () => t("That cannot be done in a rated game."),
  no_profile: () => t("This device no longer has a profile. Try reloading the page."),
  signed_out: () =>
    t(
      "This device was signed out, or its profile was deleted. Try again to start afresh, or enter a recovery code in your profile.",
    ),
  still_playing: () => t("You are still in a rated game."),
  bad_recovery_code: () => t("No profile has that recovery code. Check each letter."),
  not_an_export: () => t("That is not a file from “Download my data”."),
  damaged_export: () => t("That file is damaged or incomplete. Download or copy it again."),
  newer_export: () => t("That file is from a newer version of the game. Update this one first."),
  too_many_rounds: ({ limit }) => t("That file has more than {limit} rounds.", { limit }),
  still_locked: () => t("That is not unlocked yet."),
  not_waiting: () => t("This search has ended, perhaps because you began another."),
  no_such_round: () => t("There is no such replay, or its players have not shared it."),
  coach_busy: () => t("The coach is busy with other rounds. Try again in a minute."),
  too_slow: () => t("This takes too long to work out."),
  no_review: () => t("The coach cannot review this round."),

  no_such_table: () => t("There is no table with that code. It may have expired."),
  table_damaged: () => t("This table's saved game cannot be read."),
  bad_token: () => t("This table no longer has a seat for you."),
  removed: () => t("The host has removed you from this table."),
  left: () => t("You have left this table."),
  replaced: () => t("You are playing at this table in another tab."),
  too_many_watchers: () => t("This table has too many watchers. Try again later."),

  // The page's own codes.
  other_version: () =>
    t(
      "The host has another version of the game. Ask them to close its other tabs, and to open its home page twice. Then try again.",
    ),
  offline: () => t("The server cannot be reached. Check your connection and try again."),
};

/**
 * Refused rules come worded by net/api.js. A code from a later release keeps the server's English.
 * @param {Refusal} error
 */
export function refusal({ code, message, params }) {
  const { face, top, color } = params ?? {};
  const card = face && cardName(face);
  const under = top && { top: cardName(top), onWild: cardOf(top).wild };
  const named = { ...params, ...under, card, color: colorName(color) };
  const sentence = SENTENCES[/** @type {keyof typeof SENTENCES} */ (code)];
  return sentence?.(named) ?? message ?? t("That did not work.");
}
