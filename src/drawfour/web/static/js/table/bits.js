// Small pieces that several parts of the table draw.

import "../art/avatar.js";
import "../art/card.js";
import { draw, h } from "../ui/view.js";
import { cardName } from "../words/names.js";

/** @import { Player } from "../net/protocol.js" */
/** @import { Child, Props, Tree } from "../ui/view.js" */

/**
 * A new element, for a part to keep and to draw in.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {Tree} tree
 */
export function build(tree) {
  const holder = document.createElement("div");
  draw(holder, tree);
  return /** @type {T} */ (holder.firstElementChild);
}

/**
 * A card's picture; without a face, its back.
 * @param {string | null | undefined} face
 * @param {string} side
 * @param {Props} [props]
 */
export const card = (face, side, props) => h("card-face", { face, side, ...props });

/**
 * Once the next frame has been drawn. A hidden page draws none, and is not waited for.
 * @returns {Promise<void>}
 */
export const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : 500);
  });

/** @param {string} side */
export const otherSide = (side) => (side === "dark" ? "light" : "dark");

/** @param {string} color */
export const shape = (color) => h("color-shape", { color });

/**
 * @param {Player | undefined} player
 * @param {Props} [props]
 */
export const avatar = (player, props) =>
  h("player-avatar", { look: player?.look, bot: Boolean(player?.bot), ...props });

/** @param {string} text */
export const unseen = (text) => h("span.visually-hidden", {}, text);

/** @param {Child} content */
export const unspoken = (content) => h("span", { "aria-hidden": true }, content);

/**
 * Cards laid out side by side, each with its name.
 * @param {string[]} faces
 * @param {string} side
 */
export const spread = (faces, side) =>
  h(
    "ul.bits.spread",
    {},
    faces.map((face) => h("li", {}, card(face, side), unseen(cardName(face)))),
  );

/**
 * Lengths as styles.
 * @param {Record<string, number>} lengths
 */
export const pixels = (lengths) =>
  Object.fromEntries(
    Object.entries(lengths).map(([name, length]) => [name, `${Math.round(length * 10) / 10}px`]),
  );

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
export function setPixels(element, lengths) {
  for (const [name, value] of Object.entries(pixels(lengths))) {
    element.style.setProperty(name, value);
  }
}

/**
 * Hides a new element until the server takes catches, so that it promises none too early.
 * @param {import("./scene.js").Scene} scene
 * @returns {(element: HTMLElement) => unknown}
 */
export const afterGrace = (scene) => (element) =>
  element.animate(
    { visibility: ["hidden", "hidden"] },
    Math.max((scene.state.clock.catch_ms ?? 0) - scene.age, 0),
  );
