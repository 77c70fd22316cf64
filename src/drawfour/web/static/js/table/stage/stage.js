// A layer over the table for things in flight. It takes no input and holds no state, so whatever
// is here can be dropped at any moment.

import { h } from "../../ui/view.js";
import { build, setPixels } from "../bits.js";

/** @import { Tree } from "../../ui/view.js" */
/** @import { Point } from "./ring.js" */

/**
 * A place on the screen, by its center, with the width and the angle of a card that lies there.
 * On a way it may have the share of the time at which it is reached, and say how it is left.
 * @typedef {Point & {width: number, degrees?: number, offset?: number, easing?: string}} Spot
 */

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const GLIDE = "cubic-bezier(0.3, 0.1, 0.2, 1)";
export const FLIGHT_MS = 300;

/**
 * The keyframe that puts a picture of this width, drawn about the origin, on a spot.
 * @param {Spot} spot
 * @param {number} width
 */
export const pose = ({ x, y, degrees = 0, offset, ...spot }, width) => ({
  transform: `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${spot.width / width})`,
  offset,
});

export class Stage {
  /** What was planned before a clearing does not happen. */
  #clearings = 0;
  /** @type {Set<Animation>} */
  #animations = new Set();
  /** Every time given to the stage is multiplied by this. */
  tempo = 1;
  element = build(h("div.stage", { "aria-hidden": true }));

  /** Whether things may move. */
  get lively() {
    return this.tempo > 0 && !calm.matches && !document.hidden;
  }

  clear() {
    this.#clearings++;
    for (const animation of this.#animations) animation.cancel();
    this.#animations.clear();
    this.element.replaceChildren();
  }

  /**
   * @param {number} at
   * @param {() => void} action
   */
  later(at, action) {
    const planned = this.#clearings;
    setTimeout(() => planned === this.#clearings && action(), at * this.tempo);
  }

  /**
   * @param {Element} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} at
   * @param {number} duration
   * @param {KeyframeAnimationOptions} [options]
   */
  animate(element, frames, at, duration, options = {}) {
    if (!this.lively) return null;
    const timing = { delay: at * this.tempo, duration: duration * this.tempo };
    const animation = element.animate(frames, { easing: GLIDE, ...timing, ...options });
    this.#animations.add(animation);
    animation.addEventListener("finish", () => this.#animations.delete(animation));
    return animation;
  }

  /**
   * Brings something on for the length of one animation. It is made only when its time comes, so
   * that a deal's cards cost a little in many frames and not much in one.
   * @param {Tree} tree
   * @param {Record<string, number>} box
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} at
   * @param {number} duration
   * @param {KeyframeAnimationOptions} [options]
   */
  prop(tree, box, frames, at, duration, options) {
    if (!this.lively) return;
    const start = () => {
      const element = build(tree);
      const animation = this.animate(element, frames, 0, duration, { fill: "both", ...options });
      if (!animation) return;
      setPixels(element, box);
      this.element.append(element);
      animation.onfinish = () => element.remove();
    };
    if (at) this.later(at, start);
    else start();
  }

  /**
   * @param {Tree} picture
   * @param {Spot[]} way
   * @param {number} at
   */
  fly(picture, way, at, duration = FLIGHT_MS) {
    // Drawn at its largest, a card stays sharp all the way.
    const width = Math.max(...way.map((spot) => spot.width), 1);
    const frames = way.map((spot) => ({ easing: spot.easing ?? GLIDE, ...pose(spot, width) }));
    const box = { left: -width / 2, top: -width * 0.75, width };
    this.prop(picture, box, frames, at, duration, { easing: "linear" });
  }

  /**
   * Shows words or a sign for a moment. Without motion it still shows, since it carries news.
   * @param {Tree} tree
   * @param {Point} spot
   * @param {number} at
   * @param {{duration?: number, from?: Point, stamped?: boolean, slot?: number, hides?: Element}} [how]
   */
  pop(tree, { x, y }, at, { duration = 900, from, stamped, slot, hides } = {}) {
    if (document.hidden) return;
    this.later(at, () => {
      const element = build(tree);
      setPixels(element, { "--x": x, "--y": y });
      // A seat has room for one sign.
      if (slot !== undefined) {
        this.element.querySelector(`[data-slot="${slot}"]`)?.remove();
        element.dataset.slot = `${slot}`;
      }
      this.element.append(element);
      const lasting = Math.max(duration * Math.max(this.tempo, 0.65), 560);
      const [dx, dy] = from ? [from.x - x, from.y - y] : [0, 0];
      const arrived = (from ? 260 : 120) / lasting;
      const start = `translate(${dx}px, ${dy}px) scale(${stamped ? 2.6 : 0.4})`;
      const sizes = [stamped ? 0.92 : 1.2, 1, 1, 0.85];
      const frames = {
        transform: [start, ...sizes.map((size) => `translate(0, 0) scale(${size})`)],
        opacity: [from ? 1 : 0, 1, 1, 1, 0],
        offset: [0, arrived, arrived + 100 / lasting, 1 - 120 / lasting, 1],
      };
      const shown = calm.matches ? { opacity: [1, 1] } : frames;
      hides?.animate({ opacity: [0, 0] }, lasting);
      element.animate(shown, lasting).onfinish = () => element.remove();
    });
  }
}
