/** The numerals and icons on the cards. Each is centred on the origin and about 48 across. */

import { box, circle, line, paint, place, plump, solid } from "./draw.js";

const DIGITS = [
  "M-11-7A11 11 0 0 1 11-7V7A11 11 0 0 1-11 7Z",
  "M-8-11L3-18V18",
  "M-10-10C-8-22 11-20 10-8C9 0-3 7-10 18H11",
  "M-9-18H9L-1-4C15-4 14 18 0 18Q-8 18-11 12",
  "M-2-18L-13 8H13M7-4V18",
  "M9-18H-7L-9-2C16-11 17 18 0 18Q-7 18-10 13",
  `M4-18Q-11-6-11 7${circle(0, 7, 11)}`,
  "M-11-18H11L-3 18",
  circle(0, -10, 8.5) + circle(0, 8.5, 10.5),
  `M-4 18Q11 6 11-7${circle(0, -7, 11)}`,
];

/** @param {number} n */
const digit = (n) => line(DIGITS[n], 9);

/**
 * A numeral, with a bar under the two that are each other upside down.
 * @param {number} n
 */
const numeral = (n) =>
  n === 6 || n === 9 ? place(digit(n), 0, -4, 0.9) + line("M-9 23H9", 4.5) : digit(n);

/** @param {number} n */
const plus = (n) => line("M-22 0H-8M-15-7V7", 6) + place(digit(n), 10, 0, 0.9);

/**
 * An arrowhead whose base is at (x, y), pointing right until it is turned.
 * @param {number} x
 * @param {number} y
 * @param {number} degrees
 */
const head = (x, y, degrees, scale = 1) => place(plump("M0-8L10 0L0 8Z", 3), x, y, scale, degrees);

/**
 * A drawing with its twin half a turn round.
 * @param {string} drawing
 */
const twice = (drawing) => drawing + place(drawing, 0, 0, 1, 180);

/**
 * Path data for a burst.
 * @param {number} points
 * @param {number} outer
 * @param {number} inner
 */
export function burst(points, outer, inner) {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const [angle, r] = [(i * Math.PI) / points, i % 2 ? inner : outer];
    return `${(r * Math.sin(angle)).toFixed(1)} ${(-r * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

/**
 * A fan of `n` cards with the amount on the first.
 * @param {number} n
 * @param {string} ground
 */
function drawCards(n, ground) {
  const card = box(-17, -23, 34, 46, 6);
  const cutOut = paint(ground, line(card, 4)) + solid(card);
  const step = n > 2 ? 7.5 : 15;
  const fan = Array.from({ length: n }, (_, i) => {
    const top = i === n - 1 ? paint(ground, place(plus(n), 0, 0, 0.62)) : "";
    return place(place(cutOut + top, 0, -36), 0, 36, 1, (i - (n - 1) / 2) * step);
  });
  return place(fan.join(""), 0, 0, n > 2 ? 0.9 : 0.95);
}

/** A turn that hops over a player. */
const skip =
  line("M-20 14V2A17.5 19 0 0 1 15 0", 7) + head(15, 4, 90, 1.1) + solid(circle(-3, 11, 6.5));
const swap = twice(line("M-17-11H9", 7) + head(10, -11, 0, 1.1));
const flame =
  "M1-25C4-13 19-9 19 7A19 17 0 0 1-19 7Q-19-4-11-12Q-10-6-6-4Q-8-17 1-25ZM0 2C-12 12-6 18 0 18S12 12 0 2Z";
const pencil = place(plump("M-5-21H5V-17H-5ZM-5-10H5V12L0 22L-5 12Z", 3), 0, 0, 1, 35);

/**
 * Each symbol's picture, and a plainer one for the corner if it needs that.
 * `ground` is the color behind the picture, for the parts that are cut out of it.
 * @type {Record<string, (ground: string) => [picture: string, corner?: string]>}
 */
export const SYMBOLS = {
  skip: () => [skip],
  skip2: () => [
    line("M-24 12C-24-22 19-23 20 0", 6) +
      head(20, 4, 88) +
      solid(circle(-11, 11, 5.5) + circle(3, 11, 5.5)),
    place(line("M-19-8L-5 6L-19 20M3-8L17 6L3 20", 8), 0, -6),
  ],
  skipall: () => [
    line("M13 14A19 19 0 1 1 13-14", 6) +
      head(13, -13, 50) +
      solid(circle(0, -6, 4.5) + circle(-6.5, 5, 4.5) + circle(6.5, 5, 4.5)),
  ],
  reverse: () => [line("M-8-10H5A14 14 0 0 1 5 18H-12", 8) + head(-9, -10, 180, 1.3)],
  flip: (ground) => [
    line(box(-16, -21, 32, 42, 6), 4.5) +
      solid("M15-19V21H-15Z") +
      solid(circle(-5, -9, 5.5)) +
      paint(ground, solid("M7 3A7 7 0 1 0 12 13A6 6 0 0 1 7 3Z")),
  ],
  hit2: (ground) => [plump(burst(9, 26, 19), 2) + paint(ground, place(digit(2), 0, 0, 0.6))],
  discardall: () => [
    [-1, 0, 1]
      .map((i) => place(solid(box(-6, -10, 12, 20, 3)), i * 15, -13 + i * i * 2, 1, i * 14))
      .join("") +
      line("M0 4V9", 7) +
      head(0, 10, 90, 1.25),
  ],
  trade: () => [swap],
  swap: () => [swap],
  drawcolor: () => [
    place(line("M-8 0H8M0-8V8", 6), -16, 0) +
      solid("M9-22C14-12 24-3 24 7A15 15 0 0 1-6 7C-6-3 4-12 9-22Z"),
  ],
  shuffle: () => [
    line("M-21-12C-2-12-8 12 12 12M-21 12C-2 12-8-12 12-12", 6) +
      head(13, 12, 0) +
      head(13, -12, 0),
  ],
  allhit: () => [
    plump(burst(8, 9, 6), 2) +
      [45, 135, 225, 315]
        .map((turn) => place(line("M15 0H18", 6) + head(19, 0, 0, 0.9), 0, 0, 1, turn))
        .join(""),
  ],
  hitfire: () => [`<g fill-rule="evenodd">${solid(flame)}</g>`],
  target2: () => {
    const sight = line(`${circle(0, 0, 19)}M0-25V-19M0 25V19M-25 0H-19M25 0H19`, 5);
    return [sight + place(plus(2), -0.5, 0, 0.58), sight + place(digit(2), 0, 0, 0.55)];
  },
};

for (const n of DIGITS.keys())
  SYMBOLS[n] = () => [place(numeral(n), 0, 0, 1.05), place(numeral(n), 0, 0, 1.2)];
for (const n of [1, 2, 4, 5])
  SYMBOLS[`draw${n}`] = (ground) => [drawCards(n, ground), place(plus(n), 0, 0, 1.1)];
for (const n of [1, 2, 3]) {
  SYMBOLS[`blank${n}`] = () => [place(pencil, -8, -1) + place(digit(n), 15, 10, 0.55)];
}
