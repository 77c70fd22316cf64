// The direction of play: chevrons that run round the table's rim.

import { draw, h } from "../../ui/view.js";
import { build } from "../bits.js";
import { directionName } from "../narrate.js";
import { alongOval } from "./ring.js";

const [FEWEST, MOST, WAYPOINTS] = [14, 26, 48];
const PIXELS_A_SECOND = 26;

export class Direction {
  #drawnFor = "";
  /** @type {Animation[]} */
  #runs = [];
  /** @type {HTMLElement} */
  element = build(h("div.direction", { role: "img" }));

  /**
   * @param {import("./ring.js").Ring} ring
   * @param {number} direction
   * @param {boolean} lively
   */
  show({ felt, face }, direction, lively) {
    const facts = [felt.width, felt.height, direction, lively].join();
    if (facts === this.#drawnFor) return;
    this.#drawnFor = facts;
    const inset = 7 + face * 0.13;
    const way = alongOval(felt.width / 2 - inset, felt.height / 2 - inset, WAYPOINTS);
    const transform = way.points.map(
      ({ x, y, degrees }) =>
        `translate(${x * direction}px, ${y}px) scaleX(${direction}) rotate(${degrees}deg)`,
    );
    const count = Math.min(Math.max(Math.round(way.length / face / 0.7), FEWEST), MOST);
    const duration = (way.length / PIXELS_A_SECOND) * 1000;
    this.element.setAttribute("aria-label", directionName(direction));
    draw(this.element, Array(count).fill(h("i")));
    for (const run of this.#runs) run.cancel();
    this.#runs = [...this.element.children].map((chevron, i) =>
      chevron.animate({ transform }, { duration, iterations: Infinity, iterationStart: i / count }),
    );
    if (!lively) for (const run of this.#runs) run.pause();
  }

  /** @param {number} speed against the usual one */
  race(speed) {
    for (const run of this.#runs) run.updatePlaybackRate(speed);
  }
}
