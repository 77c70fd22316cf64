// Small pieces that several parts of the table draw.

import "../art/avatar.js";
import "../art/card.js";
import { el } from "../dom.js";
import { tn } from "../i18n.js";
import { cardName } from "../words.js";

/** @import { Player } from "../protocol.js" */

/**
 * A card's picture; without a face, its back.
 * @param {string | null | undefined} face
 * @param {string} side
 * @param {string} [back]
 */
export const card = (face, side, back) => el("card-face", { face, side, back });

/** @param {string} side */
export const otherSide = (side) => (side === "dark" ? "light" : "dark");

/** @param {string} color */
export const shape = (color) => el("color-shape", { color });

/** @param {Player | undefined} player */
export const avatar = (player) =>
  el("player-avatar", { look: player?.look, bot: Boolean(player?.bot) });

/** @param {string} text */
export const unseen = (text) => el("span", { class: "visually-hidden" }, text);

/** @param {string | number | HTMLElement} content */
export const unspoken = (content) => el("span", { "aria-hidden": true }, content);

/** @param {number} count */
export const cardCount = (count) => tn("{count} card", "{count} cards", count);

/** @param {number} count */
export const pointCount = (count) => tn("{count} point", "{count} points", count);

/**
 * Cards laid out side by side, each with its name.
 * @param {string[]} faces
 * @param {string} side
 */
export const spread = (faces, side) =>
  el(
    "ul",
    { class: "spread" },
    faces.map((face) => el("li", {}, card(face, side), unseen(cardName(face)))),
  );

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Whether an element must be drawn again: its facts differ from those given last time.
 * @param {Element} element
 * @param {...unknown} facts
 */
export function changed(element, ...facts) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  return true;
}

/**
 * Sets lengths in pixels, by property name.
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
export function setPixels(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) {
    element.style.setProperty(name, `${Math.round(length * 100) / 100}px`);
  }
}
