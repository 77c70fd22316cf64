// The table itself, lit in the color in force, with the seats round it and the piles on it.

import { draw, h } from "../../ui/view.js";
import { t } from "../../words/i18n.js";
import { build, pixels, setPixels } from "../bits.js";
import { Direction } from "./direction.js";
import { dreadOf, Piles } from "./piles.js";
import { isLow, planRing } from "./ring.js";
import { Seat } from "./seat.js";

/** @import { Scene } from "../scene.js" */

const SMALL_FACE = 62;

export class Arena {
  /** @type {Scene | null} */
  #scene = null;
  #size = { width: 0, height: 0 };
  /** By seat number. @type {Seat[]} */
  #seats = [];
  #lineUp = "";
  #on;
  /** @type {import("./ring.js").Ring | null} */
  ring = null;
  direction = new Direction();
  element = build(h("div.arena"));

  /** @param {import("./seat.js").On & ConstructorParameters<typeof Piles>[0]} on */
  constructor(on) {
    this.#on = on;
    this.piles = new Piles(on);
    new ResizeObserver(() => this.measure()).observe(this.element);
  }

  /** @param {number} seat */
  seat(seat) {
    return this.#seats[seat];
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.element.querySelector(name));
  }

  /** What cards fly between. */
  get landmarks() {
    const piles = this.element.querySelectorAll(".draw-pile, .discard-pile");
    return [this.element, ...piles, ...this.#seats.map(({ element }) => element)];
  }

  /** What shakes and turns over with the table. */
  get tabletop() {
    return [this.part(".felt"), this.part(".middle")];
  }

  measure() {
    const box = this.element.getBoundingClientRect();
    const [width, height] = [Math.floor(box.width), Math.floor(box.height)];
    if (!width || (width === this.#size.width && height === this.#size.height)) return;
    this.#size = { width, height };
    this.#plan();
    this.#draw();
  }

  /**
   * Makes the seats, if they are not those of the last scene.
   * @param {Scene} scene
   * @returns {boolean} whether they are new
   */
  seatAll(scene) {
    const lineUp = `${scene.seats.length} ${scene.me}`;
    if (lineUp === this.#lineUp) return false;
    this.#lineUp = lineUp;
    this.#scene = scene;
    this.#seats = scene.seats.map((_, seat) => new Seat(seat, seat === scene.me, this.#on));
    this.#plan();
    return true;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.piles.show(scene);
    this.#draw();
  }

  /** @param {Scene} scene */
  showSeats(scene) {
    for (const seat of this.#seats) seat.show(scene);
  }

  /** Counts what is still in the air as having arrived. */
  settle() {
    for (const seat of this.#seats) seat.settle();
  }

  get #others() {
    const scene = this.#scene;
    return (
      scene?.seats.filter((seat) => seat !== scene.me).map((seat) => this.seat(seat).element) ?? []
    );
  }

  #plan() {
    const others = this.#others;
    if (!others.length || !this.#size.width) return;
    const ring = planRing(this.#size, others.length, this.#scene?.me === null);
    this.ring = ring;
    this.element.classList.toggle("small-faces", ring.face < SMALL_FACE);
    this.element.classList.toggle("low", isLow(this.#size));
    setPixels(this.element, { "--face": ring.face, "--card": ring.card, "font-size": ring.text });
    for (const [i, element] of others.entries()) setPixels(element, ring.seats[i]);
  }

  #draw() {
    const [scene, { ring }] = [this.#scene, this];
    if (!scene) return;
    const { color, direction, penalty } = scene.view;
    if (ring) this.direction.show(ring, direction);
    const stacked = scene.fatal ? 1 : penalty && penalty.count >= 8 ? dreadOf(penalty.count) : 0;
    const endangered = scene.me !== null && !scene.isOut(scene.me) && scene.inDanger(scene.me);
    const dread = Math.max(stacked, endangered ? 0.55 : 0);
    // One light for each color, so that a change is a fade and paints nothing.
    const rims = [...scene.colors, null].map((each) =>
      h("div.rim", { key: each, "data-color": each, class: { lit: each === color } }),
    );
    const felt = { style: ring && pixels(ring.felt), "data-color": color };
    draw(
      this.element,
      h("div.felt", felt, rims, h("div.flood"), this.direction.element),
      h("div.middle", { style: ring && pixels(ring.piles) }, this.piles.element),
      h("div.dim"),
      h("div.dread", { style: { opacity: dread } }),
      h("ul.sitters", { "aria-label": t("Players") }, this.#others),
    );
  }
}
