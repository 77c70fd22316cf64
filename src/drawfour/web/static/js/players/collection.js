// What a profile has earned, and what it wears.

import { el, panel } from "../dom.js";
import { t } from "../i18n.js";
import { icon, newId } from "../sheet.js";
import {
  achievementName,
  achievementTask,
  itemName,
  itemPicture,
  itemSentence,
  medal,
} from "./words.js";

/** @import { Item, Profile, Unlock } from "../protocol.js" */

/** @param {Profile} profile */
export function achievements({ achievements, unlocks }) {
  const done = achievements.filter(({ progress, goal }) => progress >= goal);
  const cards = achievements.map(({ name, goal, progress }) => {
    const reward = unlocks.find(({ achievement }) => achievement === name);
    const count = t("{done} of {all}", { done: progress, all: goal });
    return el(
      "li",
      { class: progress >= goal ? "earned" : null },
      medal(name),
      el(
        "div",
        {},
        el("h3", {}, achievementName(name)),
        el("p", { class: "help" }, achievementTask(name)),
        progress >= goal
          ? el("p", { class: "count" }, icon("check"), t("Earned"))
          : el(
              "p",
              { class: "count" },
              el("progress", { max: goal, value: progress, "aria-hidden": true }),
              count,
            ),
      ),
      reward &&
        el(
          "span",
          {
            class: "reward",
            role: "img",
            "aria-label": itemSentence(reward),
            title: itemSentence(reward),
          },
          itemPicture(reward),
        ),
    );
  });
  return panel(
    t("{done} of {all} earned", { done: done.length, all: achievements.length }),
    el("ul", { class: "achievements" }, cards),
  );
}

/** @param {Unlock} unlock */
const condition = ({ level, achievement, rival }) => {
  if (rival) return t("Beat {name} on the ladder.", { name: rival });
  return achievement ? achievementTask(achievement) : t("Reach level {level}.", { level });
};

/**
 * @param {Profile} profile
 * @param {(changes: Partial<Profile>) => unknown} wear
 */
export function wardrobe(profile, wear) {
  /**
   * @param {Item["kind"]} kind
   * @param {string} title
   * @param {string} help
   */
  function rack(kind, title, help) {
    const name = newId();
    const all = profile.unlocks.filter((unlock) => unlock.kind === kind);
    const open = all
      .filter((unlock) => unlock.open)
      .map((unlock) =>
        el(
          "label",
          {},
          el("input", {
            type: "radio",
            name,
            checked: unlock.item === profile[kind],
            onchange: () => wear({ [kind]: unlock.item }),
          }),
          itemPicture(unlock),
          itemName(unlock),
        ),
      );
    const locked = all
      .filter((unlock) => !unlock.open)
      .map((unlock) =>
        el(
          "li",
          {},
          itemPicture(unlock),
          el(
            "span",
            {},
            el("b", {}, icon("lock"), itemName(unlock)),
            " ",
            el("small", {}, condition(unlock)),
          ),
        ),
      );
    return panel(
      title,
      el("p", { class: "help" }, help),
      el("div", { class: `segmented rack ${kind}`, role: "radiogroup", "aria-label": title }, open),
      locked.length > 0 &&
        el("ul", { class: "locked", "aria-label": t("Still to unlock") }, locked),
    );
  }

  return [
    rack("back", t("Card backs"), t("The others see them on the cards in your hand.")),
    rack(
      "theme",
      t("Tables"),
      t("Everyone sees the host’s table. If the host has chosen none, they may get yours."),
    ),
    rack(
      "look",
      t("Avatars"),
      t("Unlocks are only for show. No rule, edition or aid is ever locked."),
    ),
  ];
}
