/** The numerals and icons on the cards. Each is centred on the origin and about 48 across. */

import { box, burst, circle, line, paint, place, plump, solid } from "./draw.js";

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
const plus = (n) => line("M-19 0H-7M-13-6V6", 6) + place(digit(n), 9.5, 0, 0.85);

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
 * A fan of `n` cards with the amount on the first.
 * @param {number} n
 * @param {string} ground
 */
function drawCards(n, ground) {
  const card = box(-19, -23, 38, 46, 6);
  const cutOut = paint(ground, line(card, 4)) + solid(card);
  const spread = n > 2 ? 22 : 14 * (n - 1);
  const fan = Array.from({ length: n }, (_, i) => {
    const behind = (n - 1 - i) / Math.max(n - 1, 1);
    const amount = behind ? "" : paint(ground, place(plus(n), 0, 0, 0.74));
    return place(place(cutOut + amount, 0, -28), spread / 8, 28, 1, spread * (0.2 - behind));
  });
  return fan.join("");
}

const skip = line(`${circle(0, 0, 19)}M-13-13L13 13`, 7.5);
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
  skip2: (ground) => [
    place(skip, -7.5, -10, 0.75) +
      place(paint(ground, solid(circle(0, 0, 26))) + skip, 7.5, 10, 0.75),
  ],
  skipall: () => [
    place(skip, 0, 0, 0.66) +
      [0, 45, 90, 135]
        .map((turn) => place(twice(solid(circle(22, 0, 4.5))), 0, 0, 1, turn))
        .join(""),
    place(skip, 0, 0, 0.85) + twice(solid(circle(19, 19, 5.5) + circle(19, -19, 5.5))),
  ],
  reverse: () => [line("M-8-9H5A14 14 0 0 1 5 19H-12", 8) + head(-9, -9, 180, 1.3)],
  flip: () => [
    solid("M-1-14A14 14 0 0 0-1 14ZM4-23A23.2 23.2 0 0 1 4 23A32 32 0 0 0 4-23Z") +
      [-72, -36, 0, 36, 72].map((turn) => place(line("M-19 0H-23", 4.5), 0, 0, 1, turn)).join(""),
    solid("M-4-17A17 17 0 0 0-4 17ZM1-23A23.1 23.1 0 0 1 1 23A40 40 0 0 0 1-23Z"),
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
    place(line("M-8 0H8M0-8V8", 6), -14, -13, 0.9) +
      solid("M7-22C12-12 22-3 22 7A15 15 0 0 1-8 7C-8-3 2-12 7-22Z"),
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
  SYMBOLS[n] = () => [place(numeral(n), 0, 0, 1.05), place(numeral(n), 0, 0, 1.25)];
for (const n of [1, 2, 4, 5])
  SYMBOLS[`draw${n}`] = (ground) => [drawCards(n, ground), place(plus(n), 1, 0, 1.08)];
for (const n of [1, 2, 3]) {
  SYMBOLS[`blank${n}`] = () => [place(pencil, -8, -1) + place(digit(n), 15, 10, 0.55)];
}
