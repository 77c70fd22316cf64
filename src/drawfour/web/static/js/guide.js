// A "How to play" page: the server lists the cards, and this names them as the table does.

import "./site.js";
import { rememberChoices } from "./choices.js";
import { cardOf, deckOf, EDITIONS, useDeck } from "./deck.js";
import { el, fill, find } from "./dom.js";
import { rulebookLine, showpieces } from "./game-choices.js";
import { playAlone } from "./new-game.js";
import { openTable } from "./seats.js";
import { complain } from "./sheet.js";
import { cardEffect, cardName, colorName, symbolName } from "./words.js";

const { edition = "", rulebook = "" } = find("#guide").dataset;
useDeck(deckOf(edition) ?? EDITIONS[0]);

/**
 * @param {string} name a data attribute
 * @param {(element: Element, value: string) => void} write
 */
function each(name, write) {
  for (const element of document.querySelectorAll(`[data-${name}]`)) {
    write(element, element.getAttribute(`data-${name}`) ?? "");
  }
}

fill(
  find("#fan"),
  showpieces(edition).map((face) => el("card-face", { face })),
);
each("rulebook-line", (line, name) => fill(line, rulebookLine(name, edition)));
each("color", (chip, color) => chip.append(colorName(color)));
each("face", (item, face) => {
  fill(find("h3", item), cardOf(face).wild ? cardName(face) : symbolName(face));
  fill(find("p", item), cardEffect(face));
});

find("#lesson").addEventListener("click", () => {
  openTable({ lesson: edition }, { deal: true }).catch(complain);
});
find("#play").addEventListener("click", () => {
  rememberChoices({ edition, rulebook });
  playAlone({ deal: true });
});
