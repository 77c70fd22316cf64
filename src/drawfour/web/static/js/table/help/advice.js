// What a hint or the lesson suggests now, and the control that it points at.

import { controlOf } from "./hints.js";
import { lessonOf, nextStep } from "./lesson.js";

/** @import { Scene } from "../scene.js" */

export class Advice {
  /** The last one that was fetched. @type {import("./hints.js").Hint | null} */
  hint = null;
  /** What the lesson says of the last moves. */
  news = "";
  #spoken = "";
  #on;

  /** @param {{table: HTMLElement, armed: () => boolean, speak: (text: string) => void}} on */
  constructor(on) {
    this.#on = on;
  }

  /** @param {Scene} scene */
  follow(scene) {
    this.news = lessonOf(scene, this.news);
  }

  /** @param {Scene} scene */
  hintFor(scene) {
    return this.hint?.prompt === scene.state.prompt ? this.hint : null;
  }

  /** What the lesson says, if this is one, and the suggested move. @param {Scene} scene */
  next(scene) {
    const hint = this.hintFor(scene);
    const taught = scene.table.lesson && scene.me !== null && !scene.over;
    const [step, move = hint?.move] = taught ? nextStep(scene, hint, this.#on.armed()) : [];
    return { step, move };
  }

  /** Marks the control that makes the suggested move. @param {Scene} scene */
  point(scene) {
    const { move } = this.next(scene);
    // Uno can be pressed before it is on offer.
    const offer = move === "uno" ? { action: move } : scene.offer(move);
    const suggested = offer ? this.#on.table.querySelector(controlOf(offer)) : null;
    for (const old of this.#on.table.querySelectorAll(".suggested")) {
      if (old !== suggested) old.classList.remove("suggested");
    }
    suggested?.classList.add("suggested");
  }

  /**
   * Reads a step of the lesson out, once.
   * @param {Scene} scene
   * @param {string | undefined} step
   */
  read(scene, step) {
    const said = `${this.news} ${step}`;
    if (step && scene.myTurn && said !== this.#spoken) this.#on.speak(said);
    this.#spoken = said;
  }
}
