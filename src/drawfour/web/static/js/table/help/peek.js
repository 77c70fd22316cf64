// Something to read that the player has asked for: what a card does, or a challenged hand.

import { explainCard } from "../../deck.js";
import { button } from "../../ui/controls.js";
import { draw, h } from "../../ui/view.js";
import { labelled, t } from "../../words/i18n.js";
import { cardName } from "../../words/names.js";
import { build, card, spread } from "../bits.js";
import { pointCount, sentences } from "../narrate.js";
import { readingMs } from "../status.js";
import { tellPreview } from "./previews.js";

/** @import { Child } from "../../ui/view.js" */
/** @import { Scene } from "../scene.js" */

/** Alone, the game waits for the reader, so it goes by itself in the end. */
const PATIENCE_MS = 5000;

export class Peek {
  #timer = 0;
  #on;
  element = build(h("aside.peek", { hidden: true, "aria-labelledby": "peek-title" }));

  /**
   * @param {object} on
   * @param {(open: boolean) => void} on.toggle
   * @param {(text: string) => void} on.speak
   * @param {() => void} on.refocus
   */
  constructor(on) {
    this.#on = on;
  }

  get open() {
    return !this.element.hidden;
  }

  /**
   * @param {string} face
   * @param {Scene} scene
   */
  explain(face, scene) {
    const known = scene.card(face);
    const words = scene.wordsOn(face);
    const play = scene.plays.find((offer) => offer.face === face && offer.target === null);
    const now = play && !play.flex && !scene.backfires(play) && tellPreview(play, scene);
    const text = sentences(
      words && t("It says: “{words}”", { words }),
      explainCard(known, scene.stillIn.length === 2),
      now && t("If you play it now: {effect}", { effect: now }),
      t("Left in a hand, it counts {points}.", { points: pointCount(known.points) }),
    );
    this.#present(cardName(face), text, card(face, scene.view.side));
  }

  /**
   * @param {Scene} scene
   * @param {boolean} lively in which case a challenged hand is laid on the table instead
   */
  show(scene, lively) {
    const { events, fresh } = scene.state;
    const moved = events.some((event) => event.type === "play" && event.seat === scene.me);
    if (scene.over || moved) this.close();
    const challenge = events.find((event) => event.type === "challenge");
    if (fresh || lively || scene.replay || !challenge?.shown) return;
    const title = challenge.bluff ? t("It was a bluff!") : t("It was no bluff.");
    const text = t("Only you see what {name} held.", { name: scene.name(challenge.target) });
    this.#present(title, text, spread(challenge.shown, scene.view.side));
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.open) return;
    const focused = this.element.contains(document.activeElement);
    this.element.hidden = true;
    if (focused) this.#on.refocus();
    this.#on.toggle(false);
  }

  /**
   * @param {string} title
   * @param {string} text
   * @param {Child} picture
   */
  #present(title, text, picture) {
    draw(
      this.element,
      picture,
      h("p", {}, h("b.lettered", { id: "peek-title", dir: "auto" }, title), " ", text),
      button(t("Got it"), () => this.close(), { class: "peek-close" }),
    );
    if (!this.open) this.#on.toggle(true);
    this.element.hidden = false;
    this.#on.speak(labelled(title, text));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.close(), readingMs(text) + PATIENCE_MS);
  }
}
