// What the table asks of the player now, and what it answers when asked.

import { labelled, listOf, t, tn } from "../words/i18n.js";
import { cardInFull, cardName, colorName, markState, wayName } from "../words/names.js";
import {
  cardCount,
  colorSentence,
  directionName,
  penaltyMark,
  pointCount,
  sentences,
  winSentence,
} from "./narrate.js";
import { byFace } from "./scene.js";

/** @import { Scene } from "./scene.js" */

/** @param {Scene} scene */
export function prompt(scene) {
  const { view, plays } = scene;
  if (view.turn === null) return winSentence(scene, view.round_winner ?? 0, false);
  if (!scene.myTurn) {
    if (plays.length) return t("You can jump in!");
    if (view.turn === scene.you) return t("Your turn");
    const name = scene.name(view.turn);
    if (view.penalty) return t("{name} faces {mark}", { name, mark: penaltyMark(view.penalty) });
    if (scene.opensOnWild) return t("A wild opens: {name} picks a color", { name });
    if (view.decision === "roulette") return t("{name} must pick a color", { name });
    return t("{name}’s turn", { name });
  }
  if (view.decision === "color") return t("Choose a color");
  if (view.decision === "roulette") return t("Draw until which color?");
  if (view.decision === "more") {
    const number = scene.card(view.top).value ?? "";
    return plays.length ? t("Another {number}, or pass", { number }) : t("No more to play");
  }
  if (view.decision === "drawn") {
    if (!plays.length) return t("That card does not play");
    return scene.allows("pass") ? t("Play it, or pass") : t("Play the card you drew");
  }
  if (view.penalty) {
    const challenge = scene.allows("challenge");
    const stacks = plays.some(({ face }) =>
      scene.card(face ?? "").effects.some(({ type }) => type === "penalty"),
    );
    if (scene.fatal && plays.length) return t("Pass it on, or you are out!");
    if (scene.fatal && !challenge) return t("This knocks you out");
    if (plays.length && !stacks) return t("Deflect it, or accept");
    if (plays.length) return challenge ? t("Stack, accept or challenge") : t("Stack, or accept");
    return challenge ? t("Accept, or challenge?") : t("You must accept");
  }
  if (plays.length) return t("Your turn");
  return scene.launcher ? t("Your turn: press") : t("Your turn: draw");
}

/** @param {Scene} scene */
function playableSentence({ plays }) {
  const sorted = [...plays].sort((a, b) => byFace(a.face ?? "", b.face ?? ""));
  const ways = [...new Set(sorted.map(({ face, flex }) => wayName(face ?? "", flex)))];
  return ways.length ? t("You can play {cards}.", { cards: listOf(ways) }) : "";
}

/** @param {Scene} scene */
function penaltySentence({ view: { penalty, color }, myTurn }) {
  if (!penalty || !myTurn) return "";
  const { count, unit } = penalty;
  if (unit === "color") {
    return t("You face drawing until you get {color}.", { color: colorName(color ?? "") });
  }
  return unit === "presses"
    ? tn("You face {count} press.", "You face {count} presses.", count)
    : tn("You face {count} card.", "You face {count} cards.", count);
}

/** @param {Scene} scene */
export function dangerSentence(scene) {
  if (scene.me === null || !scene.inDanger(scene.me)) return "";
  const count = scene.rules.mercy - scene.view.hand.length;
  return tn("{count} more card, and you are out.", "{count} more cards, and you are out.", count);
}

/** For the last seconds of a timed round. @param {Scene} scene */
export function pointsSentence(scene) {
  const { hand } = scene.view;
  if (!hand.length) return t("The fewest points win.");
  const points = hand.reduce((sum, face) => sum + scene.card(face).points, 0);
  return t("You hold {points}. Fewest wins.", { points: pointCount(points) });
}

/** @param {string} text */
const fullStop = (text) => (/[.!?]$/.test(text) ? text : `${text}.`);

/**
 * The prompt for someone who cannot see the highlighted cards.
 * @param {Scene} scene
 */
export const spokenPrompt = (scene) =>
  sentences(
    dangerSentence(scene),
    penaltySentence(scene),
    fullStop(prompt(scene)),
    playableSentence(scene),
  );

/** @param {Scene} scene */
export function tellTop(scene) {
  const { top, color, direction, pile_back } = scene.view;
  return sentences(
    t("Top card: {card}.", { card: cardName(top) }),
    colorSentence(color),
    directionName(direction),
    pile_back && t("The draw pile shows {card}.", { card: cardName(pile_back) }),
    fullStop(prompt(scene)),
  );
}

/**
 * @param {Scene} scene
 * @param {(seat: number) => string} fact
 */
const roll = (scene, fact) =>
  sentences(
    ...scene.seats.map(
      (seat) => `${labelled(seat === scene.you ? t("You") : scene.name(seat), fact(seat))}.`,
    ),
  );

/** @param {Scene} scene */
export const tellCounts = (scene) =>
  roll(scene, (seat) =>
    [cardCount(scene.view.counts[seat]), ...scene.marks(seat).map(markState)].join(", "),
  );

/** @param {Scene} scene */
export const tellScores = (scene) => roll(scene, (seat) => pointCount(scene.view.scores[seat]));

/** @param {Scene} scene */
export function tellHand(scene) {
  const cards = listOf([...scene.view.hand].sort(byFace).map(cardInFull));
  if (!cards) return t("You hold no cards.");
  return sentences(t("You hold {cards}.", { cards }), playableSentence(scene));
}
