// The guided first game. The coach has no script: it explains the position, whatever was played.

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { cardEffect, cardName, colorName } from "../words.js";
import { changed } from "./bits.js";
import { controlOf, tellHint } from "./hints.js";

/** @import { Hint } from "./hints.js" */
/** @import { Scene } from "./scene.js" */

/** @type {Record<string, string>} */
const WELCOMES = {
  classic: t("Be the first to play all your cards."),
  flip: t("Every card has a light and a dark side. You see the backs of the other hand."),
  attack: t("There is no drawing here: you press the launcher, and it may or may not fire."),
  "all-wild": t("Every card is wild, so every card plays. What counts is when you use a special."),
};

/**
 * Why the suggested card can be played, or what it does.
 * @param {string} face
 * @param {Scene} scene
 */
function teachCard(face, { view, rules }) {
  const params = { card: cardName(face), color: colorName(view.color ?? "") };
  const effect = cardEffect(face);
  if (view.hand.length === 1) return t("Play your last card to win!");
  if (effect) {
    const colored = view.color && !face.startsWith("wild") && !face.startsWith(view.color);
    const advice =
      colored && !rules.specials_match
        ? t("Try {card}: specials play on anything.", params)
        : t("Try {card}.", params);
    return `${advice} ${effect}`;
  }
  return face.startsWith(`${view.color}-`)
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
function step(scene, hint, armed) {
  const { view, plays } = scene;
  const catching = scene.moves.find((move) => move.startsWith("catch"));
  if (scene.allows("uno")) return [t("One card left! Call Uno before you are caught."), "uno"];
  if (catching) return [t("They have one card and did not call Uno. Catch them!"), catching];
  if (!scene.myTurn) return [t("Now {name} plays.", { name: scene.name(view.turn ?? 0) })];
  if (view.hand.length === 2 && plays.length && scene.callsUno && !armed) {
    return [t("Your next card leaves you with one. Press Uno first, or you can be caught."), "uno"];
  }
  if (view.decision === "turn" && !plays.length) {
    return scene.rules.edition === "attack"
      ? [t("Nothing in your hand matches. Press the launcher, and hope!"), "draw"]
      : [t("Nothing in your hand matches, so draw a card."), "draw"];
  }
  if (!hint) return [t("Play one of the raised cards.")];
  const [verb, face] = hint.move.split(" ");
  return [verb === "play" ? teachCard(face, scene) : tellHint(hint, scene), hint.move];
}

export class Coach {
  /** What the last move teaches. */
  #news = "";
  #speak;
  element = el("section", { class: "coach", hidden: true, "aria-label": t("Coach") });

  /** @param {(text: string) => void} speak */
  constructor(speak) {
    this.#speak = speak;
  }

  /** @param {Scene} scene */
  follow(scene) {
    for (const { type, seat, face } of scene.state.events) {
      if (type === "deal") this.#news = WELCOMES[scene.rules.edition] ?? "";
      if (type !== "play") continue;
      const effect = seat !== scene.me && face !== "wild" && cardEffect(face);
      const played = t("{name} plays {card}.", { name: scene.name(seat), card: cardName(face) });
      this.#news = effect ? `${played} ${effect}` : "";
    }
  }

  /**
   * @param {Scene} scene
   * @param {Hint | null} hint
   * @param {boolean} armed
   * @returns {string | undefined} selects the control to point at
   */
  show(scene, hint, armed) {
    this.element.hidden = !scene.table.lesson || scene.me === null;
    if (this.element.hidden || scene.over) return;
    const [text, move] = step(scene, hint, armed);
    if (changed(this.element, this.#news, text)) {
      fill(this.element, this.#news && el("p", {}, this.#news), el("p", {}, el("b", {}, text)));
      if (scene.myTurn) this.#speak(`${this.#news} ${text}`);
    }
    return move && controlOf(move);
  }
}
