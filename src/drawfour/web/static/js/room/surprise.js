// Where a casual rule has just done what the rules in the box would not.

import { cardOf } from "../deck.js";
import { usualRules } from "../net/offer.js";
import { recall } from "../saved/storage.js";
import { t } from "../words/i18n.js";
import { cardName } from "../words/names.js";

/** @import { State, View } from "../net/protocol.js" */
/** The cards in question, the latest last. @typedef {{option: string, faces: string[], reason: string}} Surprise */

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
    const [card, params] = [
      cardOf(face ?? top),
      { card: cardName(face ?? top), top: cardName(top) },
    ];
    /** @type {(option: string, faces: string[], reason: string) => Surprise} */
    const found = (option, faces, reason) => ({ option, faces, reason });
    if (event.type === "play" && event.unmatched) {
      const why = t("{card} does not match {top}. Here a special card goes on anything.", params);
      return found("specials_match", [top, event.face], why);
    }
    if (event.type === "play" && card.restricted && hit && !view.result) {
      const why = t(
        "By the box you could challenge this {card} as a bluff. Here you cannot.",
        params,
      );
      return found("wild_draw", [event.face], why);
    }
    if (event.type === "draw" && event.why === "turn" && face && view.turn !== view.seat) {
      const fits = card.wild || card.color === before?.color || card.symbol === cardOf(top).symbol;
      const why = t(
        "By the box you could play this {card} at once. Here drawing ends your turn.",
        params,
      );
      return fits && event.seat === view.seat ? found("after_draw", [top, face], why) : [];
    }
    if (
      event.type === "turn_up" &&
      !card.wild &&
      card.effects.some(({ type }) => OPENS.test(type))
    ) {
      const why = t(
        "By the box this {card} would take effect as the first card. Here it does nothing.",
        params,
      );
      return found("opening", [event.face], why);
    }
    if (event.type !== "catch") return [];
    const penalties = { here: table.rules.uno_penalty, box: boxOf(table.rules).uno_penalty };
    return found(
      "uno_penalty",
      [],
      t("A missed Uno costs {here} here, and {box} by the box.", penalties),
    );
  });
}

const OPENS = /^(skip|reverse|penalty|flip)$/;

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
  setTimeout(
    () => explain().finally(() => room.holdForTable(false)),
    table.settings.pace === "instant" ? 0 : wait,
  );
}
