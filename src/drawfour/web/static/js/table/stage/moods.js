// How each character looks between moments. It rests on what everyone can see, so that a face
// gives nothing away.

/** @import { Scene } from "../scene.js" */

const HEAVY_HAND = 12;

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function moodOf(scene, seat) {
  const { view } = scene;
  if (scene.knocked.includes(seat)) return "out";
  if (scene.over) return scene.side(view.round_winner ?? 0).includes(seat) ? "cheer" : "wince";
  if (scene.isOut(seat)) return "cheer";
  if (scene.inDanger(seat) || (view.turn === seat && view.penalty)) return "sweat";
  if (view.turn === seat) return "think";
  if (view.counts[seat] === 1) return "gloat";
  // Whoever plays before a rival's last card is the one who must stop it.
  const next = scene.after(seat);
  const threatened = view.counts[next] === 1 && !scene.side(seat).includes(next);
  return threatened || view.counts[seat] >= HEAVY_HAND ? "sweat" : "idle";
}
