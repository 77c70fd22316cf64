// Where things are on the screen, for cards and signs to fly between.

import { lieOf } from "../stage/piles.js";

/** @import { Spot } from "../stage/stage.js" */

export class Spots {
  /** Each is read once, since a read after a write lays the page out again. @type {Map<Element, DOMRect>} */
  #boxes = new Map();

  /** @param {Pick<import("./timeline.js").Timeline, "scene" | "arena" | "hand">} parts */
  constructor({ scene, arena, hand }) {
    this.scene = scene;
    this.arena = arena;
    this.hand = hand;
  }

  /** For when the table's parts have moved. */
  forget() {
    this.#boxes.clear();
  }

  /** @param {Element} element */
  box(element) {
    const box = this.#boxes.get(element) ?? element.getBoundingClientRect();
    this.#boxes.set(element, box);
    return box;
  }

  /**
   * @param {Element} element
   * @returns {Spot}
   */
  of(element) {
    const { left, top, width, height } = this.box(element);
    return { x: left + width / 2, y: top + height / 2, width: Math.min(width, height / 1.5) };
  }

  /** A seat's character. @param {number} seat */
  face(seat) {
    const { left, top, width, height } = this.box(this.arena.seat(seat).element);
    const size = seat === this.scene.me ? height : (this.arena.ring?.face ?? height);
    return { x: left + width / 2, y: top + size * 0.45, width: size };
  }

  /** Where a seat's signs land: clear of its eyes, and of the player's buttons. @param {number} seat */
  plate(seat) {
    const { x, y, width } = this.face(seat);
    return seat === this.scene.me ? { x, y: y - width * 0.85 } : { x, y: y + width * 0.47 };
  }

  /** Where a seat's cards are. @param {number} seat */
  cards(seat) {
    if (seat === this.scene.me) return { ...this.of(this.hand.element), width: this.pile.width };
    const { x, y, width } = this.face(seat);
    return { x, y: y + width * 0.5, width: width * 0.3 };
  }

  get pile() {
    return { ...this.of(this.arena.part(".draw-pile")), degrees: -6 };
  }

  /** Where the top card lies. */
  get discards() {
    const { x, y, width } = this.of(this.arena.part(".discard-pile"));
    const lie = lieOf(this.scene.view.discard_count);
    return { x: x + lie.x * width, y: y + lie.y * width * 1.5, width, degrees: lie.degrees };
  }

  get center() {
    return { ...this.discards, x: this.of(this.arena.element).x, degrees: 0 };
  }

  /** Where news is shown: on the piles' far edge, so that the top card can still be read. */
  get headline() {
    const { x, y, width } = this.center;
    return { x, y: y - width * 0.92 };
  }

  /** Where a shout stands: at the table's near edge, clear of every name and card. */
  get band() {
    const { left, width, bottom } = this.box(this.arena.element);
    return { x: left + width / 2, y: bottom + 22 };
  }
}
