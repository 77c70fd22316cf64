// The deck: cards of one's own, the counts and points of the printed ones, and the blanks.

import { cardOf, deckOf, EDITIONS, explain } from "../deck.js";
import { only, rulesOf, withOptions } from "../game.js";
import { request } from "../net/api.js";
import { isBarred, isOn, offer } from "../net/offer.js";
import { staying } from "../room/members.js";
import { button, dropDown, fold, icon, problem, setting, stepper, toggle } from "../ui/controls.js";
import { confirmed, openSheet, redrawSheets } from "../ui/sheet.js";
import { textBox } from "../ui/text-box.js";
import { h } from "../ui/view.js";
import { language, listOf, t, tn } from "../words/i18n.js";
import { cardName, editionName, symbolName } from "../words/names.js";
import { optionName, optionSummary, valueName } from "../words/option-words.js";
import { openDesigner } from "./designer.js";
import { CAN_BE_UNDONE } from "./earlier.js";
import { preset } from "./house-rules.js";
import { changedSince, hasReady, LIMITS, lengthOf, readyDecks, withReady } from "./own-cards.js";

/** @import { Card } from "../net/protocol.js" */
/** @import { Room } from "../room/room.js" */
/** @import { RulesDraft } from "./rules-draft.js" */

const ESTIMATE_AFTER_MS = 600;
/** The share of simulated rounds that never ended, from which it is worth a warning. */
const ENDLESS = 0.1;
/** Simulated rounds vary by about this much. */
const ABOUT_THE_SAME = 0.15;

/** @param {string} face */
const nameOf = (face) => (cardOf(face).wild ? cardName(face) : symbolName(face));

/**
 * How long a round takes with this deck, asked of the server once the changes pause.
 * @param {Room} room
 * @param {RulesDraft} draft
 */
function estimator(room, draft) {
  let asked = "";
  let timer = 0;
  /** `null` if the server is too busy to say. @type {{ratio: number, endless: number} | null | undefined} */
  let answer;

  function words() {
    if (!isOn(draft.cards)) return t("This is the ordinary deck.");
    if (answer === undefined) return t("Trying out the deck…");
    if (answer === null) return t("The server is too busy to try out the deck.");
    if (answer.endless >= ENDLESS) return t("With this deck, rounds hardly ever end.");
    if (Math.abs(answer.ratio - 1) < ABOUT_THE_SAME)
      return t("Rounds take about as long as usual.");
    const times = answer.ratio.toLocaleString(language, { maximumFractionDigits: 1 });
    return t("Rounds take about {times} times as long as usual.", { times });
  }

  return () => {
    const body = { rules: rulesOf(draft.game), players: Math.max(staying(room.table).length, 2) };
    const question = JSON.stringify(body);
    if (question !== asked) {
      [asked, answer] = [question, undefined];
      clearTimeout(timer);
      const ask = async () => {
        const reply = await request("/api/rules/length", body).catch(() => null);
        if (question === asked) answer = reply;
        redrawSheets();
      };
      if (isOn(draft.cards)) timer = setTimeout(ask, ESTIMATE_AFTER_MS);
    }
    const [{ cards, colors }] = room.deck.sides;
    const size = cards.reduce(
      (sum, { copies, wild }) => sum + copies * (wild ? 1 : colors.length),
      0,
    );
    const endless = (answer?.endless ?? 0) >= ENDLESS;
    // The usual length is the middle, and each end four times off it.
    const share = endless ? 1 : Math.min(1, Math.max(0, 0.5 + Math.log2(answer?.ratio ?? 1) / 4));
    return h(
      "div.estimate",
      { class: { endless } },
      h("b", {}, tn("{count} card", "{count} cards", size)),
      h("span.scale", { "aria-hidden": true }, [
        t("shorter"),
        h("span.gauge", { style: { "--share": share } }),
        t("longer"),
      ]),
      h("p.help", { role: "status" }, words()),
    );
  };
}

/**
 * @param {RulesDraft} draft
 * @param {Card} card as it comes in the box
 * @param {string} face
 */
function openPrinted(draft, card, face) {
  const { symbol, wild } = card;
  /** @param {object} changes */
  function set(changes) {
    const entry = only(
      { ...draft.cards[symbol], ...changes },
      (key, value) => value !== Reflect.get(card, key),
    );
    draft.changeCards(
      only({ ...draft.cards, [symbol]: entry }, (_, each) => isOn(each)),
      "printed",
    );
  }
  const dialog = openSheet(nameOf(face), () => {
    const { copies, points } = { ...card, ...draft.cards[symbol] };
    return [
      h(
        "div.deck-editor.printed",
        {},
        h("card-face", { face, "aria-hidden": true }),
        explain(cardOf(face)),
      ),
      setting(
        wild ? t("How many") : t("How many of each color"),
        t("The box has {count}.", { count: card.copies }),
        stepper(copies, { low: 0, high: LIMITS.copies }, (copies) => set({ copies })),
      ),
      setting(
        t("Points"),
        t("The usual is {points}.", { points: card.points }),
        stepper(points, { low: 0, high: LIMITS.points, step: card.number ? 1 : 5 }, (points) =>
          set({ points }),
        ),
      ),
      h(
        "div.sheet-actions",
        {},
        problem(draft.problem("printed")),
        button(t("As in the box"), () => set({ copies: card.copies, points: card.points })),
        button(t("Done"), () => dialog.close(), { class: "primary" }),
      ),
    ];
  });
}

/**
 * Each blank card has an effect, and the family's own words.
 * @param {RulesDraft} draft
 * @param {Map<number, string>} typed words that the table has not accepted yet
 */
function blankCards(draft, typed) {
  const { game } = draft;
  const { values = [], high = 0 } = offer.options.find(({ name }) => name === "blanks") ?? {};
  /** @type {string[]} */
  const blanks = draft.rules.blanks;
  /** @param {string | null} effect */
  const effectName = (effect) => (effect ? valueName("blanks", effect) : t("Not in the deck"));

  /** @param {number} index */
  function blank(index) {
    const number = index + 1;
    const text = typed.get(index) ?? game.words[index] ?? "";
    /** @param {string | null} effect */
    function choose(effect) {
      const [effects, words] = [[...blanks], [...game.words]];
      effects.splice(index, 1, ...(effect ? [effect] : []));
      if (!effect) {
        words.splice(index, 1);
        typed.clear();
      }
      draft.change({ ...withOptions(game, { blanks: effects }), words }, "blanks");
    }
    const writing = {
      oninput(/** @type {any} */ event) {
        typed.set(index, event.target.value);
        redrawSheets();
      },
      async onchange() {
        const words = blanks.map((_, at) => (at === index ? text.trim() : (game.words[at] ?? "")));
        const accepted = await draft.change({ ...game, words }, "blanks");
        if (accepted && typed.get(index) === text) typed.delete(index);
      },
    };
    const room = { used: lengthOf(text.trim()), limit: LIMITS.words };
    return [
      setting(
        t("Blank {number}", { number }),
        "",
        dropDown([null, ...values], blanks[index] ?? null, effectName, choose),
      ),
      index < blanks.length &&
        textBox(t("Words on blank card {number}", { number }), text, room, writing),
    ];
  }

  return fold(
    optionName("blanks"),
    Array.from({ length: Math.min(high, blanks.length + 1) }, (_, index) => blank(index)),
    problem(draft.problem("blanks")),
  );
}

/**
 * @param {Room} room
 * @param {RulesDraft} draft
 */
export function deckEditor(room, draft) {
  const estimate = estimator(room, draft);
  const typed = new Map();

  return () => {
    const { game, cards, rules } = draft;
    const { edition } = game;
    if (isBarred(edition, "cards", true)) {
      return h(
        "p.note",
        {},
        t("The deck of {edition} cannot be changed.", { edition: editionName(edition) }),
      );
    }
    const box = deckOf(edition) ?? EDITIONS[0];
    const [{ colors, cards: printed }] = box.sides;
    const own = Object.keys(cards).filter((symbol) => "effect" in cards[symbol]);
    const full = own.length >= LIMITS.own;
    // A card that leaves the deck can have no count of its own.
    const others = only(cards, (symbol) => symbol !== "wild-shuffle");
    const withoutShuffle = { ...game, cards: { ...game.cards, [edition]: others } };
    const shuffle = offer.options.find(({ name }) => name === "shuffle_hands");

    /**
     * @param {string} symbol
     * @param {number} index
     * @param {number} copies
     * @param {(face: string) => unknown} open
     */
    function tile(symbol, index, copies, open) {
      const wild = symbol.startsWith("wild");
      const face = wild ? symbol : `${colors[index % colors.length]}-${symbol}`;
      const count = copies * (wild ? 1 : colors.length);
      return h(
        "button.tile",
        {
          key: symbol,
          type: "button",
          class: { changed: symbol in cards, gone: count === 0 },
          "aria-haspopup": "dialog",
          onclick: () => open(face),
        },
        h("card-face", { face }),
        h("span", { class: cardOf(face).own ? "called" : "visually-hidden" }, nameOf(face), " "),
        h("span.chip", {}, `×${count}`),
      );
    }

    /** @param {ReturnType<typeof readyDecks>[number]} ready */
    function readyDeck({ name, line, look, cards: its }) {
      const on = hasReady(cards, its);
      async function flip() {
        const mine = on ? changedSince(cards, its) : [];
        const question = t("Delete “{name}”?", { name: listOf(mine) });
        if (mine.length && !(await confirmed(question, CAN_BE_UNDONE, t("Delete")))) return;
        draft.changeCards(withReady(draft.cards, its, !on), "ready", "sweep");
      }
      return preset(h("player-avatar", { look }), name, line, on, flip);
    }

    return h(
      "div.deck-editor.stack",
      {},
      estimate(),
      h("h3", {}, t("Cards of your own")),
      h(
        "div.tiles.own",
        {},
        h(
          "button.new",
          {
            type: "button",
            "aria-haspopup": "dialog",
            disabled: full,
            onclick: () => openDesigner(room, draft),
          },
          icon("plus"),
          full ? t("At most {count}", { count: LIMITS.own }) : t("Design a card"),
        ),
        own.map((symbol, index) =>
          tile(symbol, index, cards[symbol].copies, () => openDesigner(room, draft, symbol)),
        ),
      ),
      h("h3", {}, t("Ready decks")),
      h("div.house-rules", {}, h("div.presets", {}, readyDecks(box).map(readyDeck))),
      problem(draft.problem("ready")),
      h("h3", {}, t("Printed cards")),
      h(
        "div.tiles",
        {},
        printed
          .filter(
            ({ symbol }) =>
              symbol in cards || room.deck.sides[0].cards.some((card) => card.symbol === symbol),
          )
          .map((card, index) =>
            tile(card.symbol, index, cards[card.symbol]?.copies ?? card.copies, (face) =>
              openPrinted(draft, card, face),
            ),
          ),
      ),
      shuffle &&
        !isBarred(edition, shuffle.name, true) &&
        setting(
          optionName(shuffle.name),
          optionSummary(shuffle),
          toggle(rules.shuffle_hands, (on) =>
            draft.change(withOptions(withoutShuffle, { shuffle_hands: on }), "shuffle"),
          ),
        ),
      problem(draft.problem("shuffle")),
      !isBarred(edition, "blanks", true) && blankCards(draft, typed),
    );
  };
}
