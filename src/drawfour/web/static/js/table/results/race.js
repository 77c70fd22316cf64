// On the shared screen: everyone's way to the match's target.

import { icon } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { avatar } from "../bits.js";

/** @import { Scene } from "../scene.js" */

/** The least share of the track between two runners, so that none hides another. */
const APART = 0.028;

/**
 * Where each runner is drawn, from 0 to 1: at its score, or just ahead of the one behind.
 * @param {number[]} scores
 * @param {number} target
 */
export function runnersAt(scores, target) {
  const order = scores.map((_, seat) => seat).sort((a, b) => scores[a] - scores[b]);
  const places = scores.map(() => 0);
  order.forEach((seat, i) => {
    const behind = i ? places[order[i - 1]] + APART : 0;
    const last = 1 - (order.length - 1 - i) * APART;
    places[seat] = Math.min(Math.max(scores[seat] / target, behind), last);
  });
  return places;
}

/** The seats say the same in words. @param {Scene} scene */
export function race(scene) {
  const { scores } = scene.view;
  if (!scene.shared || !scene.target || !scores.some(Boolean)) return null;
  return h(
    "div.race",
    { "aria-hidden": true },
    h(
      "div.track",
      {},
      runnersAt(scores, scene.target).map((at, seat) =>
        avatar(scene.player(seat), { style: { left: `${at * 100}%` } }),
      ),
    ),
    h("b.lettered", {}, icon("trophy"), scene.target),
  );
}
