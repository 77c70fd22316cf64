// The table itself: puts the seats round it and the piles on it.

import { el } from "../dom.js";
import { setPixels } from "./bits.js";
import { planRing } from "./ring.js";

/** @import { Scene } from "./scene.js" */

export class Arena {
  #size = { width: 0, height: 0 };
  #closed = false;
  #bigFans = false;
  #felt = el("div", { class: "felt" });
  #seats;
  #middle;

  /**
   * @param {HTMLElement} seats a list, in playing order
   * @param {HTMLElement} middle
   */
  constructor(seats, middle) {
    this.#seats = seats;
    this.#middle = middle;
    this.element = el("div", { class: "arena" }, this.#felt, seats, middle);
    new ResizeObserver(() => this.measure()).observe(this.element);
  }

  measure() {
    this.#size = { width: this.element.clientWidth, height: this.element.clientHeight };
    this.#arrange();
  }

  /** @param {Scene} scene */
  show({ view, me, replay }) {
    this.#closed = me === null;
    this.#bigFans = view.backs !== null || Boolean(replay?.hands);
    if (view.color) this.#felt.dataset.color = view.color;
    else delete this.#felt.dataset.color;
    this.#arrange();
  }

  #arrange() {
    const seats = /** @type {HTMLElement[]} */ ([...this.#seats.children]);
    const ring = seats.length && planRing(this.#size, seats.length, this.#closed, this.#bigFans);
    if (!ring) return;
    setPixels(this.element, { "--em": ring.em });
    setPixels(this.#felt, ring.felt);
    setPixels(this.#middle, ring.middle);
    this.#seats.classList.toggle("tall", ring.tall);
    this.#seats.classList.toggle("wide", ring.wide);
    for (const [i, seat] of seats.entries()) setPixels(seat, ring.seats[i]);
  }
}
