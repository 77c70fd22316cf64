/**
 * `<card-launcher>`: Attack's machine, a toaster of a creature that pops cards out, in a card's box.
 * The class `whirring` shakes it for as long as it is set; `firing` and `blank` each play once,
 * in 600 ms. Under reduced motion each is a still pose.
 */

import { box, burst, circle, defineArt, line, paint, place, solid } from "./draw.js";

/**
 * @param {string} color
 * @param {string} d
 */
const inked = (color, d) => paint(color, solid(d)) + line(d, 2.5);

/**
 * A part that cards.css moves.
 * @param {string} name
 * @param {...string} parts
 */
const part = (name, ...parts) => `<g class="launcher-${name}">${parts.join("")}</g>`;

/** @param {number} degrees */
const card = (degrees) =>
  place(
    inked("paper", box(-15, -52, 30, 45, 5)) + paint("plum", solid(box(-11, -48, 22, 37, 2))),
    50,
    60,
    1,
    degrees,
  );

/** @param {number} x */
const eye = (x) =>
  inked("paper", circle(x, 72, 12)) +
  part("pupil", solid(circle(x, 70, 5.5)), paint("paper", solid(circle(x + 2, 68, 1.8)))) +
  part("lid", inked("orange", `M${x - 12} 73a12 12.5 0 1 1 24 0Z`));

defineArt("card-launcher", "0 0 100 150", [], () =>
  paint(
    "ink",
    part("flash", place(inked("yellow", burst(12, 46, 32)), 50, 32)),
    part("cards", card(-16), card(16), card(0)),
    inked("blue", box(15, 134, 26, 14, 6) + box(59, 134, 26, 14, 6)),
    part(
      "body",
      inked("red", "M26 46H74Q90 46 92 64L96 122Q97 140 79 140H21Q3 140 4 122L8 64Q10 46 26 46Z"),
      paint("#ff8a75", line("M16 66Q17 58 21 56", 3.5)),
      inked("yellow", box(18, 39, 64, 13, 6.5)),
      eye(35),
      eye(65),
      line("M43 88Q50 93 57 88", 2.5),
      inked("paper", circle(50, 116, 19)),
      part("button", inked("yellow", circle(50, 116, 14)), place(solid(burst(8, 9.5, 5)), 50, 116)),
      ["green", "blue", "yellow", "paper"]
        .map((color, i) => inked(color, circle(i % 2 ? 82 : 18, i < 2 ? 108 : 124, 4.5)))
        .join(""),
    ),
  ),
);
