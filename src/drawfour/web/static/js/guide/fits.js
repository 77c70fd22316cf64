// "Can I play this on that?" The engine has answered for every two cards, and this says why.

import { cardOf } from "../deck.js";
import { dropDown, icon, radios } from "../ui/controls.js";
import { draw, h } from "../ui/view.js";
import { labelled, t } from "../words/i18n.js";
import { cardName, colorName, rulebookName } from "../words/names.js";
import { refusal } from "../words/refusals.js";

/** The bits of a digit from `matches` in web/_guide.py. */
const [PLAIN, FLEX, ANSWERS] = [1, 2, 4];

/**
 * Whether and why, and first for the victim if the top card has one. `pile` is a face and a color.
 * @type {(digit: number, face: string, pile: string) => [number, string][]}
 */
export function verdicts(digit, face, pile) {
  const [top, color] = pile.split(" ");
  const [card, under] = [cardOf(face), cardOf(top)];
  if (face === top && card.copies === 1) return [[0, t("The deck has only one.")]];
  const fits = digit & (PLAIN | FLEX);
  const why =
    (!fits && `${t("No.")} ${refusal({ code: "no_match", params: { face, color, top } })}`) ||
    (fits === FLEX && t("Yes, on its flex side, while your power is on.")) ||
    (card.wild && t("Yes. A wild plays on anything.")) ||
    (card.color === color && t("Yes. The color matches.")) ||
    (card.number && t("Yes. The number matches.")) ||
    (card.icon === under.icon && t("Yes. The symbol matches.")) ||
    t("Yes. A colored special plays on anything, and its color becomes the one to match.");
  if (!under.effects.some(({ type }) => type === "penalty")) return [[fits, why]];
  const answer = digit & ANSWERS ? t("Yes, and it passes on.") : t("No.");
  return [
    [digit & ANSWERS, labelled(t("If the penalty is yours"), answer)],
    [fits, labelled(t("Once it has been taken"), why)],
  ];
}

/** A wild on the pile has the color that was named. @param {string} choice */
function nameOf(choice) {
  const [face, color] = choice.split(" ");
  return color && cardOf(face).wild ? labelled(cardName(face), colorName(color)) : cardName(face);
}

/** @type {(root: HTMLElement, deck: import("../net/protocol.js").Deck, chosen?: string[], side?: number) => void} */
export function showFits(root, deck, chosen = ["green-skip", "red-5 red"], side = 0) {
  /** @type {Record<string, Record<string, string>[]>} */
  const tables = JSON.parse(root.dataset.matches ?? "");
  const faces = deck.sides[side].cards.flatMap((card) => Object.keys(card.faces));
  const lists = [faces, Object.keys(tables.official[side])];
  const [face, pile] = lists.map((list, n) => (list.includes(chosen[n]) ? chosen[n] : list[0]));
  const pickers = [t("Your card"), t("The top card")].map((label, n) => {
    const [value, sorted] = [[face, pile][n], lists[n].toSorted()];
    const pick = dropDown(sorted, value, nameOf, (it) =>
      showFits(root, deck, chosen.with(n, it), side),
    );
    const picture = { face: value.split(" ")[0], side: deck.sides[side].name, "aria-hidden": true };
    return h("label.field", {}, label, h("card-face", picture), pick({ "aria-label": label }));
  });
  const [box, casual] = [tables.official, tables.casual].map((rows) =>
    verdicts(Number(rows[side][pile][faces.indexOf(face)]), face, pile),
  );
  /** @param {[number, string]} verdict */
  const told = ([yes, why]) =>
    h("dd", {}, h(yes ? "b.fits" : "b.misfits", {}, icon(yes ? "check" : "close")), " ", why);
  const answers = [
    [h("dt", {}, t("As in the box")), box.map(told)],
    cardOf(face).restricted && h("dd", {}, h("a", { href: "#bluffing" }, t("It may be a bluff."))),
    `${box}` !== `${casual}` && [h("dt", {}, rulebookName("casual")), casual.map(told)],
  ];
  const sides = [t("The light side"), t("The dark side")];
  const turn = (/** @type {number} */ side) => showFits(root, deck, chosen, side);
  draw(
    root,
    deck.sides.length > 1 && radios(t("Side in play"), [0, 1], side, (n) => sides[n], turn),
    h("div.pair", {}, pickers),
    h("dl", { "aria-live": "polite", "aria-atomic": true }, answers),
  );
}
