// On the score screen: what the round brought, and the way to its replay.

import { request } from "../api.js";
import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { button, complain, icon, toast } from "../sheet.js";
import { draw } from "../view.js";
import {
  achievementName,
  achievementTask,
  itemPicture,
  itemSentence,
  levelLine,
  medal,
  signed,
} from "./words.js";

/** @import { Item, Played } from "../protocol.js" */

/** @type {(name: string, tree: import("../view.js").Tree) => HTMLElement} */
function built(name, tree) {
  const span = el("span", { class: name });
  draw(span, tree);
  return span;
}

/** @param {Item} item */
function unlocked(item) {
  const wear = async () => {
    await request("/api/profile", { [item.kind]: item.item });
    for (const alike of document.querySelectorAll(`.just-earned [data-kind="${item.kind}"]`)) {
      alike.setAttribute("aria-pressed", String(alike === use));
    }
    toast(t("Done. You can change it again in your profile."));
  };
  const use = button(t("Use it"), () => wear().catch(complain));
  use.dataset.kind = item.kind;
  use.setAttribute("aria-label", `${t("Use it")}: ${itemSentence(item)}`);
  return el("li", {}, built("reward", itemPicture(item)), el("b", {}, itemSentence(item)), use);
}

/** @param {string} name */
const earned = (name) =>
  el(
    "li",
    { class: "earned" },
    built("earned", medal(name)),
    el("span", {}, el("b", {}, achievementName(name)), " ", el("small", {}, achievementTask(name))),
  );

/**
 * @param {HTMLElement} element
 * @param {string} code the table's
 * @param {number} player
 */
export async function showRewards(element, code, player) {
  /** @type {{rounds: Played[]}} */
  const { rounds } = await request("/api/profile/rounds");
  const played = rounds.find((round) => round.table === code && round.player === player);
  if (!played) return;
  const { id, xp, new_level, rating, rating_change, achievements, unlocks } = played;
  /**
   * A new tab, so that the seat stays taken for the next deal.
   * @param {string} href
   * @param {string} picture
   * @param {string} label
   */
  const link = (href, picture, label) =>
    el(
      "a",
      { class: "button", href, target: rating === null ? "_blank" : null },
      icon(picture),
      label,
    );
  const news = [...achievements.map(earned), ...unlocks.map(unlocked)];
  fill(
    element,
    el(
      "div",
      { class: "rewards-head" },
      el(
        "p",
        { class: "chips" },
        xp > 0 && el("span", { class: "chip" }, t("{xp} XP", { xp: signed(xp) })),
        new_level !== null &&
          el("span", { class: "chip", "data-color": "green" }, icon("up"), levelLine(new_level)),
        rating !== null &&
          el(
            "span",
            { class: "chip" },
            t("Rating {change}", { change: `${rating} (${signed(rating_change ?? 0)})` }),
          ),
      ),
      el(
        "p",
        { class: "links" },
        link(`/r/${id}`, "play", t("Replay")),
        link(`/r/${id}#review`, "hint", t("Review")),
      ),
    ),
    news.length > 0 && el("ul", { class: "just-earned", "aria-label": t("Just earned") }, news),
  );
}
