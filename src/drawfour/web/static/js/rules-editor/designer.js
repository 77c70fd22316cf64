// Designing a card, with its face in view all the while.

import { EDITIONS, explain, faceOf, useDeck } from "../deck.js";
import { only } from "../game.js";
import { recall, remember } from "../saved/storage.js";
import { cardFan } from "../ui/card-fan.js";
import { button, problem, radios, setting, stepper, toggle } from "../ui/controls.js";
import { confirmed, openSheet, redrawSheets } from "../ui/sheet.js";
import { textBox } from "../ui/text-box.js";
import { h } from "../ui/view.js";
import { t, tc, tn } from "../words/i18n.js";
import { ruleError } from "../words/rule-errors.js";
import { CAN_BE_UNDONE } from "./earlier.js";
import {
  describe,
  designOf,
  EFFECTS,
  entryOf,
  LIMITS,
  lengthOf,
  nameOf,
  symbolOf,
  usualPoints,
} from "./own-cards.js";

/** @import { Design } from "./own-cards.js" */

/** @type {Record<string, string>} */
const EFFECT_NAMES = {
  "draw-N": t("Next draws"),
  "all-draw-N": t("All draw"),
  "target-draw-N": t("Pick who draws"),
  skip: tc("card", "Skip"),
  "skip-all": t("Skip Everyone"),
  swap: t("Swap Hands"),
  "pass-hands": t("Pass All Hands"),
  "shuffle-hands": tc("card", "Shuffle Hands"),
  "discard-all": tc("card", "Discard All"),
  plain: t("Nothing more"),
};

/** @type {Record<string, string>} */
const DARED = {
  next: t("Next player"),
  self: t("Its player"),
  others: t("All others"),
  "": t("Nobody"),
};

/** @type {Design} */
const FRESH = {
  name: "",
  wild: true,
  effect: "plain",
  amount: 2,
  reverse: false,
  copies: 2,
  points: 50,
  words: "",
  dare: "next",
};

const PRINTED = EDITIONS.flatMap(({ sides }) =>
  sides.flatMap(({ cards }) => cards.map(({ symbol }) => symbol)),
);

/** A new card that was put aside unfinished. @returns {Design} */
const unfinished = () => ({ ...FRESH, ...recall("design", {}) });

/** @type {(design: Design, wild: boolean) => Design} */
const asKind = (design, wild) => ({
  ...design,
  wild,
  points: design.points === usualPoints(design.wild) ? usualPoints(wild) : design.points,
  effect: wild && design.effect === "discard-all" ? "plain" : design.effect,
});

/** @type {(one: string, other: string) => boolean} */
const alike = (one, other) => one.toLowerCase() === other.toLowerCase();

/**
 * @param {import("../room/room.js").Room} room
 * @param {import("./rules-draft.js").RulesDraft} draft
 * @param {string} [symbol] of the card to change
 */
export function openDesigner(room, draft, symbol) {
  let design = symbol ? designOf(symbol, draft.cards[symbol]) : unfinished();
  // One that was put aside in an edition with colors.
  if (room.deck.sides[0].colors.length === 0 && !design.wild) design = asKind(design, true);
  const first = design;
  let wrong = "";
  let saving = false;
  const others = () => only(draft.cards, (other) => other !== symbol);
  const taken = () => [...Object.keys(others()), ...PRINTED];

  /** @param {Partial<Design>} changes */
  function edit(changes) {
    design = { ...design, ...changes };
    if (!symbol) remember("design", design);
    wrong = "";
    redrawSheets();
  }

  /** Why nobody could tell the card by its name, if so. */
  function nameProblem() {
    const name = nameOf(design);
    if (lengthOf(name) > LIMITS.name) {
      return ruleError({ reason: "card_value", key: "name", card: name, most: LIMITS.name });
    }
    const twin = room.deck.sides[0].cards.some(
      (card) =>
        card.symbol !== symbol &&
        card.wild === design.wild &&
        alike(card.own ? card.label : tc("card", card.label), name),
    );
    return twin ? t("The deck already has a card called “{name}”.", { name }) : "";
  }

  async function save() {
    if (saving) return;
    wrong = nameProblem();
    if (!wrong && lengthOf(design.words.trim()) > LIMITS.words) {
      const card = nameOf(design);
      wrong = ruleError({ reason: "card_value", key: "words", card, most: LIMITS.words });
    }
    if (!wrong) {
      saving = true;
      // A new card with no words has nothing to act out.
      const made = symbol || design.words.trim() ? design : { ...design, dare: "" };
      const stays = symbol?.startsWith("wild-") === design.wild && design.name === first.name;
      const key = stays ? symbol : symbolOf(design, taken());
      const saved = await draft.changeCards({ ...others(), [key]: entryOf(made) }, "designer");
      saving = false;
      wrong = draft.problem("designer");
      if (saved && !symbol) remember("design", null);
      if (saved) dialog.close();
    }
    redrawSheets();
  }

  async function remove() {
    if (
      !(await confirmed(t("Delete “{name}”?", { name: design.name }), CAN_BE_UNDONE, t("Delete")))
    )
      return;
    if (await draft.changeCards(others(), "designer")) return dialog.close();
    wrong = draft.problem("designer");
    redrawSheets();
  }

  function form() {
    const { deck } = room;
    const [side] = deck.sides;
    const { wild, effect, words, name } = design;
    const effects = Object.keys(EFFECTS).filter((each) => !wild || each !== "discard-all");
    // Faces are drawn from the deck in play, so the designs join it, under symbols that none can have.
    const prefix = wild ? "wild-_" : "_";
    const card = { ...describe(prefix, design, deck), label: nameOf(design) };
    const samples = effects.map((effect, index) => ({
      ...describe(prefix + index, { ...design, effect, words: "", reverse: false }, deck),
      label: "",
    }));
    useDeck({ ...deck, sides: [{ ...side, cards: [...side.cards, card, ...samples] }] });
    const faces = wild ? [prefix] : [1, 0, 3].map((color) => faceOf(card, color));
    const total = design.copies * (wild ? 1 : side.colors.length);
    /** @param {"name" | "words"} key */
    const typing = (key) => ({
      oninput: (/** @type {any} */ event) => edit({ [key]: event.target.value }),
    });
    return [
      h(
        "div.designer.preview",
        {},
        cardFan(faces),
        h(
          "div",
          {},
          card.label && h("b", {}, h("bdi", {}, card.label)),
          card.words && card.words !== card.label && h("q", {}, h("bdi", {}, card.words)),
          h("p", { role: "status" }, explain({ ...card, side }) || t("It only has to match.")),
        ),
      ),
      textBox(
        t("Words on the card"),
        words,
        { used: lengthOf(words.trim()), limit: LIMITS.words },
        { ...typing("words"), placeholder: t("Cluck like a chicken") },
      ),
      radios(
        t("Who must do it?"),
        Object.keys(DARED),
        design.dare ?? "",
        (each) => DARED[each],
        (dare) => edit({ dare }),
      ),
      textBox(
        t("Name"),
        name,
        {
          used: lengthOf(name.trim()),
          limit: LIMITS.name,
        },
        {
          ...typing("name"),
          placeholder: nameOf({ ...design, name: "" }),
        },
      ),
      side.colors.length > 0 &&
        radios(
          t("Kind of card"),
          [true, false],
          wild,
          (is) => (is ? tc("card", "Wild") : t("In every color")),
          (wild) => edit(asKind(design, wild)),
          {
            unlabelled: true,
          },
        ),
      radios(
        t("What it does"),
        effects,
        effect,
        (each) => [
          h("card-face", { face: faceOf(samples[effects.indexOf(each)]), "aria-hidden": true }),
          h("span", {}, EFFECT_NAMES[each]),
        ],
        (effect) => edit({ effect }),
        { style: "designer effects" },
      ),
      effect.endsWith("N") &&
        setting(
          deck.launcher ? t("Presses") : t("Cards to draw"),
          "",
          stepper(design.amount, { low: 1, high: LIMITS.amount }, (amount) => edit({ amount })),
        ),
      setting(
        t("Change direction first"),
        "",
        toggle(design.reverse, (reverse) => edit({ reverse })),
      ),
      setting(
        wild ? t("How many") : t("How many of each color"),
        tn("{count} card in all", "{count} cards in all", total),
        stepper(design.copies, { low: 1, high: LIMITS.copies }, (copies) => edit({ copies })),
      ),
      setting(
        t("Points"),
        t("What it costs to be left holding it."),
        stepper(design.points, { low: 0, high: LIMITS.points, step: 5 }, (points) =>
          edit({ points }),
        ),
      ),
      h(
        "div.sheet-actions",
        {},
        problem(wrong),
        symbol && button(t("Delete"), remove),
        button(symbol ? t("Save") : t("Add to the deck"), save, { class: "primary" }),
      ),
    ];
  }

  const dialog = openSheet(symbol ? t("Change the card") : t("Design a card"), form);
  dialog.addEventListener("close", () => useDeck(room.deck));
}
