// One round on the score pad: who went out, and what the others hold.

import { usualRules } from "../net/offer.js";
import { button, dropDown, problem, radios, setting, toggle } from "../ui/controls.js";
import { announce, toast } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { labelled, t, tn } from "../words/i18n.js";
import { cardName, symbolName } from "../words/names.js";
import { boxOf, counted, keysOf, numberIn } from "./tally.js";

/** @import { Child } from "../ui/view.js" */
/** @import { Hand, Match, Round } from "./tally.js" */
/** Whose cards are being tapped, and what is wrong with them. @typedef {{seat?: number, why?: string}} At */

/** @type {Hand} */
export const EMPTY = { points: "", cards: [], knocked_out: false };

const pointsText = (/** @type {number} */ points) => tn("{count} point", "{count} points", points);

/**
 * @param {Match} match
 * @param {Round} round
 * @param {At} at
 * @param {{edit: (change: Partial<Round>) => void, turn: (to: At) => void, save: () => void}} acts
 */
export function counting(match, round, at, { edit, turn, save }) {
  const [{ names }, { winner, side, hands }, box] = [match, round, boxOf(match)];
  const [keys, seats] = [keysOf(match, side), counted(match, round)];
  const active = seats.find((seat) => seat === at.seat) ?? seats[0];
  const [{ cards }, name] = [hands[active], names[active]];
  const knocksOut = usualRules({ ...match, rulebook: "official" }).mercy > 0;
  /** @type {(seat: number, hand: Partial<Hand>) => void} */
  const hold = (seat, hand) => edit({ hands: hands.with(seat, { ...EMPTY, ...hand }) });

  /** Adds a card, or takes back the one at a place. @type {(symbol: string, place?: number) => Child} */
  function card(symbol, place = -1) {
    const { face, points, copies } = keys.get(symbol) ?? { face: symbol, points: 0, copies: 0 };
    const name = face === symbol ? cardName(face) : symbolName(face);
    function onclick() {
      const taken = hands.flatMap(({ cards }) => cards).filter((card) => card === symbol).length;
      if (place < 0 && taken >= copies) return toast(t("The deck has no more of those."));
      const sum = (numberIn(hands[active].points) || 0) + (place < 0 ? points : -points);
      const held = place < 0 ? [...cards, symbol] : cards.toSpliced(place, 1);
      hold(active, { cards: held, points: sum || held.length ? String(sum) : "" });
      announce(labelled(names[active], pointsText(sum)));
    }
    const label = place < 0 ? labelled(name, pointsText(points)) : t("Remove {name}", { name });
    const picture = h("card-face", { face, side: box.sides[side].name });
    return h("button", { "aria-label": label, "data-repeats": true, onclick }, picture);
  }

  /** @param {number} seat */
  function handOf(seat) {
    const [{ points, knocked_out }, current] = [hands[seat], seat === active];
    const field = h("input.points", {
      value: knocked_out ? box.knockout_points : points,
      inputmode: "numeric",
      readonly: knocked_out,
      "aria-label": t("Points that {name} holds", { name: names[seat] }),
      "aria-invalid": current && Boolean(at.why),
      onfocus: () => current || turn({ seat }),
      oninput: (/** @type {any} */ event) => hold(seat, { points: event.target.value }),
    });
    const who = button(h("bdi", {}, names[seat]), () => turn({ seat }), {
      "aria-pressed": current,
    });
    const out = toggle(knocked_out, (knocked_out) => hold(seat, { knocked_out }));
    return h(
      "div.field",
      { key: seat, class: { current } },
      h("div.entry", {}, who, field),
      current && knocksOut && seat !== winner && h("label.check", {}, out({}), t("Knocked out")),
      current && h("div.cards", {}, cards.map(card)),
    );
  }

  // Cards that were tapped on the other side would be worth something else.
  const untapped = hands.map((hand) => (hand.cards.length ? EMPTY : hand));
  const turnOver = (/** @type {number} */ side) => edit({ side, hands: untapped });
  const sides = [t("The light side"), t("The dark side")];
  const whichSide =
    box.sides.length > 1 && radios(t("Side in play"), [0, 1], side, (n) => sides[n], turnOver);
  const choose = (/** @type {number} */ winner) =>
    edit({ winner, hands: hands.with(winner, EMPTY) });
  if (winner === null) {
    const asked = knocksOut ? t("Who went out, or is the last one in?") : t("Who went out?");
    const everyone = names.map((name, seat) => button(h("bdi", {}, name), () => choose(seat)));
    return [whichSide, h("fieldset.field", {}, h("legend", {}, asked), everyone)];
  }
  const won = dropDown([...names.keys()], winner, (seat) => names[seat], choose);
  const seat = seats[seats.indexOf(active) + 1];
  const keypad = [...keys.keys()].map((symbol) => card(symbol));
  return [
    whichSide,
    setting(t("Won by"), "", won),
    seats.map(handOf),
    h(
      "div.sheet-actions",
      {},
      problem(at.why && labelled(name, at.why)),
      h("div.cards", { role: "group", "aria-label": t("Add a card for {name}", { name }) }, keypad),
      button(t("Save round"), save, { class: { primary: seat === undefined } }),
      seat !== undefined && button(t("Next hand"), () => turn({ seat }), { class: "primary" }),
    ),
  ];
}
