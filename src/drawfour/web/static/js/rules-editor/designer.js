// Designing a card, with its face in view all the while.

import { EDITIONS, explain, faceOf, useDeck } from "../deck.js";
import { only } from "../game.js";
import { cardFan } from "../ui/card-fan.js";
import { button, problem, radios, setting, stepper, toggle } from "../ui/controls.js";
import { confirmed, openSheet, redrawSheets } from "../ui/sheet.js";
import { textBox } from "../ui/text-box.js";
import { h } from "../ui/view.js";
import { t, tc, tn } from "../words/i18n.js";
import { spelled } from "../words/names.js";
import { ruleError } from "../words/rule-errors.js";
import {
  describe,
  designOf,
  EFFECTS,
  entryOf,
  LIMITS,
  lengthOf,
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

/** @type {Design} */
const FRESH = {
  name: "",
  wild: true,
  effect: "all-draw-N",
  amount: 2,
  reverse: false,
  copies: 2,
  points: 50,
  words: "",
};

const PRINTED = EDITIONS.flatMap(({ sides }) =>
  sides.flatMap(({ cards }) => cards.map(({ symbol }) => symbol)),
);

/**
 * The rules spell a name in a to z, so a card without words wears its name as it was typed.
 * @param {Design} design
 */
const worded = (design) => ({ ...design, words: design.words.trim() || design.name.trim() });

/** A new card that was put aside unfinished. */
let unsaved = FRESH;

/**
 * @param {import("../room/room.js").Room} room
 * @param {import("./rules-draft.js").RulesDraft} draft
 * @param {string} [symbol] of the card to change
 */
export function openDesigner(room, draft, symbol) {
  let design = symbol ? designOf(symbol, draft.cards[symbol]) : unsaved;
  let wrong = "";
  let saving = false;
  const others = () => only(draft.cards, (other) => other !== symbol);
  const taken = () => [...Object.keys(others()), ...PRINTED];

  /** @param {Partial<Design>} changes */
  function edit(changes) {
    design = { ...design, ...changes };
    if (!symbol) unsaved = design;
    wrong = "";
    redrawSheets();
  }

  /** @param {boolean} wild */
  const setKind = (wild) =>
    edit({
      wild,
      points: design.points === usualPoints(design.wild) ? usualPoints(wild) : design.points,
      effect: wild && design.effect === "discard-all" ? "plain" : design.effect,
    });

  async function save() {
    if (saving) return;
    const named = symbolOf(design, taken());
    const name = spelled(design.name);
    if (/^(\d|wild)/.test(name)) wrong = t("A name must begin with a letter, and not with “wild”.");
    else if (named in others()) wrong = t("The deck already has a card called “{name}”.", { name });
    else if (PRINTED.includes(named)) wrong = ruleError({ reason: "card_taken", card: name });
    else {
      saving = true;
      const saved = await draft.changeCards(
        { ...others(), [named]: entryOf(worded(design)) },
        "designer",
      );
      saving = false;
      wrong = draft.problem("designer");
      if (saved && !symbol) unsaved = FRESH;
      if (saved) dialog.close();
    }
    redrawSheets();
  }

  async function remove() {
    if (
      !(await confirmed(
        t("Delete “{name}”?", { name: design.name }),
        t("This cannot be undone."),
        t("Delete"),
      ))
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
    const card = describe(prefix, worded(design), deck);
    const samples = effects.map((effect, index) =>
      describe(prefix + index, { ...design, effect, name: "", words: "", reverse: false }, deck),
    );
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
          card.words && h("q", {}, card.words),
          h("p", { role: "status" }, explain({ ...card, side }) || t("It only has to match.")),
        ),
      ),
      textBox(
        t("Name"),
        name,
        {
          used: spelled(name).length,
          limit: LIMITS.name,
        },
        {
          ...typing("name"),
          placeholder: symbolOf({ ...design, name: "" }, taken()).replace("wild-", ""),
        },
      ),
      side.colors.length > 0 &&
        radios(
          t("Kind of card"),
          [true, false],
          wild,
          (is) => (is ? tc("card", "Wild") : t("In every color")),
          setKind,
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
      textBox(
        t("Words on the card"),
        words,
        { used: lengthOf(words.trim()), limit: LIMITS.words },
        typing("words"),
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
