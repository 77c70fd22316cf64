// Where a casual rule has just done what the rules in the box would not.

import { cardOf } from "../deck.js";
import { usualRules } from "../net/offer.js";
import { recall } from "../saved/storage.js";
import { t } from "../words/i18n.js";
import { cardName } from "../words/names.js";

/** @import { State, View } from "../net/protocol.js" */
/** The cards in question, the latest last. @typedef {{option: string, faces: string[], reason: string}} Surprise */

/** @type {Record<string, (params: Record<string, string | number>) => string>} */
const REASONS = {
  specials_match: (p) => t("{card} does not match {top}. Here a special card goes on anything.", p),
  wild_draw: (p) => t("By the box you could challenge this {card} as a bluff. Here you cannot.", p),
  after_draw: (p) =>
    t("By the box you could play this {card} at once. Here drawing ends your turn.", p),
  opening: (p) =>
    t("By the box this {card} would take effect as the first card. Here it does nothing.", p),
  uno_penalty: (p) => t("A missed Uno costs {here} here, and {box} by the box.", p),
};
const OPENS = /^(skip|reverse|penalty|flip)$/;

/**
 * @param {State} state
 * @param {View | null} before the view that it follows
 * @returns {Surprise[]} whatever the rulebook
 */
function oddities({ events, view, table }, before) {
  if (!view) return [];
  const hit = events.some((e) => e.type === "draw" && e.why === "penalty" && e.seat === view.seat);
  const top = before?.top ?? view.top;
  return events.flatMap((event) => {
    const face = "face" in event ? event.face : "faces" in event ? event.faces?.[0] : null;
    const card = cardOf(face ?? top);
    const penalties = { here: table.rules.uno_penalty, box: boxOf(table.rules).uno_penalty };
    const params = { card: cardName(face ?? top), top: cardName(top), ...penalties };
    /** @type {(option: string, ...faces: string[]) => Surprise} */
    const found = (option, ...faces) => ({ option, faces, reason: REASONS[option](params) });
    if (event.type === "play") {
      if (event.unmatched) return found("specials_match", top, event.face);
      if (card.restricted && hit && !view.result) return found("wild_draw", event.face);
    }
    if (event.type === "draw" && event.why === "turn" && face && view.turn !== view.seat) {
      const fits = card.wild || card.color === before?.color || card.symbol === cardOf(top).symbol;
      if (fits && event.seat === view.seat) return found("after_draw", top, face);
    }
    const acts = !card.wild && card.effects.some(({ type }) => OPENS.test(type));
    if (event.type === "turn_up" && acts) return found("opening", event.face);
    return event.type === "catch" ? found("uno_penalty") : [];
  });
}

/** @param {{edition: string}} rules */
const boxOf = ({ edition }) => usualRules({ edition, rulebook: "official" });

/**
 * Not a house rule, which somebody has chosen.
 * @param {State} state
 * @param {View | null} before
 */
export function surpriseIn(state, before) {
  const { rules } = state.table;
  const [usual, box] = [usualRules(rules), boxOf(rules)];
  // A page that has just come in is told the whole round so far.
  if (state.fresh && state.events.some(({ type }) => type === "play" || type === "draw")) return;
  return oddities(state, before).find(
    ({ option }) => rules[option] === usual[option] && usual[option] !== box[option],
  );
}

/** For the card to land, or the deal to end. */
const [AFTER_MOVE_MS, AFTER_DEAL_MS] = [900, 1700];

let asked = false;
/** @type {View | null} */
let before = null;

/**
 * After each state. Alone, the game waits for the answer, as for any dialog.
 * @param {import("./room.js").Room} room
 */
export function askWhichRules(room) {
  const { state, table } = room;
  const unasked = !asked && !recall("rules.understood", []).length && !table.lesson;
  const surprise = unasked && room.you !== null && surpriseIn(state, before);
  before = state.view;
  if (!surprise) return;
  asked = true;
  room.holdForTable(true);
  const wait = surprise.option === "opening" ? AFTER_DEAL_MS : AFTER_MOVE_MS;
  const explain = async () => (await import("./official.js")).explain(room, surprise);
  const ask = () => explain().finally(() => room.holdForTable(false));
  setTimeout(ask, table.settings.pace === "instant" ? 0 : wait);
}
