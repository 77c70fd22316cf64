// A "How to play" page: the server lists the cards, and this names them as the table does.

import "../site.js";
import "../art/avatar.js";
import "../profile/parts.js";
import { cardOf, deckOf, EDITIONS, explainCard, useDeck } from "../deck.js";
import { playAlone } from "../home/new-game.js";
import { rememberChoices } from "../saved/choices.js";
import { openTable } from "../saved/seats.js";
import { cardFan, showpieces } from "../ui/card-fan.js";
import { find } from "../ui/dom.js";
import { rulebookLine } from "../ui/pickers.js";
import { complain } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { labelled, t, tn } from "../words/i18n.js";
import { cardName, colorName, symbolName } from "../words/names.js";
import { optionName, valueName } from "../words/option-words.js";
import { showFits } from "./fits.js";
import { search } from "./search.js";

const { edition = "", rulebook = "" } = find("#guide").dataset;
const deck = deckOf(edition) ?? EDITIONS[0];
const box = /** @type {HTMLInputElement} */ (find("#search"));
const all = /** @type {HTMLDetailsElement} */ (find("#all"));
const folds = [...all.querySelectorAll("details")];
const quarrels = folds.map((fold) => ({
  fold,
  phrases: `${find("summary", fold).textContent},${fold.dataset.words}`.split(","),
  text: [...fold.querySelectorAll("dd")].map((answer) => answer.textContent).join(" "),
}));

/** @type {(data: string, show: (value: string) => import("../ui/view.js").Child) => void} */
function each(data, show) {
  for (const element of document.querySelectorAll(`[data-${data}]`)) {
    draw(element, show(element.getAttribute(`data-${data}`) ?? ""));
  }
}

/** @param {string} face stands for all that are like it */
function kind(face) {
  const card = cardOf(face);
  const numbers = card.flex ? t("Flex numbers") : card.turns ? t("Marked numbers") : t("Numbers");
  const name = card.number ? numbers : card.wild ? cardName(face) : symbolName(face);
  return [h("h3", {}, name), " ", explainCard(card.number ? { ...card, effects: [] } : card)];
}

/** The best answer is open, so that nothing is left to tap. */
function showQuarrels() {
  const found = search(quarrels, box.value).map(({ fold }) => fold);
  for (const fold of folds) fold.open = fold === found[0];
  all.open = find("summary", all).hidden = found.length > 0;
  draw(find("#quarrels"), all.open ? found : folds);
  const count = tn("{count} answer", "{count} answers", found.length);
  const none = t("Nothing found for this edition. Try other words, or look through the questions.");
  draw(find("#found"), box.value.trim() && (all.open ? count : none));
}

function showLinked() {
  const fold = folds.find(({ id }) => `#${id}` === location.hash);
  if (!fold) return;
  box.value = "";
  showQuarrels();
  all.open = fold.open = true;
  fold.scrollIntoView();
  find("summary", fold).focus();
}

useDeck(deck);
each("fan", () => cardFan(showpieces(edition)));
each("rulebook-line", () => rulebookLine({ edition, rulebook }));
each("color", (color) => [h("color-shape", { color }), colorName(color)]);
each("face", kind);
each("option", (pair) => {
  const [name, value] = JSON.parse(pair);
  return ` · ${labelled(optionName(name), valueName(name, value))}`;
});
showFits(find("#fits"), deck);
showLinked();

addEventListener("hashchange", showLinked);
box.oninput = showQuarrels;
find("#print").onclick = () => print();
find("#lesson").onclick = () => openTable({ lesson: edition }, { deal: true }).catch(complain);
find("#play").onclick = () => {
  rememberChoices({ edition, rulebook });
  playAlone({ deal: true });
};
