/**
 * The card renderer: `<card-face face="red-5">`, sized by its CSS width. Without a face it shows
 * the back, and `back="waves"` chooses an unlocked one. `side="dark"` puts a wild or the back in the
 * dark side's colors. The class `covered` leaves only what can be read when another card overlaps it.
 * Importing this also defines `<color-shape>`.
 */

import { BACKS, NIGHT_BACK } from "./backs.js";
import {
  box,
  circle,
  defineArt,
  inked,
  light,
  line,
  paint,
  part,
  patch,
  pick,
  place,
  SPARKLE,
  solid,
  times,
} from "./draw.js";
import { pictureOfEffects, pictureOfIcon } from "./pictures.js";
import { DAY, NIGHT, SHAPES } from "./shapes.js";
import { at, numeral } from "./symbols.js";

/** @import { Effect, Picture } from "./pictures.js" */
/** @import { Mark } from "./symbols.js" */

/**
 * What the art needs of a card in a deck's description.
 * @typedef {object} Described
 * @property {string} symbol
 * @property {string | null} [label]
 * @property {string | null} [icon]
 * @property {number | null} [number]
 * @property {string | null} [words]
 * @property {Effect[]} effects
 */

/** The emblem sits low, to leave the corner that shows in a fan to the index. */
const [X, Y] = [52, 95];
const FIELD = box(3, 3, 94, 144, 8);
const MOONLIGHT = "#d9d0ff";
const STARS = [
  [80, 20, 0.7],
  [62, 32, 0.35],
  [52, 15, 0.3],
  [87, 43, 0.3],
  [14, 136, 0.35],
].map(([x, y, scale]) => place(solid(SPARKLE), x, y, scale));

/** @type {Record<string, string>} The deeper tone of each color's pattern. */
const DEEP = {
  red: "#b80f35",
  yellow: "#f58a00",
  green: "#00854d",
  blue: "#1440c4",
  pink: "#4d0a3c",
  teal: "#04383f",
  orange: "#4d1c08",
  purple: "#2b1470",
};

/**
 * The card stock: a field, a pattern cropped to it, and a rim over the pattern's corners.
 * @param {string} field
 * @param {string} rim
 * @param {string} pattern
 */
const stock = (field, rim, pattern) =>
  patch(field, FIELD) +
  `<svg x="4" y="4" width="92" height="142" viewBox="4 4 92 142">${pattern}</svg>` +
  light("sheen", FIELD) +
  paint(rim, line(FIELD, 5)) +
  paint("#1d103366", line(box(0.5, 0.5, 99, 149, 10.5), 1));

/**
 * A mark that stands up from the card: outlined, on a thick edge.
 * @param {Mark} mark
 * @param {string} color
 * @param {number} outline
 */
const raised = (mark, color, outline) =>
  paint("ink", place(mark(outline), 0.6, outline / 2), mark(outline)) + paint(color, mark(0));

/**
 * A mark as a neon tube. Its glow is wider, fainter copies, which cost less than a blur.
 * @param {Mark} mark
 * @param {string} color
 */
const neon = (mark, color) =>
  paint("night", mark(7)) + paint(color, mark(3.4)) + paint("#fff", mark(-1));

/** @param {string[]} colors The four shapes of one side, which are the sign of a wild. */
const quartet = (colors, outline = 7) =>
  times(4, (i) =>
    place(inked(colors[i], SHAPES[colors[i]], outline), i % 3 ? 13 : -13, i < 2 ? -13 : 13, 0.33),
  );

/** @param {string[]} colors */
const wheel = (colors) =>
  inked("paper", circle(0, 0, 28)) +
  times(12, (i) => place(inked(colors[i % 4], "M0 0L-6.5-24A25 25 0 0 1 6.5-24Z", 0.8), 0, 0, 1, i * 30)) +
  patch("ink", circle(0, 0, 13)) +
  inked("paper", "M-5-33H5L0-22Z", 1.8);

/**
 * A line of a player's own words, squeezed if it is longer than `width`.
 * @param {string} words
 * @param {number} size
 * @param {number} width
 */
function lettering(words, size, width) {
  const text = words.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const long = [...words].length * size * 0.6 > width;
  const fit = long ? ` textLength="${width}" lengthAdjust="spacingAndGlyphs"` : "";
  return `<text y="${size * 0.35}" font-size="${size}" text-anchor="middle" fill="currentColor"${fit}>${text}</text>`;
}

/**
 * @param {string} words
 * @param {number} most
 */
function shortened(words, most) {
  const letters = [...words.trim()];
  return letters.length > most ? `${letters.slice(0, most - 1).join("").trim()}…` : letters.join("");
}

/** @type {(name: string) => Mark} */
const initial = (name) => (grow) =>
  `<g stroke="currentColor" stroke-width="${Math.max(grow, 0)}">${lettering([...name.trim()][0]?.toUpperCase() ?? "?", 54, 50)}</g>`;

/** @param {string} name */
const ribbon = (name) =>
  place(
    inked("paper", box(-43, -10, 86, 20, 5)) + paint("ink", lettering(shortened(name, 14), 15, 78)),
    50,
    130,
    1,
    -4,
  );

/**
 * @param {string} color
 * @param {boolean} night
 */
function coloredStock(color, night) {
  const shape = SHAPES[color];
  if (night) {
    const tubes = [1.08, 1.5, 1.95].map(
      (scale, i) => `<g opacity="${0.9 - i * 0.33}">${place(line(shape, 3 - i), X, Y, scale)}</g>`,
    );
    const inside = place(patch(DEEP[color], shape), X, Y, 1.95);
    return stock("night", color, inside + paint(color, ...tubes, ...STARS));
  }
  const ripples = times(3, (i) => place(solid(shape), X, Y, 1.5 + i * 0.45));
  return stock(
    color,
    "paper",
    `<g fill-opacity=".14">${paint(DEEP[color], ripples)}</g>` +
      place(patch("#ffffff55", shape), X, Y + 1.6, 1.08) +
      place(patch(DEEP[color], shape), X, Y, 1.08),
  );
}

/**
 * Rays in all four colors. The cards that hurt most are on fire instead.
 * @param {string[]} colors
 * @param {boolean} night
 * @param {number} hurt
 */
function wildStock(colors, night, hurt) {
  if (hurt > 5) {
    const fire =
      "M0 150V70Q10 80 12 92Q12 66 28 52Q26 72 38 78Q36 46 60 24Q54 52 70 66Q78 58 78 44Q98 66 92 92L100 80V150Z";
    const tongues = ["#b80f35", "red", "orange", "yellow"].map((color, i) =>
      place(place(patch(color, fire), -50, -150), 50, hurt > 9 ? 150 + i * 8 : 172 + i * 6, 1 - i * 0.15),
    );
    return stock("#24081c", hurt > 9 ? "yellow" : "paper", tongues.join(""));
  }
  const ray = night ? "M0-30L-5-52L0-62L5-52Z" : "M0 0L-11-46L0-62L11-46Z";
  const rays = times(12, (i) => place(patch(colors[i % 4], ray), X, Y, i % 2 ? 0.86 : 1, i * 30 + 15));
  return stock(
    night ? "night" : "ink",
    night ? MOONLIGHT : "paper",
    rays + patch(night ? "night" : "ink", circle(X, Y, 33)) + paint("paper", ...STARS.slice(0, 3)),
  );
}

/**
 * @param {string | null} color None for a wild.
 * @param {boolean} night
 * @param {Picture} picture
 * @param {string} name Only for a card that has no icon of its own.
 */
function face(color, night, { behind, marks, corner = marks, hurt = 0, wheel: spins }, name) {
  const colors = night ? NIGHT : DAY;
  /** @type {(layers: Mark[], scale: number, outline: number) => string} */
  const drawn = (layers, scale, outline) =>
    (behind ? raised(at(behind, 0, 0, scale * 1.1), color === "yellow" ? "red" : "yellow", outline) : "") +
    layers
      .map((mark) => at(mark, 0, 0, scale))
      .map((mark) => (night && outline > 5 ? neon(mark, color ?? "purple") : raised(mark, "#fff", outline)))
      .join("");
  const plain = !marks.length;
  const emblem = plain ? place(quartet(colors), 0, 0, 1.3) : drawn(marks, name ? 1.1 : 1.3, 6.5);
  const suit = color ? place(inked(night ? color : "#fff", SHAPES[color], 9), 0, 0, 0.22) : place(quartet(colors, 12), 0, 0, 0.4);
  return (
    (color ? coloredStock(color, night) : wildStock(colors, night, hurt)) +
    part(
      "card-emblem",
      spins ? place(wheel(colors), X, Y, 1.4) : "",
      place(emblem, X, name ? Y - 6 : Y),
      name && ribbon(name),
    ) +
    place(plain ? place(quartet(colors), 0, 0, 0.58) : drawn(corner, 0.54, 4.2), 22, 24) +
    (plain ? "" : place(suit, 19, 54)) +
    (name && place(raised(at(initial(name), 0, 0, 0.36), "#fff", 3.6), 80, 20))
  );
}

/** @type {Map<string, Described>} The cards that no icon stands for, by symbol. */
const described = new Map();

const redraw = defineArt("card-face", "0 0 100 150", ["face", "side", "back"], (card, side, back) => {
  if (!card) {
    const [field, pattern] = side === "dark" ? NIGHT_BACK() : (pick(BACKS, back) ?? BACKS.classic)();
    return stock(field, side === "dark" ? MOONLIGHT : "paper", pattern);
  }
  const [first] = card.split("-");
  const color = pick(SHAPES, first) ? first : null;
  const symbol = color ? card.slice(color.length + 1) : card;
  const night = color ? NIGHT.includes(color) : side === "dark" || card === "wild-drawcolor";
  const own = described.get(symbol);
  const printed = own ? undefined : pictureOfIcon(symbol);
  if (printed) return face(color, night, printed, "");
  if (typeof own?.number === "number") return face(color, night, { marks: [numeral(own.number)] }, "");
  const name = own?.words || own?.label || symbol.replace(/^wild-/, "");
  const picture = pictureOfIcon(own?.icon ?? null) ?? pictureOfEffects(own?.effects ?? []);
  return face(color, night, picture ?? { marks: [initial(name)] }, name);
});

/**
 * Learns what a deck's cards do, so that those without an icon can be drawn from that.
 * @param {{sides: {cards: Described[]}[]}} deck
 */
export function describeCards(deck) {
  const before = JSON.stringify([...described]);
  for (const card of deck.sides.flatMap((side) => side.cards)) {
    if (card.icon && !card.words && pictureOfIcon(card.symbol)) described.delete(card.symbol);
    else described.set(card.symbol, card);
  }
  if (JSON.stringify([...described]) !== before) redraw();
}
