// The middle of the table: the two piles, the color in force and a penalty that is owed.

import "../../art/launcher.js";
import { draw, h } from "../../ui/view.js";
import { t, tn } from "../../words/i18n.js";
import { cardName, colorName } from "../../words/names.js";
import { build, card, otherSide, shape, unseen, unspoken } from "../bits.js";
import { pressable } from "../hand/gestures.js";
import { penaltyMark } from "../narrate.js";

/** @import { Scene } from "../scene.js" */

const ON_SHOW = 5;
/** How each discard lies, in turn: degrees, and shares of its own size. The same on every visit. */
const LIES = [
  [4, 2, 0],
  [-8, -4, 1],
  [9, 4, -1],
  [-3, -2, -2],
  [6, 5, 2],
  [-10, -2, -1],
  [2, 3, 2],
  [-6, -5, 1],
];

/** @param {number} place in the pile */
export function lieOf(place) {
  const [degrees, x, y] = LIES[place % LIES.length];
  return { degrees, x: x / 100, y: y / 100 };
}

/** From 0 for the least penalty to 1 for one that ends a hand. @param {number} count */
export const dreadOf = (count) => Math.min(Math.max(count - 2, 0) / 18, 1);

export class Piles {
  /** The discards on show, with the top one last. @type {{face: string, place: number}[]} */
  #discards = [];
  #on;
  /** @type {HTMLElement} */
  element = build(h("section.piles", { "aria-label": t("Piles") }));

  /** @param {{draw: () => void, explain: (face: string) => void}} on */
  constructor(on) {
    this.#on = on;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { color, penalty, top, side } = scene.view;
    this.#lay(scene);
    draw(
      this.element,
      this.#drawPile(scene),
      h(
        "div.discard-pile",
        {
          role: "img",
          "aria-label": t("Top card: {card}.", { card: cardName(top) }),
          ...pressable({ hold: () => this.#on.explain(top) }),
        },
        this.#discards.map(({ face, place }, i, { length }) => {
          const { degrees, x, y } = lieOf(place);
          // Each card is knocked further askew by the one that lands on it.
          const push = i === length - 1 ? 1 : 2.6;
          const translate = `${x * push * 100}% ${y * push * 100}%`;
          const style = { rotate: `${degrees * push}deg`, translate };
          const named = push === 1 && scene.card(face).wild ? color : null;
          return h(
            "div",
            { key: `${place} ${face}`, style, "data-color": named },
            card(face, side),
          );
        }),
      ),
      color &&
        h(
          "p.color-in-force",
          { key: color, "data-color": color },
          [unseen(t("Color in force:")), shape(color)],
          colorName(color),
        ),
      penalty &&
        h(
          "p.stack-total.lettered",
          {
            key: penalty.count,
            class: { dreadful: penalty.count >= 10 },
            style: { "--dread": dreadOf(penalty.count) },
          },
          unspoken(penaltyMark(penalty)),
          unseen(t("Penalty: {mark}", { mark: penaltyMark(penalty) })),
        ),
    );
  }

  /** @param {Scene} scene */
  #drawPile(scene) {
    const { draw_count: count, pile_back: back, side } = scene.view;
    const label = scene.launcher
      ? tn("Launcher, {count} card", "Launcher, {count} cards", count)
      : tn("Draw pile, {count} card", "Draw pile, {count} cards", count);
    const showing = back && t("Its back shows {card}.", { card: cardName(back) });
    const allowed = scene.allows("draw");
    return h(
      "button.draw-pile",
      {
        class: { launcher: scene.launcher, faced: back, urged: allowed && !scene.plays.length },
        style: { "--depth": Math.min(count / 40, 1) },
        disabled: scene.me === null || scene.replay !== null,
        "aria-label": showing ? `${label}. ${showing}` : label,
        "aria-disabled": !allowed,
        onclick: this.#on.draw,
      },
      scene.launcher
        ? h("card-launcher")
        : count > 0 && card(back, back ? otherSide(side) : side, { back: scene.back() }),
    );
  }

  /** @param {Scene} scene */
  #lay({ view, state }) {
    const { events } = state;
    const anew = events.findLastIndex(({ type }) => ["deal", "flip", "reshuffle"].includes(type));
    const played = events.slice(anew + 1).flatMap((e) => (e.type === "play" ? [e.face] : []));
    if (state.fresh || anew >= 0) this.#discards = [];
    if ((played.at(-1) ?? this.#discards.at(-1)?.face) !== view.top) played.push(view.top);
    const laid = played.slice(-Math.min(ON_SHOW, view.discard_count)).map((face, i, all) => ({
      face,
      place: view.discard_count - (all.length - 1 - i),
    }));
    this.#discards = [...this.#discards, ...laid].slice(-ON_SHOW);
  }
}
