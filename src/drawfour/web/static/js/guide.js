// A "How to play" page: the server lists the cards, and this names them as the table does.

import "./site.js";
import "./art/avatar.js";
import { cardFan, showpieces } from "./card-fan.js";
import { rememberChoices } from "./choices.js";
import { cardOf, deckOf, EDITIONS, useDeck } from "./deck.js";
import { find } from "./dom.js";
import { playAlone } from "./new-game.js";
import { rulebookLine } from "./pickers.js";
import { openTable } from "./seats.js";
import { complain } from "./sheet.js";
import { draw, h } from "./view.js";
import { cardEffect, cardName, colorName, symbolName } from "./words.js";

const { edition = "", rulebook = "" } = find("#guide").dataset;

/**
 * @param {string} name a data attribute
 * @param {(value: string) => import("./view.js").Child} show
 */
function each(name, show) {
  for (const element of document.querySelectorAll(`[data-${name}]`)) {
    draw(element, show(element.getAttribute(`data-${name}`) ?? ""));
  }
}

useDeck(deckOf(edition) ?? EDITIONS[0]);
each("fan", () => cardFan(showpieces(edition)));
each("rulebook-line", () => rulebookLine({ edition, rulebook }));
each("color", (color) => [h("color-shape", { color }), colorName(color)]);
each("face", (face) => [
  h("h3", {}, cardOf(face).wild ? cardName(face) : symbolName(face)),
  " ",
  h("p", {}, cardEffect(face)),
]);

find("#lesson").addEventListener("click", () => {
  openTable({ lesson: edition }, { deal: true }).catch(complain);
});
find("#play").addEventListener("click", () => {
  rememberChoices({ edition, rulebook });
  playAlone({ deal: true });
});
