// A suggested move, in words.

import { deckInPlay, markName } from "../../deck.js";
import { t } from "../../words/i18n.js";
import { colorName, wayName } from "../../words/names.js";
import { tellPreview } from "./previews.js";

/** @import { Offer } from "../../net/protocol.js" */
/** @import { Scene } from "../scene.js" */
/** @typedef {{prompt: number, move: string, reason: string}} Hint */

/** @type {Record<string, string>} */
const REASONS = {
  go_out: t("It empties your hand, so you win."),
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
  hold_back: t("You could play, but those cards are worth keeping."),
  fewer_cards: t("It leaves you with fewer cards."),
  play_again: t("You get to play again."),
  hit_harder: t("It gives the others more to draw."),
  keep_draw_card: t("That saves a draw card for later."),
  keep_flex: t("That saves a card with two ways to play it."),
  keep_pair: t("That keeps one number in two colors, to change color with."),
  accept: t("There is no safe way out of it."),
  challenge: t("It may well be a bluff."),
  best_color: t("It suits your hand best."),
  uno: t("Otherwise you can be caught."),
  catch: t("They have one card, and did not call Uno."),
};

/**
 * @param {string} reason
 * @returns {string | undefined}
 */
export function tellReason(reason) {
  const mark = { mark: markName(deckInPlay()?.marks[0]?.name ?? "") };
  if (reason === "gain_mark") return t("It turns your {mark} on.", mark);
  return reason === "keep_mark"
    ? t("That leaves your {mark} on for later.", mark)
    : REASONS[reason];
}

/**
 * @param {Offer} offer
 * @param {Pick<Scene, "name" | "launcher">} scene
 */
export function advice({ action, face, color, target, flex }, scene) {
  const params = {
    card: face ? wayName(face, flex) : "",
    color: colorName(color ?? ""),
    name: scene.name(target ?? 0),
  };
  if (action === "play") {
    if (target !== null) return t("Play {card} and choose {name}.", params);
    return color ? t("Play {card} and choose {color}.", params) : t("Play {card}.", params);
  }
  if (action === "color") return t("Choose {color}.", params);
  if (action === "catch") return t("Catch {name}!", params);
  if (action === "draw") return scene.launcher ? t("Press the launcher.") : t("Draw a card.");
  if (action === "accept") return t("Accept the penalty.");
  if (action === "challenge") return t("Challenge it.");
  return action === "uno" ? t("Call Uno!") : t("Pass.");
}

/**
 * @param {Hint} hint
 * @param {Scene} scene
 */
export function tellHint({ move, reason }, scene) {
  const offer = scene.offer(move);
  if (!offer) return "";
  const warning = scene.backfires(offer) && tellPreview(offer, scene);
  return [advice(offer, scene), tellReason(reason), warning].filter(Boolean).join(" ");
}

/**
 * Selects the control that makes a move, or the next step of it.
 * @param {Partial<Offer> & {action: string}} offer
 */
export function controlOf({ action, face, color, target, flex }) {
  if (action === "play") {
    const values = [color, target, flex ? "flex" : "plain"].map((value) => `[value="${value}"]`);
    const choices = `.picker[open] :is(${values})`;
    return `${choices}, .hand:not(:has(~ .picker[open])) [data-face="${face}"][aria-disabled="false"]`;
  }
  if (action === "color") return `.picker [value="${color}"]`;
  if (action === "catch") return `.catch[data-seat="${target}"]`;
  return { uno: ".actions.uno", challenge: ".actions .challenge" }[action] ?? ".actions .answer";
}
