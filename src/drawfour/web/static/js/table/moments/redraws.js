// The drawing that waits for its moment, so that the table gives nothing away too soon.

import { nextFrame } from "../bits.js";

/** @typedef {{at: number, draw: () => void}} Step */

export class Redraws {
  /** The soonest first. @type {Step[]} */
  #due = [];
  #drawing = Promise.resolve();
  #stage;

  /** @param {import("../stage/stage.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get waiting() {
    return this.#due.length > 0;
  }

  /** @param {Step[]} steps */
  defer(steps) {
    this.#due = steps.sort((a, b) => a.at - b.at);
    for (const { at } of steps) {
      this.#stage.later(at, () => {
        this.#drawing = this.#drawing.then(async () => {
          if (this.#due !== steps || !(steps[0]?.at <= at)) return;
          steps.shift()?.draw();
          // All at once, as at a Flip, they would be one long frame.
          await nextFrame();
        });
      });
    }
  }

  /** Adds to the last step that waits. @param {(() => void)[]} draws */
  append(draws) {
    const last = this.#due[this.#due.length - 1];
    const all = [last.draw, ...draws];
    last.draw = () => {
      for (const draw of all) draw();
    };
  }

  /** Draws at once what was waiting: the view wins. */
  catchUp() {
    while (this.waiting) this.#due.shift()?.draw();
  }
}
