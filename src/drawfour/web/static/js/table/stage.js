// A layer over the table for things in flight. It takes no input, and the table under it is
// already up to date, so whatever is here can be dropped at any moment.

import { el } from "../dom.js";
import { setPixels } from "./bits.js";

/**
 * A place on the screen, by its center, with the width of a card that fits it.
 * @typedef {{x: number, y: number, width: number, height: number}} Spot
 */

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const GLIDE = "cubic-bezier(0.3, 0.1, 0.2, 1)";
export const FLIGHT_MS = 380;

/**
 * @param {Element} element
 * @returns {Spot}
 */
export function spotOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: Math.min(width, height / 1.5), height };
}

export class Stage {
  /** @type {Set<number>} */
  #timers = new Set();
  /** @type {Set<Animation>} */
  #animations = new Set();
  /** Every time given to the stage is multiplied by this. */
  tempo = 1;
  element = el("div", { class: "stage", "aria-hidden": true });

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
   * Keeps something of the table out of sight until its double in flight has landed.
   * @param {Element} element
   * @param {number} until
   */
  hold(element, until) {
    this.animate(element, { opacity: [0, 0] }, 0, until);
  }

  /**
   * Puts a card's picture on a spot and runs an animation on it, after which it goes.
   * @param {HTMLElement} picture
   * @param {Omit<Spot, "height">} spot
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} at
   * @param {number} duration
   * @param {KeyframeAnimationOptions} [options]
   */
  place(picture, { x, y, width }, frames, at, duration, options) {
    const animation = this.animate(picture, frames, at, duration, { fill: "both", ...options });
    if (!animation) return;
    setPixels(picture, { left: x - width / 2, top: y - width * 0.75, width });
    this.element.append(picture);
    animation.onfinish = () => picture.remove();
  }

  /**
   * @param {HTMLElement} picture
   * @param {Spot} from
   * @param {Spot} to
   * @param {number} at
   * @param {{degrees?: number, duration?: number}} [how]
   */
  fly(picture, from, to, at, { degrees = 0, duration = FLIGHT_MS } = {}) {
    if (!this.lively) return;
    // Drawn at the larger size, a card stays sharp all the way.
    const width = Math.max(from.width, to.width, 1);
    const pose = (/** @type {Spot} */ spot, /** @type {number} */ turn) =>
      `translate(${spot.x - to.x}px, ${spot.y - to.y}px) rotate(${turn}deg) scale(${spot.width / width})`;
    const transform = [pose(from, (from.x - to.x) / 25), pose(to, degrees)];
    picture.classList.add("flying");
    const start = () => this.place(picture, { ...to, width }, { transform }, 0, duration);
    if (at) this.later(at, start);
    else start();
  }

  /**
   * Shows a badge for a moment. Without motion it still shows, since it carries news.
   * @param {HTMLElement} badge
   * @param {{x: number, y: number}} spot
   * @param {number} at
   */
  pop(badge, { x, y }, at, duration = 1300) {
    if (document.hidden) return;
    this.later(at, () => {
      this.element.append(badge);
      const half = badge.offsetWidth / 2 + 4;
      const left = Math.min(Math.max(x, half), this.element.clientWidth - half);
      setPixels(badge, { left, top: y });
      const lasting = duration * Math.max(this.tempo, 0.65);
      const frames = [
        { opacity: 0, scale: 0.3 },
        { opacity: 1, scale: 1.15, offset: 130 / lasting },
        { opacity: 1, scale: 1, offset: 240 / lasting },
        { opacity: 1, scale: 1, offset: 1 - 160 / lasting },
        { opacity: 0, scale: 0.9 },
      ];
      const shown = calm.matches ? { opacity: [1, 1] } : frames;
      badge.animate(shown, lasting).onfinish = () => badge.remove();
    });
  }
}
