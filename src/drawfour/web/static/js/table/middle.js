// The middle of the table: the two piles, the color in force and the direction of play.

import "../art/launcher.js";
import { el, fill } from "../dom.js";
import { t, tn } from "../i18n.js";
import { cardName, colorName } from "../words.js";
import { card, cardCount, changed, otherSide, shape, unseen, unspoken } from "./bits.js";

/** @import { Scene } from "./scene.js" */

/** How many discards peep out from under the top one. */
const UNDER = 2;

/** @param {number} direction */
export const directionName = (direction) =>
  direction === 1 ? t("Play goes clockwise.") : t("Play goes anticlockwise.");

/** @param {{count: number, unit: string}} penalty */
export const penaltyMark = ({ count, unit }) =>
  unit === "color" ? "+?" : unit === "presses" ? `×${count}` : `+${count}`;

export class Middle {
  /** The discards on show, with the top one last. @type {HTMLElement[]} */
  #discards = [];
  #laid = 0;
  #left = el("span", { class: "chip pile-count", "aria-hidden": true });
  #color = el("p", { class: "chip color-in-force" });
  #stack = el("p", { class: "stack-total" });
  arrows = el("div", { class: "direction", role: "img" }, el("i"), el("i"));
  pile = el("button", { type: "button", class: "draw-pile" });
  discards = el("div", { class: "discard-pile", role: "img" });
  element = el(
    "section",
    { class: "middle", "aria-label": t("Piles") },
    el(
      "div",
      { class: "piles" },
      [this.arrows, this.pile, this.discards],
      [this.#left, this.#color, this.#stack],
    ),
  );

  /** @param {() => void} draw */
  constructor(draw) {
    this.pile.onclick = draw;
  }

  get top() {
    return this.#discards.at(-1) ?? this.discards;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { view } = scene;
    this.#showPile(scene);
    this.#showDiscards(scene);

    this.arrows.dataset.direction = String(view.direction);
    this.arrows.setAttribute("aria-label", directionName(view.direction));
    this.#color.hidden = !view.color;
    if (view.color && changed(this.#color, view.color)) {
      this.#color.dataset.color = view.color;
      fill(this.#color, unseen(t("Color in force:")), shape(view.color), colorName(view.color));
    }
    this.#stack.hidden = !view.penalty;
    if (changed(this.#stack, view.penalty) && view.penalty) {
      const mark = penaltyMark(view.penalty);
      fill(this.#stack, el("b", {}, unspoken(mark), unseen(t("Penalty: {mark}", { mark }))));
    }
  }

  /** @param {Scene} scene */
  #showPile(scene) {
    const { draw_count: count, pile_back: back, side, rules } = scene.view;
    const launcher = rules.edition === "attack";
    const label = launcher
      ? tn("Launcher, {count} card", "Launcher, {count} cards", count)
      : tn("Draw pile, {count} card", "Draw pile, {count} cards", count);
    const showing = back && t("Its back shows {card}.", { card: cardName(back) });
    this.pile.setAttribute("aria-label", showing ? `${label}. ${showing}` : label);
    this.pile.setAttribute("aria-disabled", String(!scene.allows("draw")));
    this.pile.disabled = scene.me === null || scene.replay !== null;
    this.pile.classList.toggle("launcher", launcher);
    this.pile.classList.toggle("urged", scene.allows("draw") && !scene.plays.length);
    this.#left.textContent = cardCount(count);
    if (changed(this.pile, launcher || [back, side, count > 0, scene.back()])) {
      const picture = count > 0 && card(back, back ? otherSide(side) : side, scene.back());
      fill(this.pile, launcher ? el("card-launcher") : picture);
    }
  }

  /** @param {Scene} scene */
  #showDiscards({ view, state }) {
    const lay = (/** @type {string} */ face) => {
      const picture = card(face, view.side);
      // Each card lands a little askew, the same way on every visit.
      picture.style.rotate = `${((this.#laid++ * 7) % 17) - 8}deg`;
      this.#discards.push(picture);
      this.discards.append(picture);
    };
    const keep = (/** @type {number} */ count) => {
      for (const old of this.#discards.splice(0, this.#discards.length - count)) old.remove();
    };
    const { events } = state;
    const anew = events.map(({ type }) => type === "deal" || type === "flip").lastIndexOf(true);
    if (state.fresh || anew >= 0) keep(0);
    const played = events.slice(anew + 1).filter(({ type }) => type === "play");
    for (const { face } of played.slice(-UNDER - 1)) lay(face);
    if (this.top.getAttribute("face") !== view.top) lay(view.top);
    keep(Math.min(UNDER + 1, view.discard_count));
    this.discards.setAttribute("aria-label", t("Top card: {card}.", { card: cardName(view.top) }));
  }
}
