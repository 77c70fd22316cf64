// The words and picture of each achievement.

import { t } from "../words/i18n.js";
import { medalOf } from "./medal.js";

/**
 * A title, what to do, and a picture: a card's face, or an icon's name after a colon.
 * @type {Record<string, [string, string, string]>}
 */
const ACHIEVEMENTS = {
  first_round: [t("Dealt in"), t("Finish a round."), "red-1"],
  first_win: [t("First past the post"), t("Win a round."), ":trophy"],
  company: [t("Good company"), t("Finish a round with another person."), ":people"],
  uno_calls: [t("Loud and clear"), t("Call Uno ten times."), ":sound"],
  catch: [t("Hawk eye"), t("Catch someone who did not call Uno."), ":eye"],
  challenge: [
    t("Lie detector"),
    t("Challenge a bluff and be right, under the official rulebook."),
    ":hint",
  ],
  honest: [t("Nothing to hide"), t("Be challenged when you were not bluffing."), ":check"],
  grand_exit: [t("Grand exit"), t("Go out on a Draw Four, or something worse."), "wild-draw4"],
  comeback: [
    t("From the ashes"),
    t("Win after holding seven more cards than you were dealt."),
    "green-reverse",
  ],
  flips: [t("Pancake chef"), t("Play ten Flip cards."), "yellow-flip"],
  dark_side: [t("Night owl"), t("Win a round of Flip on the dark side."), "purple-flip"],
  launcher: [
    t("Lucky finger"),
    t("In Attack, press the launcher twenty times and get nothing."),
    "blue-hit2",
  ],
  discard_all: [t("Clean sweep"), t("Go out on Discard All."), "green-discardall"],
  swap: [t("Fair trade"), t("Swap your hand for one at least three cards smaller."), "wild-swap"],
  stack: [t("Pass it on"), t("Where penalties stack, add to three of them."), "red-draw2"],
  jump_in: [
    t("Quick hands"),
    t("With the jump-in house rule, play out of turn three times."),
    "blue-skip",
  ],
  deflect: [
    t("Not me!"),
    t("With the deflecting house rule, turn away three penalties."),
    "yellow-reverse",
  ],
  big_stack: [t("Avalanche"), t("Hand someone a stack of twenty cards or more."), "wild-draw10"],
  knockouts: [t("Merciless"), t("Knock three players out with your cards."), "wild-draw6"],
  last_in: [t("Last one standing"), t("Win a round by outlasting everyone else."), "wild-roulette"],
  own_card: [t("Homemade"), t("Play a card that somebody at the table designed."), ":edit"],
  team_win: [t("Better together"), t("Win a round in a team."), ":love"],
  streak: [t("Hat trick"), t("Win three rounds in a row."), "yellow-3"],
  all_editions: [t("Grand tour"), t("Win a round in four different editions."), "wild"],
  rated_win: [t("On the board"), t("Win a rated game, through Find a game."), ":language"],
  beat_expert: [t("Dragon slayer"), t("Win a round against an expert bot."), ":crown"],
  regular: [t("Part of the furniture"), t("Finish a hundred rounds."), ":home"],
};

/** @param {string} name */
export function achievement(name) {
  const [title, task, picture] = ACHIEVEMENTS[name] ?? [name, "", ":trophy"];
  return { title, task, medal: medalOf(picture) };
}
