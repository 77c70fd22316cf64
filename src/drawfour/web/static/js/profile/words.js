// The names and pictures of unlocks.

import "../art/avatar.js";
import "../art/card.js";
import { h } from "../ui/view.js";
import { language, t } from "../words/i18n.js";

/** @import { Item, Profile } from "../net/protocol.js" */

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
