// The table's rules, for everyone to read.

import { cardOf, deckInPlay, explain } from "../deck.js";
import { isOn, offer } from "../net/offer.js";
import { PICTURED, rulePicture } from "../rules-editor/rule-pictures.js";
import { chips, list } from "../ui/blocks.js";
import { cardFan, showpieces } from "../ui/card-fan.js";
import { fold, help } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { labelled, t } from "../words/i18n.js";
import { editionName, kindName, lengthName, rulebookName } from "../words/names.js";
import { optionName, optionSummary, valueName } from "../words/option-words.js";
import { ruleBadges, surprises } from "../words/rule-badges.js";
import { settingsInForce } from "./settings.js";

/** @import { Child } from "../ui/view.js" */
/** @import { Room } from "../room/room.js" */

/**
 * @param {Child} picture
 * @param {string} name
 * @param {Child} detail
 */
const line = (picture, name, detail) =>
  h("li", {}, picture, h("div", {}, h("b", {}, h("bdi", {}, name)), " ", help(detail)));

/** The blanks and the family's own cards. @param {Room} room */
function ownCards({ table }) {
  const side = deckInPlay()?.sides[0];
  return side?.cards.map(({ symbol, wild, own }) => {
    const blank = /^wild-blank(\d)$/.exec(symbol);
    if (!blank && !own) return null;
    const face = wild ? symbol : `${side.colors[0]}-${symbol}`;
    const card = cardOf(face);
    const words = blank ? table.settings.blank_words[Number(blank[1]) - 1] : card.words;
    return line(h("card-face", { face, "aria-hidden": true }), kindName(face), [
      explain(card),
      words && [" ", h("q", {}, h("bdi", {}, words))],
    ]);
  });
}

/** @param {Room} room */
export function rulesInForce(room) {
  const { rules, changes, settings } = room.table;
  const { edition, rulebook, target } = rules;
  const pictured = offer.options.filter(({ name }) => PICTURED.includes(name) && isOn(rules[name]));
  const badges = ruleBadges(rules, changes).filter(
    ({ option }) => !["blanks", ...pictured.map(({ name }) => name)].includes(option),
  );
  const small = [...badges.map(({ text }) => text), ...surprises(rules), ...settingsInForce(room)];
  const loose = t("Specials play on anything");
  const aboutLoose = t("A Skip, a Reverse or a draw card need not match.");
  const lengths = [
    target > 0 && lengthName({ target, round_seconds: 0 }),
    (!target || settings.round_seconds > 0) && lengthName({ ...settings, target: 0 }),
  ];
  const book = [rulebookName(rulebook), ...lengths].filter(Boolean).join(" · ");
  const title = h("div", {}, h("h2", {}, editionName(edition)), h("p", {}, book));
  const every = offer.options
    .filter(({ name, kind }) => name !== "target" && /switch|choice|number/.test(kind))
    .map((option) => {
      const value = valueName(option.name, rules[option.name]);
      return line(false, labelled(optionName(option.name), value), optionSummary(option));
    });
  return h(
    "div.rules-in-force.stack",
    {},
    h("header", {}, cardFan(showpieces(edition)), title),
    list(
      pictured.map((option) =>
        line(
          rulePicture(option.name, true),
          ruleBadges(rules, { [option.name]: rules[option.name] })[0].text,
          optionSummary(option, rules[option.name]),
        ),
      ),
      ownCards(room),
      small.includes(loose) && line(rulePicture("loose_specials", true), loose, aboutLoose),
    ),
    chips(small.filter((text) => text !== loose)),
    fold(t("Every option"), list(every)),
  );
}
