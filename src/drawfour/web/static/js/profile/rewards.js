// On the score screen: one bar to the next unlock, what the round brought, and the way to its replay.

import { request } from "../net/api.js";
import { button } from "../ui/controls.js";
import { complain, toast } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { labelled, t } from "../words/i18n.js";
import { achievement } from "./achievements.js";
import { itemName, itemSentence, levelLine, nextUnlock, prize, signed } from "./words.js";

/** @import { Item, Rewards } from "../net/protocol.js" */

/**
 * The bar to what the next levels bring. On the score screen it runs on by the XP just `gained`.
 * @param {Pick<Rewards, "unlocks" | "xp" | "level_xp">} profile
 * @param {string} title
 */
export function toUnlock(profile, title, gained = 0) {
  const next = nextUnlock(profile);
  const before = nextUnlock({ ...profile, xp: profile.xp - gained });
  const from = before.unlock === next.unlock ? before.share : 0;
  const toGo = next.unlock
    ? t("{xp} XP to {name}", { xp: next.xp, name: itemName(next.unlock) })
    : t("{xp} XP to the next level", { xp: next.xp });
  return h(
    "div.rewards.to-unlock",
    {},
    h("p", {}, h("b", {}, title), " ", h("span", {}, toGo)),
    h("div.bar", {}, h("i", { style: { "--from": from, "--to": next.share } })),
    next.unlock && prize(next.unlock, { "aria-hidden": true }),
  );
}

/** @param {Rewards} rewards */
function progress(rewards) {
  const { xp, new_level, rating, rating_change } = rewards.played;
  const change = `${rating} (${signed(rating_change ?? 0)})`;
  const title = new_level === null ? t("{xp} XP", { xp: signed(xp) }) : levelLine(new_level);
  const rated = rating === null ? "" : ` · ${t("Rating {change}", { change })}`;
  return toUnlock(rewards, title + rated, xp);
}

/**
 * @param {Rewards} rewards
 * @param {(item: Item) => void} wear
 */
function news({ played: { achievements, unlocks }, worn }, wear) {
  const earned = achievements
    .map(achievement)
    .map(({ title, task, medal }) => h("li.earned", {}, medal, h("b", { title: task }, title)));
  const unlocked = (/** @type {Item} */ item) =>
    h(
      "li",
      {},
      prize(item),
      h("b", {}, itemSentence(item)),
      worn &&
        button(t("Use it"), () => wear(item), {
          class: "quiet",
          "aria-label": labelled(t("Use it"), itemSentence(item)),
          "aria-pressed": worn[item.kind] === item.item,
        }),
    );
  const lines = [...unlocks.map(unlocked), ...earned];
  return (
    lines.length > 0 &&
    h("ul.rewards.just-earned", { "aria-label": t("Just earned"), tabindex: 0 }, lines)
  );
}

/**
 * @param {Record<string, HTMLElement>} places
 * @param {string} code the table's
 * @param {number} player
 */
export async function showRewards(places, code, player) {
  /** A guest at somebody's phone is only told under which id the round is `kept`. @type {Rewards & {kept?: string}} */
  const rewards = await request(`/api/tables/${code}/rewards`);
  const { played, kept } = rewards;
  if (!kept && played.player !== player) return;
  // A new tab, so that the seat stays taken for the next deal.
  const target = kept || played.rating === null ? "_blank" : null;
  const href = `/r/${kept ?? played.id}`;
  const replay = h("a.button.quiet", { href, target }, t("Replay"));
  draw(places.links, replay, h("a.button.quiet", { href: `${href}#review`, target }, t("Review")));
  if (kept)
    return draw(places.progress, h("p.help", {}, t("This round is kept for your profile.")));
  const wear = (/** @type {Item} */ { kind, item }) =>
    request("/api/profile", { [kind]: item }).then(() => {
      rewards.worn = { ...rewards.worn, [kind]: item };
      draw(places.news, news(rewards, wear));
      toast(t("Done. You can change it again in your profile."));
    }, complain);
  draw(places.progress, progress(rewards));
  draw(places.news, news(rewards, wear));
  // The scores are whole without it.
  (await import("../rivals/moment.js")).showMoment(places, played).catch(() => {});
}
