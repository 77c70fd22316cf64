// A suggested move, in words.

import { t } from "../../words/i18n.js";
import { cardName, colorName } from "../../words/names.js";
import { readPlay } from "../scene.js";

/** @import { Scene } from "../scene.js" */
/** @typedef {{prompt: number, move: string, reason: string}} Hint */

/** @type {Record<string, string>} */
const REASONS = {
  go_out: t("It is your last card, so you win."),
  attack: t("It slows down a player who is close to winning."),
  keep_wilds: t("That saves your wild for when you are stuck."),
  keep_special: t("That saves your special cards for when they count."),
  use_special: t("It is a good moment for this card."),
  beat_clock: t("Time is running out, and then the fewest points win."),
  shed_points: t("The points left in your hand will count against you."),
  no_play: t("Nothing more can be played."),
  same_number: t("It has the same number, so it goes too."),
  deflect: t("The penalty goes to someone else."),
  likely_color: t("You have seen the fewest of this color, so it should come soonest."),
  follow_color: t("It keeps to a color that suits your hand."),
  only_play: t("It is the only card that you can play."),
  change_color: t("It changes to a color that suits your hand."),
  swap_hands: t("You get a smaller hand."),
  stack: t("The penalty grows, and passes to the next player."),
  jump_in: t("It is the same as the top card, so you can play it out of turn."),
  draw: t("Nothing in your hand can be played."),
  keep_card: t("The card you drew is better kept."),
  accept: t("There is no safe way out of it."),
  challenge: t("It may well be a bluff."),
  best_color: t("It suits your hand best."),
  uno: t("Otherwise you can be caught."),
  catch: t("They have one card, and did not call Uno."),
};

/**
 * @param {string} move
 * @param {Pick<Scene, "name" | "launcher">} scene
 */
export function advice(move, scene) {
  const [verb, what] = move.split(" ");
  if (verb === "play") {
    const { face, color, target } = readPlay(move);
    const params = {
      card: cardName(face),
      color: colorName(color ?? ""),
      name: scene.name(target ?? 0),
    };
    if (target !== null) return t("Play {card} and choose {name}.", params);
    return color ? t("Play {card} and choose {color}.", params) : t("Play {card}.", params);
  }
  if (verb === "color") return t("Choose {color}.", { color: colorName(what) });
  if (verb === "catch") return t("Catch {name}!", { name: scene.name(Number(what.slice(1))) });
  if (verb === "draw") {
    return scene.launcher ? t("Press the launcher.") : t("Draw a card.");
  }
  if (verb === "accept") return t("Accept the penalty.");
  if (verb === "challenge") return t("Challenge it.");
  return verb === "uno" ? t("Call Uno!") : t("Pass.");
}

/**
 * @param {Hint} hint
 * @param {Scene} scene
 */
export function tellHint({ move, reason }, scene) {
  const saving = reason === "draw" && scene.plays.length > 0;
  const why = saving ? t("You could play, but those cards are worth keeping.") : REASONS[reason];
  return `${advice(move, scene)} ${why ?? ""}`.trim();
}

/**
 * Selects the control that makes a move, or the next step of it.
 * @param {string} move
 */
export function controlOf(move) {
  const [verb, what] = move.split(" ");
  if (verb === "play") {
    const { face, color, target } = readPlay(move);
    const choices = `.picker[open] :is([value="${color}"], [value="${target}"])`;
    return `${choices}, .hand:not(:has(~ .picker[open])) [data-face="${face}"][aria-disabled="false"]`;
  }
  if (verb === "color") return `.picker [value="${what}"]`;
  if (verb === "catch") return `.catch[data-seat="${what.slice(1)}"]`;
  return { uno: ".actions.uno", challenge: ".actions .challenge" }[verb] ?? ".actions .answer";
}

/**
 * @param {string} reason a hint's code
 * @param {boolean} couldPlay
 */
export const reasonFor = (reason, couldPlay) =>
  reason === "draw" && couldPlay
    ? t("You could play, but those cards are worth keeping.")
    : (REASONS[reason] ?? "");
