// What a play would do at this table now. The engine has worked it out, and this only words it.

import { markName, tellEffect, wayOf } from "../../deck.js";
import { t, tn } from "../../words/i18n.js";
import { colorName } from "../../words/names.js";
import { sentences, tellFacing } from "../narrate.js";

/** @import { Draw, Offer } from "../../net/protocol.js" */
/** @import { Scene } from "../scene.js" */
/** @typedef {(offer: Offer, scene: Scene) => string} Telling */

/** Effects that a preview has no more to say of than the card does. */
const AS_PRINTED = ["swap", "pass_hands", "shuffle_hands", "discard_all", "flip", "roulette"];

/**
 * @param {Draw} draw
 * @param {Scene} scene
 * @param {boolean} mayAnswer
 */
function tellDraw({ seat, count, unit }, scene, mayAnswer) {
  const names = { name: scene.name(seat) };
  if (seat === scene.me) {
    return tn("It hits you: {count} card.", "It hits you: {count} cards.", count);
  }
  if (unit === "fired") return t("{name} presses the launcher until it fires.", names);
  if (mayAnswer || unit !== "cards") return tellFacing({ count, unit }, names);
  return tn("{name} draws {count} card.", "{name} draws {count} cards.", count, names);
}

/** Empty for a play that does nothing more. @type {Telling} */
export function tellPreview({ face, flex, preview }, scene) {
  if (!preview) return "";
  const { draws, may_answer, skipped, reverses, next, cards, marks } = preview;
  const card = scene.card(face ?? "");
  const { effects } = wayOf(card, flex);
  const everyone = draws.length > 1 && effects.find(({ type }) => type === "others_draw");
  const again = next === scene.me && !may_answer && effects.length > 0;
  const missing = again || may_answer ? [] : skipped.filter((seat) => seat !== scene.me);
  return sentences(
    reverses && next !== null && t("Play changes direction."),
    ...effects.filter(({ type }) => cards && AS_PRINTED.includes(type)).map(tellEffect),
    ...(everyone ? [tellEffect(everyone)] : draws.map((one) => tellDraw(one, scene, may_answer))),
    ...missing.map((seat) => t("{name} misses a turn.", { name: scene.name(seat) })),
    again && t("You play again."),
    flex && card.flex?.costs && t("It uses your {mark}.", { mark: markName(card.flex.costs) }),
    ...(next === null ? [] : Object.entries(marks)).map(([name, on]) => {
      const mark = { mark: markName(name) };
      const was = (/** @type {number} */ seat) =>
        scene.marks(seat).find((m) => m.name === name)?.on;
      if (card.turns_all === name) return t("Everyone’s {mark} turns over.", mark);
      if (on.some((now, seat) => now && seat !== scene.me && !was(seat)))
        return t("Nobody has {mark} left, so it comes on for everyone.", mark);
      if (card.turns !== name) return "";
      return on[scene.me ?? 0]
        ? t("Your {mark} comes on.", mark)
        : t("Your {mark} goes off.", mark);
    }),
  );
}

/** What the way of this offer would do, before its color or its seat is chosen. @type {Telling} */
export function tellWay(offer, scene) {
  const card = scene.card(offer.face ?? "");
  const { effects } = wayOf(card, offer.flex);
  const aimed = effects.filter(({ type }) => type === "target_draws");
  const preview = aimed.length && offer.preview ? { ...offer.preview, draws: [] } : offer.preview;
  const becomes = card.color && card.color !== scene.view.color && offer.preview?.next !== null;
  return sentences(
    becomes && t("The color becomes {color}.", { color: colorName(card.color ?? "") }),
    offer.color && t("You name the color."),
    ...aimed.map(tellEffect),
    tellPreview({ ...offer, preview }, scene),
  );
}
