// What a play would do at this table now. The engine has worked it out, and this only words it.

import { tellEffect } from "../../deck.js";
import { t, tn } from "../../words/i18n.js";

/** @import { Draw, Offer } from "../../net/protocol.js" */
/** @import { Scene } from "../scene.js" */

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
  if (unit === "color") return t("{name} faces drawing until the color comes.", names);
  if (unit === "fired") return t("{name} presses the launcher until it fires.", names);
  if (unit === "presses") {
    return tn("{name} faces {count} press.", "{name} faces {count} presses.", count, names);
  }
  return mayAnswer
    ? tn("{name} faces {count} card.", "{name} faces {count} cards.", count, names)
    : tn("{name} draws {count} card.", "{name} draws {count} cards.", count, names);
}

/**
 * Empty for a play that does nothing more.
 * @param {Offer} offer
 * @param {Scene} scene
 */
export function tellPreview({ face, flex, preview }, scene) {
  if (!preview) return "";
  const { draws, may_answer, skipped, reverses, next, cards } = preview;
  const card = scene.card(face ?? "");
  const { effects } = (flex && card.flex) || card;
  const everyone = draws.length > 1 && effects.find(({ type }) => type === "others_draw");
  const again = next === scene.me && !may_answer && effects.length > 0;
  const missing = again || may_answer ? [] : skipped.filter((seat) => seat !== scene.me);
  return [
    reverses && next !== null && t("Play changes direction."),
    ...effects.filter(({ type }) => cards && AS_PRINTED.includes(type)).map(tellEffect),
    ...(everyone ? [tellEffect(everyone)] : draws.map((one) => tellDraw(one, scene, may_answer))),
    ...missing.map((seat) => t("{name} misses a turn.", { name: scene.name(seat) })),
    again && t("You play again."),
  ]
    .filter(Boolean)
    .join(" ");
}
