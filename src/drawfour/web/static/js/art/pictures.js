/** What a card shows: by its icon if it is a printed card, and otherwise by what it does. */

import { pick } from "./element.js";
import { at, MARKS, numeral, plus } from "./symbols.js";

/** @import { Effect } from "../net/protocol.js" */
/** @import { Mark } from "./symbols.js" */

/**
 * @typedef {object} Picture
 * @property {Mark} [behind] drawn in gold, under the rest
 * @property {Mark[]} marks each with an outline of its own, the last on top
 * @property {Mark[]} [corner] for the index, if that needs something plainer
 * @property {number} [hurt] how many cards it costs its victim
 * @property {boolean} [slim] whether it is narrow, so that the index can be larger
 * @property {boolean} [spins] whether it is a game of chance
 */

/** @type {(mark: Mark) => Picture} */
const sign = (mark) => ({ marks: [mark] });

/** @type {(behind: Mark, mark: Mark, scale: number) => Picture} */
const framed = (behind, mark, scale) => ({ behind, marks: [at(mark, 0, 0, scale)] });

/** @type {(amount: number, unit?: string | null) => Picture} */
function penalty(amount, unit) {
  if (unit === "presses") return framed(MARKS.blast, numeral(amount), 0.56);
  if (unit === "fired") return { behind: MARKS.flame, marks: [at(MARKS.flame, 0, 9, 0.42)] };
  if (unit === "color") return { marks: [at(MARKS.drop, 7, 0), at(MARKS.plus, -14, 2, 1.1)] };
  return { marks: [plus(amount)], hurt: amount };
}

/** @type {Record<Effect["type"], (amount: number, unit?: string | null) => Picture>} */
const EFFECTS = {
  skip: (amount) =>
    amount > 1
      ? { marks: [at(MARKS.skip, -9, -10, 0.72), at(MARKS.skip, 9, 10, 0.72)] }
      : sign(MARKS.skip),
  skip_all: () => sign(MARKS.skipall),
  reverse: () => sign(MARKS.reverse),
  penalty,
  others_draw: (amount, unit) =>
    framed(MARKS.outward, unit === "presses" && amount < 2 ? MARKS.blast : plus(amount), 0.6),
  target_draws: (amount) => framed(MARKS.sight, plus(amount), 0.62),
  swap: () => sign(MARKS.swap),
  pass_hands: () => sign(MARKS.pass),
  shuffle_hands: () => sign(MARKS.shuffle),
  discard_all: () => sign(MARKS.discardall),
  flip: () => sign(MARKS.flip),
  roulette: () => ({
    marks: [at(MARKS.question, 0, 0, 0.8)],
    corner: [MARKS.question],
    spins: true,
  }),
};

/**
 * The last effect large, under a small sign of the one before it.
 * @param {{type: string, amount?: number | null, unit?: string | null}[]} effects
 * @returns {Picture | undefined}
 */
export function pictureOfEffects(effects) {
  const [last, before] = effects
    .flatMap(({ type, amount, unit }) => pick(EFFECTS, type)?.(amount || 1, unit) ?? [])
    .reverse();
  if (!before) return last;
  const marks = [
    ...before.marks.map((mark) => at(mark, 2, -20, 0.56)),
    ...last.marks.map((mark) => at(mark, 0, 11, 0.86)),
  ];
  const behind = last.behind && at(last.behind, 0, 11, 0.86);
  return { ...last, behind, marks, corner: marks.map((mark) => at(mark, 0, 9, 1.1)) };
}

/** Of a card that turns a mark over. @type {Picture} */
export const TURNING = { behind: MARKS.pass, marks: [at(MARKS.bolt, 0, 0, 0.62)] };

/** @type {Record<string, Picture | undefined>} */
const ICONS = {
  skip: EFFECTS.skip(1),
  skip2: EFFECTS.skip(2),
  skipall: EFFECTS.skip_all(1),
  reverse: EFFECTS.reverse(1),
  flip: EFFECTS.flip(1),
  hit2: penalty(2, "presses"),
  hitfire: penalty(1, "fired"),
  drawcolor: penalty(1, "color"),
  allhit: EFFECTS.others_draw(1, "presses"),
  target2: EFFECTS.target_draws(2),
  discardall: EFFECTS.discard_all(1),
  trade: EFFECTS.swap(1),
  swap: EFFECTS.swap(1),
  shuffle: EFFECTS.shuffle_hands(1),
  roulette: EFFECTS.roulette(1),
  reversedraw4: pictureOfEffects([{ type: "reverse" }, { type: "penalty", amount: 4 }]),
  wild: { marks: [] },
};
for (const n of [1, 2, 4, 5, 6, 10]) ICONS[`draw${n}`] = penalty(n);
for (const n of [1, 2, 3]) {
  ICONS[`blank${n}`] = { marks: [at(MARKS.pencil, -7, -1), at(numeral(n), 15, 11, 0.5)] };
}

/** @param {string | null} icon A printed card's symbol will do. */
export const pictureOfIcon = (icon) => pick(ICONS, icon?.replace(/^wild-/, "") ?? null);
