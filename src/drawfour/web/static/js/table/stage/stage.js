// A layer over the table for things in flight. It takes no input and holds no state, so whatever
// is here can be dropped at any moment.

import { h } from "../../ui/view.js";
import { build, setPixels } from "../bits.js";

/** @import { Tree } from "../../ui/view.js" */

/**
 * A place on the screen, by its center, with the width and the angle of a card that lies there.
 * @typedef {{x: number, y: number, width: number, degrees?: number}} Spot
 */

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const GLIDE = "cubic-bezier(0.3, 0.1, 0.2, 1)";
export const FLIGHT_MS = 300;

/**
 * The transform that puts a picture of this width, drawn about the origin, on a spot.
 * @param {Spot} spot
 * @param {number} width
 */
export const pose = ({ x, y, degrees = 0, ...spot }, width) =>
  `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${spot.width / width})`;

export class Stage {
  /** @type {Set<number>} */
  #timers = new Set();
  /** @type {Set<Animation>} */
  #animations = new Set();
  /** Every time given to the stage is multiplied by this. */
  tempo = 1;
  /** @type {HTMLElement} */
  element = build(h("div.stage", { "aria-hidden": true }));

  /** Whether things may move. */
  get lively() {
    return this.tempo > 0 && !calm.matches && !document.hidden;
  }

  /** Drops everything. */
  clear() {
    for (const timer of this.#timers) clearTimeout(timer);
    for (const animation of this.#animations) animation.cancel();
    this.#timers.clear();
    this.#animations.clear();
    this.element.replaceChildren();
  }

  /**
   * @param {number} at
   * @param {() => void} action
   */
  later(at, action) {
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      action();
    }, at * this.tempo);
    this.#timers.add(timer);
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
   * Moves a card through some spots. Each has the share of the time at which it is reached, and
   * may say how the card leaves it.
   * @param {Tree} picture
   * @param {(Spot & {offset?: number, easing?: string})[]} way
   * @param {number} at
   */
  fly(picture, way, at, duration = FLIGHT_MS) {
    // Drawn at its largest, a card stays sharp all the way.
    const width = Math.max(...way.map((spot) => spot.width), 1);
    const frames = way.map(({ offset, easing = GLIDE, ...spot }) => ({
      offset,
      easing,
      transform: pose(spot, width),
    }));
    const box = { left: -width / 2, top: -width * 0.75, width };
    this.prop(picture, box, frames, at, duration, { easing: "linear" });
  }

  /**
   * Shows words or a sign for a moment. Without motion it still shows, since it carries news.
   * @param {Tree} tree
   * @param {{x: number, y: number}} spot
   * @param {number} at
   * @param {{duration?: number, from?: {x: number, y: number}, stamped?: boolean, slot?: number, hides?: Element}} [how]
   */
  pop(tree, { x, y }, at, { duration = 900, from, stamped, slot, hides } = {}) {
    if (document.hidden) return;
    this.later(at, () => {
      const element = build(tree);
      setPixels(element, { "--x": x, "--y": y });
      // A seat has room for one sign.
      if (slot !== undefined) {
        this.element.querySelector(`[data-slot="${slot}"]`)?.remove();
        element.dataset.slot = slot;
      }
      this.element.append(element);
      const lasting = Math.max(duration * Math.max(this.tempo, 0.65), 560);
      const [dx, dy] = from ? [from.x - x, from.y - y] : [0, 0];
      const arrived = (from ? 260 : 120) / lasting;
      const scaled = (/** @type {number} */ size) => `translate(0, 0) scale(${size})`;
      const frames = [
        {
          opacity: from ? 1 : 0,
          transform: `translate(${dx}px, ${dy}px) scale(${stamped ? 2.6 : 0.4})`,
        },
        { opacity: 1, transform: scaled(stamped ? 0.92 : 1.2), offset: arrived },
        { opacity: 1, transform: scaled(1), offset: arrived + 100 / lasting },
        { opacity: 1, transform: scaled(1), offset: 1 - 120 / lasting },
        { opacity: 0, transform: scaled(0.85) },
      ];
      const shown = calm.matches ? { opacity: [1, 1] } : frames;
      hides?.animate({ opacity: [0, 0] }, lasting);
      element.animate(shown, lasting).onfinish = () => element.remove();
    });
  }
}
