// The guided first game. It has no script: it explains the position, whatever was played.

import { deckInPlay, explain, markName, wayOf } from "../../deck.js";
import { h } from "../../ui/view.js";
import { t } from "../../words/i18n.js";
import { cardName, colorName, wayName } from "../../words/names.js";
import { sentences, tellEvent } from "../narrate.js";
import { tellHint } from "./hints.js";
import { tellPreview, tellWay } from "./previews.js";

/** @import { Hint } from "./hints.js" */
/** @import { Scene } from "../scene.js" */

/** What is new in this deck. @param {Scene} scene */
function welcome({ launcher, colors, rules }) {
  if (rules.mercy)
    return t("Whoever holds {count} cards is out. Show no mercy!", { count: rules.mercy });
  if (launcher)
    return t("There is no drawing here: you press the launcher, and it may or may not fire.");
  const [mark] = deckInPlay()?.marks.map(({ name }) => markName(name)) ?? [];
  if (mark) {
    return t(
      "A card with a bright coin has a flex side too. That uses your {mark}: the bolt by your face.",
      { mark },
    );
  }
  if (deckInPlay()?.sides[1]) {
    return t("Every card has a light and a dark side. You see the backs of the other hand.");
  }
  return colors.length
    ? t("Be the first to play all your cards.")
    : t("Every card is wild, so every card plays. What counts is when you use a special.");
}

/** Why the suggested card can be played, or what it does. @type {import("./previews.js").Telling} */
function teachCard(offer, scene) {
  const [{ view, rules }, face] = [scene, offer.face ?? ""];
  const params = { card: cardName(face), color: colorName(view.color ?? "") };
  const known = scene.card(face);
  const effect = (offer.target === null && tellPreview(offer, scene)) || explain(known);
  const matches = known.wild || known.color === view.color;
  if (view.hand.length === 1) return t("Play your last card to win!");
  if (offer.flex) {
    const fits = known.flex?.fits && t("Its coin shows {color}, so it fits.", params);
    return sentences(t("Try {card}.", { card: wayName(face, true) }), fits, tellWay(offer, scene));
  }
  if (view.penalty && !scene.backfires(offer))
    return t("Stack {card} on it: the penalty grows, and passes on.", params);
  if (effect) {
    const free = !matches && !known.number && !rules.specials_match;
    return `${free ? t("Try {card}: specials play on anything.", params) : t("Try {card}.", params)} ${effect}`;
  }
  return matches
    ? t("The color is {color}, so {card} matches. Play it.", params)
    : t("{card} has the same number as the top card. Play it to change the color.", params);
}

/**
 * What to do now, and the move to point at.
 * @param {Scene} scene
 * @param {Hint | null} hint
 * @param {boolean} armed
 * @returns {[text: string, move?: string]}
 */
export function nextStep(scene, hint, armed) {
  const { view, plays } = scene;
  const catching = scene.catching()?.move;
  if (scene.allows("uno")) return [t("One card left! Call Uno before you are caught."), "uno"];
  if (catching) return [t("They have one card and did not call Uno. Catch them!"), catching];
  if (!scene.myTurn) return [t("Now {name} plays.", { name: scene.name(view.turn ?? 0) })];
  if (view.hand.length === 2 && plays.length && scene.callsUno && !armed) {
    return [t("Your next card leaves you with one. Press Uno first, or you can be caught."), "uno"];
  }
  if (view.decision === "turn" && !plays.length) {
    return scene.launcher
      ? [t("Nothing in your hand matches. Press the launcher, and hope!"), "draw"]
      : [t("Nothing in your hand matches, so draw a card."), "draw"];
  }
  if (view.decision === "roulette") {
    return [t("Roulette! Name a color: you draw until you get it."), hint?.move];
  }
  if (!hint) return [plays.length ? t("Play one of the raised cards.") : t("Your turn")];
  const offer = scene.offer(hint.move);
  return [offer?.face ? teachCard(offer, scene) : tellHint(hint, scene), hint.move];
}

/**
 * What the last move teaches.
 * @param {Scene} scene
 * @param {string} before
 */
export function lessonOf(scene, before) {
  return scene.state.events.reduce((news, event) => {
    if (event.type === "deal") return welcome(scene);
    if (event.type === "mark" && event.why === "renewed") return tellEvent(event, scene);
    if (event.type !== "play") return news;
    const { seat, face, flex } = event;
    const way = wayOf(scene.card(face), flex);
    if (seat === scene.me || !(flex || way.effects.length)) return "";
    const played = t("{name} plays {card}.", { name: scene.name(seat), card: wayName(face, flex) });
    return `${played} ${explain(way)}`;
  }, before);
}

/**
 * @param {string} news
 * @param {string} step
 */
export const lesson = (news, step) =>
  h(
    "section.lesson",
    { "aria-label": t("Lesson") },
    news && h("p", {}, news),
    h("p", {}, h("b", {}, step)),
  );
