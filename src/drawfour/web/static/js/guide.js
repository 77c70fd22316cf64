// A "How to play" page: the server lists the cards, and this names them as the table does.

import "./site.js";
import { rememberChoices } from "./choices.js";
import { el, fill, find } from "./dom.js";
import { editionLine, rulebookLine, showpieces } from "./game-choices.js";
import { playAlone } from "./new-game.js";
import { openTable } from "./seats.js";
import { complain } from "./sheet.js";
import { cardEffect, cardName, colorName, symbolName } from "./words.js";

const { edition = "", rulebook = "" } = find("#guide").dataset;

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
fill(find("#edition-line"), editionLine(edition));
each("rulebook-line", (line, name) => fill(line, rulebookLine(name, edition)));
each("color", (chip, color) => chip.append(colorName(color)));
each("face", (item, face) => {
  const [color, symbol] = face.split("-");
  fill(find("h3", item), color === "wild" ? cardName(face) : symbolName(symbol));
  fill(find("p", item), cardEffect(face, { edition, rulebook }));
});

find("#lesson").addEventListener("click", () => {
  openTable({ lesson: edition }, { deal: true }).catch(complain);
});
find("#play").addEventListener("click", () => {
  rememberChoices({ edition, rulebook });
  playAlone({ deal: true });
});
