// A "How to play" page: the server lists the cards, and this names them as the table does.

import "../site.js";
import "../art/avatar.js";
import { cardOf, deckOf, EDITIONS, explainCard, useDeck } from "../deck.js";
import { playAlone } from "../home/new-game.js";
import { rememberChoices } from "../saved/choices.js";
import { openTable } from "../saved/seats.js";
import { cardFan, showpieces } from "../ui/card-fan.js";
import { find } from "../ui/dom.js";
import { rulebookLine } from "../ui/pickers.js";
import { complain } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { cardName, colorName, symbolName } from "../words/names.js";

const { edition = "", rulebook = "" } = find("#guide").dataset;

/**
 * @param {string} name a data attribute
 * @param {(value: string) => import("../ui/view.js").Child} show
 */
function each(name, show) {
  for (const element of document.querySelectorAll(`[data-${name}]`)) {
    draw(element, show(element.getAttribute(`data-${name}`) ?? ""));
  }
}

/** @param {string} face stands for all that are like it */
function kindName(face) {
  const { number, wild, flex, turns } = cardOf(face);
  if (number) return flex ? t("Flex numbers") : turns ? t("Marked numbers") : t("Numbers");
  return wild ? cardName(face) : symbolName(face);
}

/** @param {string} face */
function kindEffect(face) {
  const card = cardOf(face);
  return explainCard(card.number ? { ...card, effects: [] } : card);
}

useDeck(deckOf(edition) ?? EDITIONS[0]);
each("fan", () => cardFan(showpieces(edition)));
each("rulebook-line", () => rulebookLine({ edition, rulebook }));
each("color", (color) => [h("color-shape", { color }), colorName(color)]);
each("face", (face) => [h("h3", {}, kindName(face)), " ", h("p", {}, kindEffect(face))]);

find("#lesson").addEventListener("click", () => {
  openTable({ lesson: edition }, { deal: true }).catch(complain);
});
find("#play").addEventListener("click", () => {
  rememberChoices({ edition, rulebook });
  playAlone({ deal: true });
});
