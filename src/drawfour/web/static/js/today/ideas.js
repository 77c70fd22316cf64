// What a puzzle asks, and what it teaches.

import { t, tn } from "../words/i18n.js";

/** @param {number} turns */
export const goal = (turns) =>
  tn(
    "Go out in {count} turn, whatever they do.",
    "Go out in {count} turns, whatever they do.",
    turns,
  );

/** A title, and the lesson. @type {Record<string, [string, string]>} */
export const IDEAS = {
  "shut-out": [t("Shutting them out"), t("Leave the next player a card that they cannot match.")],
  "keep-turn": [t("Keeping the turn"), t("While they miss their turns, they cannot stop you.")],
  reverse: [t("Changing direction"), t("A Reverse decides who plays just before you.")],
  "choose-color": [t("Choosing the color"), t("The best color is not always your longest.")],
  "draw-on-purpose": [t("Drawing on purpose"), t("Sometimes the best card to play is none.")],
  shed: [t("Several at once"), t("Time the turn in which more than one card can go.")],
  stack: [t("Answering a penalty"), t("An answer to a penalty gets rid of a card between turns.")],
  swap: [t("Moving hands"), t("Their hand may be a quicker way out than yours.")],
  flip: [t("The other side"), t("Look at the backs, and flip at the right moment.")],
  flex: [t("The flex side"), t("Spend your power where it counts.")],
};
