// The deck: cards of one's own, the counts and points of the printed ones, and the blanks.

import { cardOf, deckOf, EDITIONS, explain } from "../deck.js";
import { only, rulesOf, withOptions } from "../game.js";
import { request } from "../net/api.js";
import { isBarred, isOn, offer } from "../net/offer.js";
import { staying } from "../room/members.js";
import { textBox } from "../ui/blocks.js";
import { actions, button, dropDown, icon, problem, setting, stepper } from "../ui/controls.js";
import { openSheet, redrawSheets } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { language, listOf, t, tn } from "../words/i18n.js";
import { editionName, kindName } from "../words/names.js";
import { valueName } from "../words/option-words.js";
import { openDesigner } from "./designer.js";
import { mayDelete } from "./earlier.js";
import { preset } from "./house-rules.js";
import { changedSince, hasReady, LIMITS, readyDecks, withReady } from "./own-cards.js";

/** @import { Card } from "../net/protocol.js" */
/** @import { RulesDraft } from "./rules-draft.js" */

const ESTIMATE_AFTER_MS = 600;
/** The share of simulated rounds that never ended, from which it is worth a warning. */
const ENDLESS = 0.1;
/** Simulated rounds vary by about this much. */
const ABOUT_THE_SAME = 0.15;
const OPENS = { "aria-haspopup": "dialog" };
const BLANKS = offer.options.find(({ name }) => name === "blanks") ?? { values: [], high: 0 };

/**
 * How long a round takes with this deck, asked of the server once the changes pause.
 * @param {RulesDraft} draft
 */
function estimator(draft) {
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
    const { table, deck } = draft.room;
    const body = { rules: rulesOf(draft.game), players: Math.max(staying(table).length, 2) };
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
    const [{ cards, colors }] = deck.sides;
    const size = cards.reduce((sum, it) => sum + it.copies * (it.wild ? 1 : colors.length), 0);
    const endless = (answer?.endless ?? 0) >= ENDLESS;
    // The usual length is the middle, and each end four times off it.
    const share = endless ? 1 : Math.min(1, Math.max(0, 0.5 + Math.log2(answer?.ratio ?? 1) / 4));
    const gauge = h("span.gauge", { style: { "--share": share } });
    return h(
      "div.estimate",
      { class: { endless } },
      h("b", {}, tn("{count} card", "{count} cards", size)),
      h("span.scale", { "aria-hidden": true }, t("shorter"), gauge, t("longer")),
      h("p.help", { role: "status" }, words()),
    );
  };
}

/** Whether it is in the deck at all is an option of its own. */
const SHUFFLE = "wild-shuffle";

/** @type {(draft: RulesDraft, card: Card) => number} */
const copiesOf = ({ rules, cards }, { symbol, copies }) =>
  symbol === SHUFFLE && !rules.shuffle_hands ? 0 : (cards[symbol]?.copies ?? copies);

/**
 * @param {RulesDraft} draft
 * @param {Card} card as it comes in the box
 * @param {string} face
 */
function openPrinted(draft, card, face) {
  const { symbol, wild } = card;
  /** @param {object} changes */
  function set(changes) {
    const wished = { ...draft.cards[symbol], ...changes };
    const entry = only(wished, (key, value) => value !== Reflect.get(card, key));
    const gone = symbol === SHUFFLE && { copies: copiesOf(draft, card), ...changes }.copies === 0;
    // A card that leaves the deck can have no count of its own.
    const cards = only({ ...draft.cards, [symbol]: gone ? {} : entry }, (_, each) => isOn(each));
    const { game } = draft;
    const options = symbol === SHUFFLE ? { shuffle_hands: gone ? false : undefined } : {};
    const decks = { ...game.cards, [game.edition]: cards };
    draft.change(withOptions({ ...game, cards: decks }, options), "printed");
  }
  const dialog = openSheet(kindName(face), () => {
    const [copies, { points }] = [copiesOf(draft, card), { ...card, ...draft.cards[symbol] }];
    const picture = h("card-face", { face, "aria-hidden": true });
    const step = card.number ? 1 : 5;
    return [
      h("div.deck-editor.printed", {}, picture, explain(cardOf(face))),
      setting(
        wild ? t("How many") : t("How many of each color"),
        t("The box has {count}.", { count: card.copies }),
        stepper(copies, { low: 0, high: LIMITS.copies }, (copies) => set({ copies })),
      ),
      setting(
        t("Points"),
        t("The usual is {points}.", { points: card.points }),
        stepper(points, { low: 0, high: LIMITS.points, step }, (points) => set({ points })),
      ),
      actions(
        problem(draft.problem("printed")),
        button(t("As in the box"), () => set({ copies: card.copies, points: card.points })),
        button(t("Done"), () => dialog.close(), { class: "primary" }),
      ),
    ];
  });
}

/**
 * A blank card from the box has an effect, and the family's own words.
 * @param {RulesDraft} draft
 * @param {number} index
 */
function openBlank(draft, index) {
  const number = index + 1;
  let effect = draft.rules.blanks[index] ?? BLANKS.values[0];
  let text = draft.game.words[index] ?? "";

  /** @param {boolean} kept */
  async function save(kept) {
    /** @type {string[]} */
    const blanks = [...draft.rules.blanks];
    const words = blanks.map((_, at) => draft.game.words[at] ?? "");
    blanks.splice(index, 1, ...(kept ? [effect] : []));
    words.splice(index, 1, ...(kept ? [text.trim()] : []));
    if (await draft.change({ ...withOptions(draft.game, { blanks }), words }, "blanks"))
      dialog.close();
  }
  const label = t("Words on blank card {number}", { number });
  const choose = (/** @type {string} */ chosen) => (effect = chosen);
  const effectName = (/** @type {string} */ each) => valueName("blanks", each);
  const dialog = openSheet(t("Blank {number}", { number }), () => [
    textBox(label, text, LIMITS.words, (typed) => {
      text = typed;
      redrawSheets();
    }),
    setting(t("What it does"), "", dropDown(BLANKS.values, effect, effectName, choose)),
    actions(
      problem(draft.problem("blanks")),
      index < draft.rules.blanks.length && button(t("Delete"), () => save(false)),
      button(t("Save"), () => save(true), { class: "primary" }),
    ),
  ]);
}

/** @param {RulesDraft} draft */
export function deckEditor(draft) {
  const estimate = estimator(draft);

  return () => {
    const { game, cards, rules } = draft;
    const { edition } = game;
    if (isBarred(edition, "cards", true)) {
      const note = t("The deck of {edition} cannot be changed.", { edition: editionName(edition) });
      return h("p.note", {}, note);
    }
    const box = deckOf(edition) ?? EDITIONS[0];
    const [{ colors, cards: printed }] = box.sides;
    const own = Object.keys(cards).filter((symbol) => "effect" in cards[symbol]);
    const full = own.length >= LIMITS.own;
    const most = isBarred(edition, "blanks", true) ? 0 : BLANKS.high;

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
      const called = cardOf(face).own || symbol.startsWith("wild-blank");
      const look = { changed: symbol in cards, gone: count === 0 };
      return h(
        "button.tile",
        { ...OPENS, key: symbol, class: look, onclick: () => open(face) },
        h("card-face", { face }),
        h("span", { class: called ? "called" : "visually-hidden" }, kindName(face), " "),
        h("span.chip", {}, `×${count}`),
      );
    }

    /** @param {ReturnType<typeof readyDecks>[number]} ready */
    function readyDeck({ name, line, look, cards: its }) {
      const on = hasReady(cards, its);
      async function flip() {
        const mine = on ? changedSince(cards, its) : [];
        if (mine.length && !(await mayDelete(listOf(mine)))) return;
        draft.changeCards(withReady(draft.cards, its, !on), "ready", "sweep");
      }
      return preset(h("player-avatar", { look }), name, line, on, flip);
    }

    const tiles = printed.map((card, index) =>
      tile(card.symbol, index, copiesOf(draft, card), (face) => openPrinted(draft, card, face)),
    );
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
          { ...OPENS, disabled: full, onclick: () => openDesigner(draft) },
          icon("plus"),
          full ? t("At most {count}", { count: LIMITS.own }) : t("Design a card"),
        ),
        own.map((symbol, index) =>
          tile(symbol, index, cards[symbol].copies, () => openDesigner(draft, symbol)),
        ),
        Array.from({ length: Math.min(rules.blanks.length + 1, most) }, (_, index) =>
          tile(`wild-blank${index + 1}`, 0, Number(index < rules.blanks.length), () =>
            openBlank(draft, index),
          ),
        ),
      ),
      h("h3", {}, t("Ready decks")),
      h("div.house-rules", {}, h("div.presets", {}, readyDecks(box).map(readyDeck))),
      problem(draft.problem("ready")),
      h("h3", {}, t("Printed cards")),
      h("div.tiles", {}, tiles),
    );
  };
}
