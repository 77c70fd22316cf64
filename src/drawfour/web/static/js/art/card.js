/**
 * The card renderer: `<card-face face="red-5">`, sized by its CSS width. Without a face that it
 * knows it shows the back. `side="dark"` puts a wild or the back in the dark side's colors.
 * Importing this also defines `<color-shape>`.
 */

import { box, circle, defineArt, line, paint, pick, place, solid } from "./draw.js";
import { DAY, NIGHT, quartet, SHAPES } from "./shapes.js";
import { SYMBOLS } from "./symbols.js";

/** The emblem sits low, to leave the corner that shows in a fan to the index. */
const [X, Y] = [50, 97];
const FIELD = box(3, 3, 94, 144, 8);

/**
 * The card stock: a field, a pattern cropped to it, and a frame over the pattern's corners.
 * @param {string} field
 * @param {string} frame
 * @param {string} pattern
 */
const stock = (field, frame, pattern) =>
  paint(field, solid(FIELD)) +
  `<svg x="4" y="4" width="92" height="142" viewBox="4 4 92 142">${pattern}</svg>` +
  paint(frame, line(FIELD, 4.5)) +
  paint("ink", line(box(0.7, 0.7, 98.6, 148.6, 10.3), 1.4));

/**
 * What shows when the card is fanned: its symbol, over the sign of its color.
 * @param {string} symbol
 * @param {string} sign
 */
const index = (symbol, sign) => place(symbol, 20, 23, 0.5) + place(sign, 19, 48, 0.19);

/**
 * @param {string} color
 * @param {(typeof SYMBOLS)[string]} symbol
 */
function colored(color, symbol) {
  const night = NIGHT.includes(color);
  const pale = color === "yellow" || color === "green";
  const [field, emblem] = night ? ["night", color] : [color, "paper"];
  const shape = solid(SHAPES[color]);
  const ripples = [1.3, 1.65, 2.05].map((scale) => place(shape, X, Y, scale)).join("");
  const [picture] = symbol(emblem);
  const [small, corner = small] = symbol(field);
  const ripple = night ? color : pale ? "paper" : "ink";
  return (
    stock(field, emblem, `<g fill-opacity=".11">${paint(ripple, ripples)}</g>`) +
    place(paint(emblem, shape) + paint(night ? "night" : "ink", picture), X, Y) +
    paint(night ? color : pale ? "ink" : "paper", index(corner, shape))
  );
}

/**
 * @param {boolean} night
 * @param {(typeof SYMBOLS)[string]} [symbol]
 */
function wild(night, symbol) {
  const colors = night ? NIGHT : DAY;
  const [field, disc, mark] = night ? ["night", "night", "paper"] : ["ink", "paper", "ink"];
  const rings = colors.map((color, i) => paint(color, solid(circle(X + 4, Y + 4, 56 - i * 5.5))));
  const card = stock(field, night ? "#cfc4ff" : "paper", rings.join(""));
  if (!symbol) {
    return (
      card +
      place(
        paint(field, solid(circle(0, 0, 34))) + place(quartet(colors), 0, 0, 0.6),
        X + 4,
        Y + 4,
      ) +
      place(quartet(colors), 20, 22, 0.3)
    );
  }
  const [small, corner = small] = symbol(field);
  return (
    card +
    place(paint(disc, solid(circle(0, 0, 34))) + paint(mark, symbol(disc)[0]), X + 4, Y + 4) +
    paint("paper", index(corner, quartet(colors)))
  );
}

/** @param {boolean} night */
function back(night) {
  const field = night ? "#33257d" : "plum";
  let scallops = "";
  for (let row = 0; row < 15; row++) {
    scallops += `M${row % 2 ? -10 : 0} ${row * 10}${"a10 10 0 0 0 20 0".repeat(6)}`;
  }
  const leaf = box(-13, -19, 26, 38, 5);
  const fan = (night ? NIGHT : DAY).map((color, i) =>
    place(
      place(paint("paper", line(leaf, 5)) + paint(color, solid(leaf)), 0, -26),
      0,
      26,
      1,
      33 - i * 22,
    ),
  );
  return (
    stock(
      field,
      night ? "#cfc4ff" : "paper",
      paint(night ? "#4a3aa3" : "#8c3179", line(scallops, 2)),
    ) + place(fan.reverse().join(""), 50, 73)
  );
}

defineArt("card-face", "0 0 100 150", ["face", "side"], (face, side) => {
  const night = side === "dark";
  if (face === "wild") return wild(night);
  const [color, name = null] = (face ?? "").split("-");
  const symbol = pick(SYMBOLS, name);
  if (symbol && color === "wild") return wild(night || name === "drawcolor", symbol);
  return symbol && pick(SHAPES, color) ? colored(color, symbol) : back(night);
});
