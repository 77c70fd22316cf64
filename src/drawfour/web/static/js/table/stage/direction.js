// The direction of play: chevrons round the table's rim, which run while something happens.

import { draw, h } from "../../ui/view.js";
import { build } from "../bits.js";
import { directionName } from "../narrate.js";
import { alongOval } from "./ring.js";

const [FEWEST, MOST] = [14, 26];
/** Each chevron runs to the next one's place, by way of so many points. */
const WAYPOINTS = 2;
const PIXELS_A_SECOND = 26;

export class Direction {
  #drawnFor = "";
  /** @type {string[]} */
  #places = [];
  #stepMs = 0;
  /** @type {Animation[]} */
  #runs = [];
  element = build(h("div.direction", { role: "img" }));

  /**
   * @param {import("./ring.js").Ring} ring
   * @param {number} direction
   */
  show({ felt, face }, direction) {
    const facts = [felt.width, felt.height, direction].join();
    if (facts === this.#drawnFor) return;
    this.#drawnFor = facts;
    const inset = 7 + face * 0.13;
    const radii = /** @type {const} */ ([felt.width / 2 - inset, felt.height / 2 - inset]);
    const { length } = alongOval(...radii, 1);
    const count = Math.min(Math.max(Math.round(length / face / 0.7), FEWEST), MOST);
    this.#places = alongOval(...radii, count * WAYPOINTS).points.map(
      ({ x, y, degrees }, i) =>
        `translate(${x * direction}px, ${y}px) scaleX(${direction}) rotate(${i === count * WAYPOINTS ? 360 : degrees}deg)`,
    );
    this.#stepMs = (length / count / PIXELS_A_SECOND) * 1000;
    this.element.setAttribute("aria-label", directionName(direction));
    for (const run of this.#runs.splice(0)) run.cancel();
    const chevron = (/** @type {unknown} */ _, /** @type {number} */ i) =>
      h("i", { style: { transform: this.#places[i * WAYPOINTS] } });
    draw(this.element, Array.from({ length: count }, chevron));
  }

  /**
   * Runs on by so many places, and rests.
   * @param {number} iterations
   * @param {number} speed against the usual one
   */
  run(iterations, speed = 1) {
    if (speed === 1 && this.#runs[0]?.playState === "running") return;
    for (const run of this.#runs) run.cancel();
    this.#runs = [...this.element.children].map((chevron, i) => {
      const transform = this.#places.slice(i * WAYPOINTS, (i + 1) * WAYPOINTS + 1);
      return chevron.animate({ transform }, { duration: this.#stepMs / speed, iterations });
    });
  }
}
