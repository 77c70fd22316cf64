/** The numerals and signs on the cards. Each is centred on the origin and about 48 across. */

import { line, place, plump } from "./draw.js";
import { box, burst, circle } from "./shapes.js";

/**
 * A one-color sign that can be drawn fatter by `grow`, which gives it an outline or a glow.
 * @typedef {(grow: number) => string} Mark
 */

/** @type {(d: string, width: number) => Mark} */
const pen = (d, width) => (grow) => line(d, width + grow);

/** @type {(d: string, width?: number) => Mark} */
export const fill =
  (d, width = 2) =>
  (grow) =>
    plump(d, width + grow);

/** @type {(mark: Mark, x: number, y: number, scale?: number, degrees?: number) => Mark} */
export const at =
  (mark, x, y, scale = 1, degrees = 0) =>
  (grow) =>
    place(mark(grow / scale), x, y, scale, degrees);

/** @type {(...marks: Mark[]) => Mark} */
const all =
  (...marks) =>
  (grow) =>
    marks.map((mark) => mark(grow)).join("");

/** @type {(mark: Mark, count: number, first?: number) => Mark} Copies, evenly round the origin. */
const around = (mark, count, first = 0) =>
  all(...Array.from({ length: count }, (_, i) => at(mark, 0, 0, 1, first + (i * 360) / count)));

/** @type {(x: number, y: number, degrees: number, scale?: number) => Mark} */
const arrowhead = (x, y, degrees, scale = 1) => at(fill("M0-8L10 0L0 8Z", 3), x, y, scale, degrees);

const DIGITS = [
  "M-11-6A11 12 0 0 1 11-6V6A11 12 0 0 1-11 6Z",
  "M-7-11L3-18V18",
  "M-10-10C-8-22 11-20 10-8C9 0-3 7-10 18H11",
  "M-10-13C-4-22 10-19 9-9Q8-2-1-1Q11-1 11 8C10 20-5 21-11 13",
  "M-3-18L-13 7H13M7-6V18",
  "M9-18H-7L-9-2C16-11 17 18 0 18Q-7 18-10 13",
  `M5-18Q-11-12-11 7${circle(0, 7, 11)}`,
  "M-11-18H11L-3 18",
  circle(0, -10, 8.8) + circle(0, 8.5, 10.5),
  `M-5 18Q11 12 11-7${circle(0, -7, 11)}`,
];
const PLUS = pen("M-8.5 0H4.5M-2-6.5V6.5", 7.5);

/**
 * Figures and a plus sign side by side, shrunk to fit.
 * @param {string} text
 */
function figures(text) {
  /** @type {number[]} */
  const widths = [...text].map((sign) => (sign === "+" ? 24 : sign === "1" ? 22 : 33));
  const width = widths.reduce((sum, each) => sum + each);
  let x = -width / 2;
  const marks = [...text].map((sign, i) => {
    x += widths[i];
    return at(sign === "+" ? PLUS : pen(DIGITS[Number(sign)], 10), x - widths[i] / 2, 0);
  });
  return at(all(...marks), 0, 0, Math.min(1, 54 / width));
}

/**
 * A bar goes under the two numbers that are each other upside down.
 * @param {number} n
 */
export const numeral = (n) =>
  n === 6 || n === 9
    ? all(at(figures(`${n}`), 0, -4, 0.98), pen("M-10 25H10", 4))
    : at(figures(`${n}`), 0, 0, n > 9 ? 0.95 : 1.16);

/** @param {number} n */
export const plus = (n) => figures(`+${n}`);

const skip = pen(`${circle(0, 0, 20)}M-13-13L13 13`, 7.5);
const card = fill(box(-5, -9, 10, 18, 2));

/** @type {Record<string, Mark>} */
export const MARKS = {
  skip,
  skipall: all(at(skip, 0, 0, 0.68), around(fill(circle(23, 0, 2.6)), 8, 22.5)),
  reverse: all(pen("M-8-10H5A14 14 0 0 1 5 18H-12", 9), arrowhead(-9, -10, 180, 1.3)),
  flip: all(
    fill("M-3-12A12 12 0 0 0-3 12ZM5-21A21.2 21.2 0 0 1 5 21A34 34 0 0 0 5-21Z"),
    ...[-64, -22, 22, 64].map((turn) => at(pen("M-19 0H-22", 4.5), -2, 0, 1, turn)),
  ),
  swap: around(all(pen("M-17-12H9", 8), arrowhead(10, -12, 0, 1.1)), 2),
  pass: around(all(pen("M-15-11A19 19 0 0 1 5-18", 6.5), arrowhead(5, -18, 24, 0.85)), 3),
  shuffle: all(
    pen("M-21-12C-2-12-8 12 12 12M-21 12C-2 12-8-12 12-12", 7),
    arrowhead(13, 12, 0),
    arrowhead(13, -12, 0),
  ),
  discardall: all(
    ...[-1, 0, 1].map((i) => at(card, i * 16, -15 + i * i * 3, 1, i * 16)),
    pen("M0 3V9", 8),
    arrowhead(0, 10, 90, 1.3),
  ),
  outward: around(all(pen("M17 0H19", 6), arrowhead(20, 0, 0, 0.85)), 4, 45),
  sight: pen(`${circle(0, 0, 20)}M0-26V-20M0 26V20M-26 0H-20M26 0H20`, 4.5),
  blast: fill(burst(9, 26, 18)),
  flame: fill("M1-25C4-13 19-9 19 7A19 17 0 0 1-19 7Q-19-4-11-12Q-10-6-6-4Q-8-17 1-25Z"),
  drop: fill("M0-22C5-12 15-3 15 7A15 15 0 0 1-15 7C-15-3-5-12 0-22Z"),
  bolt: fill("M6-23L-15 4H-2L-6 23L15-5H2Z", 3),
  plus: PLUS,
  question: all(pen("M-10-11C-8-23 11-21 10-9C9-2 0-2 0 5", 9), fill(circle(0, 19, 4.5))),
  pencil: at(fill("M-5-22H5V-18H-5ZM-5-10H5V12L0 22L-5 12Z", 3), 0, 0, 1, 35),
};
