// The names and pictures of achievements and unlocks.

import "../art/avatar.js";
import "../art/card.js";
import { h } from "../ui/view.js";
import { language, t } from "../words/i18n.js";
import { medalOf } from "./medal.js";

/** @import { Item, Profile } from "../net/protocol.js" */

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

/** @type {Record<Item["kind"], Record<string, string>>} */
const ITEMS = {
  look: {
    0: t("Fox"),
    1: t("Frog"),
    2: t("Panda"),
    3: t("Owl"),
    4: t("Rabbit"),
    5: t("Lion"),
    6: t("Pig"),
    7: t("Penguin"),
    8: t("Bear"),
    9: t("Cat"),
    10: t("Chick"),
    11: t("Koala"),
    12: t("Dog"),
    13: t("Tiger"),
    14: t("Hawk"),
    15: t("Raccoon"),
    16: t("Bat"),
    17: t("Phoenix"),
    18: t("Unicorn"),
    19: t("Dragon"),
    20: "Pip",
    21: "Waffles",
    22: "Bongo",
    23: "Otto",
    24: "Sprocket",
    25: "Luna",
    26: "Billy",
    27: "Slick",
    28: "Gnash",
    29: "Duchess",
  },
  back: {
    classic: t("Original"),
    sunrise: t("Sunrise"),
    waves: t("Waves"),
    melon: t("Melon"),
    honey: t("Honey"),
    rocket: t("Rocket"),
    peaks: t("Peaks"),
    harlequin: t("Harlequin"),
    royal: t("Royal"),
  },
  theme: {
    classic: t("Original"),
    meadow: t("Meadow"),
    seaside: t("Seaside"),
    picnic: t("Picnic"),
    candy: t("Candy"),
    cabin: t("Cabin"),
    frost: t("Frost"),
  },
};

/** @param {string} name */
export const achievementName = (name) => ACHIEVEMENTS[name]?.[0] ?? name;

/** @param {string} name */
export const achievementTask = (name) => ACHIEVEMENTS[name]?.[1] ?? "";

/** @param {string} name */
export const medal = (name) => medalOf(ACHIEVEMENTS[name]?.[2] ?? ":trophy");

/** @param {Item} item */
export const itemName = ({ kind, item }) => ITEMS[kind]?.[item] ?? String(item);

/** @param {Item} item */
export function itemPicture({ kind, item }) {
  if (kind === "look") return h("player-avatar", { look: item });
  if (kind === "back") return h("card-face", { back: item });
  return h("span.swatch", { "data-theme": item });
}

/** In a medal's room. @param {Item} item @param {import("../ui/view.js").Props} [props] */
export const prize = (item, props = {}) => h("span.medal.prize", props, itemPicture(item));

/** @param {Item} item */
export function itemSentence(item) {
  const name = itemName(item);
  if (item.kind === "look") return t("New avatar: {name}", { name });
  return item.kind === "back"
    ? t("New card back: {name}", { name })
    : t("New table: {name}", { name });
}

/**
 * The next thing that a level will bring, or else the next level: the XP still to go, and the share
 * of the way so far.
 * @param {Pick<Profile, "unlocks" | "xp" | "level_xp">} profile
 */
export function nextUnlock({ unlocks, xp, level_xp }) {
  const byLevel = unlocks.filter(({ level }) => level > 1).sort((a, b) => a.xp - b.xp);
  const unlock = byLevel.find((each) => each.xp > xp);
  const last = byLevel.filter((each) => each.xp <= xp).at(-1);
  const [from, to] = unlock ? [last?.xp ?? 0, unlock.xp] : level_xp;
  return { unlock, xp: to - xp, share: Math.max(xp - from, 0) / (to - from) };
}

/** @param {number} level */
export const levelLine = (level) => t("Level {level}", { level });

/** @param {number} change */
export const signed = (change) => change.toLocaleString(language, { signDisplay: "exceptZero" });

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** @param {number} seconds since 1970 */
export const moment = (seconds) =>
  new Date(seconds * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
