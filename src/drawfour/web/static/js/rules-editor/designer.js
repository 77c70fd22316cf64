// Designing a card, with its face in view all the while.

import { EDITIONS, explain, faceOf, useDeck } from "../deck.js";
import { only } from "../game.js";
import { recall, remember } from "../saved/storage.js";
import { textBox } from "../ui/blocks.js";
import { cardFan } from "../ui/card-fan.js";
import { actions, button, problem, radios, setting, stepper, toggle } from "../ui/controls.js";
import { openSheet, redrawSheets } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t, tc, tn } from "../words/i18n.js";
import { ruleError } from "../words/rule-errors.js";
import { mayDelete } from "./earlier.js";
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

/** @import { Child } from "../ui/view.js" */
/** @import { Design } from "./own-cards.js" */

/** @type {Record<string, string>} */
const DARED = {
  next: t("Next player"),
  self: t("Its player"),
  others: t("All others"),
  "": t("Nobody"),
};

const FRESH = designOf("wild-", { effect: "plain", copies: 2, dare: "next" });

const PRINTED = EDITIONS.flatMap(({ sides }) =>
  sides.flatMap(({ cards }) => cards.map(({ symbol }) => symbol)),
);

/** @type {(design: Design, wild: boolean) => Design} */
const asKind = (design, wild) => ({
  ...design,
  wild,
  points: design.points === usualPoints(design.wild) ? usualPoints(wild) : design.points,
  effect: wild && design.effect === "discard-all" ? "plain" : design.effect,
});

/**
 * @param {import("./rules-draft.js").RulesDraft} draft
 * @param {string} [symbol] of the card to change
 */
export function openDesigner(draft, symbol) {
  const { room } = draft;
  // A new card may have been put aside unfinished.
  const unfinished = { ...FRESH, ...recall("design", {}) };
  let design = symbol ? designOf(symbol, draft.cards[symbol]) : unfinished;
  // That may have been in an edition with colors.
  if (room.deck.sides[0].colors.length === 0 && !design.wild) design = asKind(design, true);
  const first = design;
  let wrong = "";
  let saving = false;
  const others = () => only(draft.cards, (other) => other !== symbol);

  /** @param {string} text */
  function say(text) {
    wrong = text;
    redrawSheets();
  }

  /** @param {Partial<Design>} changes */
  function edit(changes) {
    design = { ...design, ...changes };
    if (!symbol) remember("design", design);
    say("");
  }

  /** Why the card cannot be saved, such as that nobody could tell it by its name. */
  function flaw() {
    const name = nameOf(design);
    /** @type {(key: "name" | "words", text: string) => string} */
    const tooLong = (key, text, most = LIMITS[key]) =>
      lengthOf(text) > most ? ruleError({ reason: "card_value", key, card: name, most }) : "";
    const twin = room.deck.sides[0].cards.some(
      (card) =>
        card.symbol !== symbol &&
        card.wild === design.wild &&
        (card.own ? card.label : tc("card", card.label)).toLowerCase() === name.toLowerCase(),
    );
    const twinned = twin && t("The deck already has a card called “{name}”.", { name });
    return tooLong("name", name) || twinned || tooLong("words", design.words.trim());
  }

  async function save() {
    if (saving) return;
    if (flaw()) return say(flaw());
    [saving, wrong] = [true, ""];
    // A new card with no words has nothing to act out.
    const made = symbol || design.words.trim() ? design : { ...design, dare: "" };
    const stays = symbol?.startsWith("wild-") === design.wild && design.name === first.name;
    const key = stays ? symbol : symbolOf(design, [...Object.keys(others()), ...PRINTED]);
    const saved = await store({ ...others(), [key]: entryOf(made) });
    saving = false;
    if (saved && !symbol) remember("design", null);
  }

  /** @param {import("./own-cards.js").Cards} cards */
  async function store(cards) {
    const saved = await draft.changeCards(cards, "designer");
    if (saved) dialog.close();
    say(draft.problem("designer"));
    return saved;
  }

  const remove = async () => (await mayDelete(design.name)) && store(others());

  function form() {
    const { deck } = room;
    const [side] = deck.sides;
    const { wild, effect } = design;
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
    /** @type {(key: "name" | "words", label: string, placeholder: string) => Child} */
    const box = (key, label, placeholder) =>
      textBox(label, design[key], LIMITS[key], (text) => edit({ [key]: text }), placeholder);
    /** @type {(key: "amount" | "copies" | "points", low: number, step?: number) => ReturnType<typeof stepper>} */
    const number = (key, low, step) =>
      stepper(design[key], { low, high: LIMITS[key], step }, (value) => edit({ [key]: value }));
    const told = [
      card.label && h("b.blocks.clamped", {}, h("bdi", {}, card.label)),
      card.words &&
        card.words !== card.label &&
        h("q.blocks.clamped", {}, h("bdi", {}, card.words)),
      h("p", { role: "status" }, explain({ ...card, side }) || t("It only has to match.")),
    ];
    return [
      h("div.designer.preview", {}, cardFan(faces), h("div", {}, told)),
      box("words", t("Words on the card"), t("Cluck like a chicken")),
      radios(
        t("Who must do it?"),
        Object.keys(DARED),
        design.dare ?? "",
        (each) => DARED[each],
        (dare) => edit({ dare }),
      ),
      box("name", t("Name"), nameOf({ ...design, name: "" })),
      side.colors.length > 0 &&
        radios(
          t("Kind of card"),
          [true, false],
          wild,
          (is) => (is ? tc("card", "Wild") : t("In every color")),
          (wild) => edit(asKind(design, wild)),
          { unlabelled: true },
        ),
      radios(
        t("What it does"),
        effects,
        effect,
        (each) => [
          h("card-face", { face: faceOf(samples[effects.indexOf(each)]), "aria-hidden": true }),
          h("span", {}, EFFECTS[each].name),
        ],
        (effect) => edit({ effect }),
        { style: "designer effects" },
      ),
      effect.endsWith("N") &&
        setting(deck.launcher ? t("Presses") : t("Cards to draw"), "", number("amount", 1)),
      setting(
        t("Change direction first"),
        "",
        toggle(design.reverse, (reverse) => edit({ reverse })),
      ),
      setting(
        wild ? t("How many") : t("How many of each color"),
        tn("{count} card in all", "{count} cards in all", total),
        number("copies", 1),
      ),
      setting(t("Points"), t("What it costs to be left holding it."), number("points", 0, 5)),
      actions(
        problem(wrong),
        symbol && button(t("Delete"), remove),
        button(symbol ? t("Save") : t("Add to the deck"), save, { class: "primary" }),
      ),
    ];
  }

  const dialog = openSheet(symbol ? t("Change the card") : t("Design a card"), form);
  dialog.addEventListener("close", () => useDeck(room.deck));
}
