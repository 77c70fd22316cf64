/**
 * The card renderer: `<card-face face="red-5">`, sized by its CSS width. Without a face that it
 * knows it shows the back. `side="dark"` puts a wild or the back in the dark side's colors.
 * `back="waves"` chooses an unlocked back.
 * Importing this also defines `<color-shape>`.
 */

import { BACKS } from "./backs.js";
import { box, circle, defineArt, line, paint, pick, place, solid } from "./draw.js";
import { DAY, NIGHT, quartet, SHAPES } from "./shapes.js";
import { SYMBOLS } from "./symbols.js";

/** The emblem sits low, to leave the corner that shows in a fan to the index. */
const [X, Y] = [50, 97];
const FIELD = box(3, 3, 94, 144, 8);
const MOONLIGHT = "#cfc4ff";
const SPARKLE = solid("M0-10Q1-1 9 0Q1 1 0 10Q-1 1-9 0Q-1-1 0-10Z");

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

/** @type {Record<string, string>} The deeper tone that ripples out from each emblem by day. */
const DEEP = { red: "#8f0a2e", yellow: "#f79a00", green: "#00794d", blue: "#141c8f" };

/**
 * Where the index goes: within the left third, which is all that a fanned card shows.
 * @param {string} symbol
 */
const index = (symbol) => place(symbol, 19.5, 23, 0.5);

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
  // These two shapes have the least room for a wide picture.
  const fit = color === "orange" || color === "purple" ? 0.9 : 0.96;
  return (
    stock(
      field,
      emblem,
      `<g fill-opacity="${night ? 0.13 : 0.17}">${paint(DEEP[color] ?? color, ripples)}</g>`,
    ) +
    place(paint(emblem, shape), X, Y) +
    place(paint(night ? "night" : "ink", picture), X, color === "orange" ? Y + 4 : Y, fit) +
    paint(night ? color : pale ? "ink" : "paper", index(corner), place(shape, 19, 49, 0.21))
  );
}

/**
 * @param {boolean} night
 * @param {(typeof SYMBOLS)[string]} [symbol]
 */
function wild(night, symbol) {
  const colors = night ? NIGHT : DAY;
  const [field, disc, mark] = night ? ["night", "night", "paper"] : ["ink", "paper", "ink"];
  const rings = colors.map((color, i) => paint(color, solid(circle(X, Y, 56 - i * 5.5))));
  const [small, corner = small] = symbol?.(field) ?? [place(quartet(colors), 0, 0, 0.6)];
  const picture = symbol?.(disc)[0] ?? place(quartet(colors), 0, 0, 0.58);
  return (
    stock(field, night ? MOONLIGHT : "paper", rings.join("")) +
    place(paint(disc, solid(circle(0, 0, 34))) + paint(mark, picture), X, Y) +
    paint("paper", index(corner), place(SPARKLE, 78, 23), place(SPARKLE, 62, 16, 0.5))
  );
}

/** @param {boolean} night */
function back(night) {
  const [field, pattern, frame] = night
    ? ["#33257d", "#4a3aa3", MOONLIGHT]
    : ["plum", "#8c3179", "paper"];
  let scallops = "";
  for (let row = 0; row < 15; row++) {
    scallops += `M${row % 2 ? -10 : 0} ${row * 10}${"a10 10 0 0 0 20 0".repeat(6)}`;
  }
  const sheet = box(-14, -21, 28, 42, 5);
  const fan = (night ? NIGHT : DAY).map((color, i) => {
    const card = paint("paper", line(sheet, 5)) + paint(color, solid(sheet));
    const sparkle = i === 3 ? paint("paper", SPARKLE) : "";
    return place(place(card + sparkle, 0, -24), 0, 24, 1, i * 22 - 33);
  });
  return stock(field, frame, paint(pattern, line(scallops, 2))) + place(fan.join(""), 50, 73, 1.08);
}

defineArt("card-face", "0 0 100 150", ["face", "side", "back"], (face, side, chosen) => {
  const night = side === "dark";
  const unlocked = face === null && !night && pick(BACKS, chosen)?.();
  if (unlocked) return stock(unlocked[0], "paper", unlocked[1]);
  if (face === "wild") return wild(night);
  const [color, name = null] = (face ?? "").split("-");
  const symbol = pick(SYMBOLS, name);
  if (symbol && color === "wild") return wild(night || name === "drawcolor", symbol);
  return symbol && pick(SHAPES, color) ? colored(color, symbol) : back(night);
});
