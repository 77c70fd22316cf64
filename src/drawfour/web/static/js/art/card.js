/**
 * The card renderer: `<card-face face="red-5">`, sized by its CSS width. Without a face it shows
 * the back, and `back="waves"` chooses an unlocked one. `side="dark"` puts a wild or the back in the
 * dark side's colors. The class `covered` leaves only what can be read when another card overlaps it,
 * and `--shown` may say how much of its width that leaves.
 * Importing this also defines `<color-shape>`.
 */

import { cardOf, onDeck } from "../deck.js";
import { group, inked, light, line, paint, patch, place, strew, stroke, times } from "./draw.js";
import { defineArt, idle, pick, still, svg } from "./element.js";
import { pictureOfEffects, pictureOfIcon, TURNING } from "./pictures.js";
import { box, burst, circle, DAY, NIGHT, SHAPES, SPARKLE } from "./shapes.js";
import { at, fill, MARKS, numeral } from "./symbols.js";

/** @import { Picture } from "./pictures.js" */
/** @import { Mark } from "./symbols.js" */

/** The emblem sits low, to leave the corner that shows in a fan to the index. */
const [X, Y] = [50, 95];
const CARD = "0 0 100 150";
const FIELD = box(3, 3, 94, 144, 8);
const MOONLIGHT = "#d9d0ff";
/** @param {string} color */
const stars = (color) => strew(color, SPARKLE, [80, 20, 0.7], [62, 32, 0.35], [52, 15, 0.3]);

/** @type {Record<string, string>} The deeper tone of each color's pattern. */
const DEEP = {
  red: "#b80f35",
  yellow: "#f58a00",
  green: "#00854d",
  blue: "#1440c4",
  pink: "#8f1168",
  teal: "#03666e",
  orange: "#b03f06",
  purple: "#4b22b8",
};

/**
 * The card stock: a field, a pattern cropped to it, and a rim over the pattern's corners.
 * @param {string} field
 * @param {string} rim
 * @param {...string} pattern
 */
const stock = (field, rim, ...pattern) =>
  patch(field, FIELD) +
  `<svg x="4" y="4" width="92" height="142" viewBox="4 4 92 142">${pattern.join("")}</svg>` +
  light("sheen", FIELD) +
  stroke(rim, FIELD, 5) +
  stroke("#1d103366", box(0.5, 0.5, 99, 149, 10.5), 1);

/**
 * A mark that stands up from the card: outlined, on a thick edge.
 * @param {Mark} mark
 * @param {string} color
 * @param {number} outline
 */
const raised = (mark, color, outline) =>
  paint("ink", place(mark(outline), 0.6, outline / 2), mark(outline)) + paint(color, mark(0));

/** @param {string[]} colors The four shapes of one side, which are the sign of a wild. */
const quartet = (colors, outline = 7) =>
  times(4, (i) =>
    place(inked(colors[i], SHAPES[colors[i]], outline), i % 3 ? 13 : -13, i < 2 ? -13 : 13, 0.33),
  );

/** @param {string[]} colors */
const wheel = (colors) =>
  inked("paper", circle(0, 0, 28)) +
  times(12, (i) =>
    place(inked(colors[i % 4], "M0 0L-6.5-24A25 25 0 0 1 6.5-24Z", 0.8), 0, 0, 1, i * 30),
  ) +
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

/** @param {string} name */
const firstLetter = (name) => [...name.trim()][0]?.toUpperCase() ?? "?";

/** @type {(name: string) => Mark} */
const initial = (name) => (grow) =>
  `<g stroke="currentColor" stroke-width="${Math.max(grow, 0)}">${lettering(firstLetter(name), 54, 50)}</g>`;

/**
 * A slip of paper with as many of the words as fit on it, standing on the card's foot.
 * @param {string} words
 * @param {number} most lines
 */
function slip(words, most) {
  const all = words.trim().match(/\S.{0,10}(?=\s|$)|\S{1,14}/gu) ?? [];
  const lines = all.slice(0, most);
  if (all.length > most) lines[most - 1] += "…";
  const height = lines.length * 15 + 6;
  const written = times(lines.length, (i) => place(lettering(lines[i], 14, 74), 0, 10.5 + i * 15));
  const top = most > 1 ? 102 - height / 2 : 119;
  return place(inked("paper", box(-41, 0, 82, height, 5)) + paint("ink", written), 50, top, 1, -4);
}

/**
 * @param {string} color
 * @param {boolean} night
 */
function coloredStock(color, night) {
  const shape = SHAPES[color];
  if (night) {
    const rings = times(2, (i) => {
      const ring = patch(DEEP[color], shape) + line(shape, 1 + i / 2);
      const faint = `fill-opacity=".7" stroke-opacity="${0.5 + i * 0.4}"`;
      return place(group(faint, ring), X, Y, i ? 1.55 : 2.1);
    });
    const core = place(
      patch(color, shape) + light("glow", shape) + stroke("#fff", shape, 1.6),
      X,
      Y,
    );
    const more = strew(color, SPARKLE, [87, 43, 0.3], [14, 136, 0.35]);
    return stock("night", color, paint(color, rings, core), stars(color), more);
  }
  const ripples = times(3, (i) => place(patch(DEEP[color], shape), X, Y, 1.4 + i * 0.45));
  const dent =
    place(patch("#ffffff55", shape), X, Y + 1.6) + place(patch(DEEP[color], shape), X, Y);
  return stock(color, "paper", group('fill-opacity=".14"', ripples), dent);
}

/**
 * A sash in all four colors, which is lightning on a card that hurts and fire on the worst.
 * @param {string[]} colors
 * @param {boolean} night
 * @param {number} hurt
 */
function wildStock(colors, night, hurt) {
  const sash = times(night ? 4 : 5, (i) => {
    const edge = `M0 ${84 + i * 18}${hurt ? "l28-26l7 15l31-40l7 15l27-38" : "c36 2 54-54 100-54"}`;
    if (!night) return patch(colors[i] ?? "ink", `${edge}V160H0Z`);
    return paint(colors[i], line(edge, 3.5), group('stroke-opacity=".28"', line(edge, 11)));
  });
  const fire =
    "M-70 0L-50-84Q-40-74-38-62Q-38-84-24-96Q-25-78-12-72Q-14-108 12-134Q4-102 20-88Q29-96 28-114Q48-90 42-62L50-74L70 0Z";
  const flames = ["#b80f35", "red", "orange", "yellow"].map((color, i) =>
    place(patch(color, fire), 50, (hurt > 9 ? 150 : 170) + i * 9, 1 - i * 0.12),
  );
  const rim = night ? MOONLIGHT : hurt > 5 ? "#ffd75e" : "paper";
  const pattern = hurt > 5 ? [...flames, place(quartet(colors, 12), 20, 53, 0.42)] : [sash];
  return stock(night ? "night" : "ink", rim, ...pattern, hurt ? "" : stars("paper"));
}

/**
 * @param {string | null} color None for a wild.
 * @param {boolean} night
 * @param {Picture} picture
 * @param {string} name Only for a card that has no icon of its own.
 */
function face(color, night, { behind, marks, corner, hurt = 0, spins, slim }, name = "") {
  const colors = night ? NIGHT : DAY;
  /** @type {(layers: Mark[], scale: number, outline: number) => string} */
  const drawn = (layers, scale, outline) =>
    (behind
      ? raised(at(behind, 0, 0, scale * 1.1), color === "yellow" ? "red" : "yellow", outline)
      : "") + layers.map((mark) => raised(at(mark, 0, 0, scale), "#fff", outline)).join("");
  const plain = !marks.length && !name;
  const emblem = plain
    ? raised(fill(circle(0, 0, 30)), "ink", 0) +
      stroke(night ? MOONLIGHT : "paper", circle(0, 0, 33), 4) +
      place(quartet(colors), 0, 0, 0.92)
    : (spins ? place(wheel(colors), 0, 0, 1.3) : "") +
      drawn(marks, name ? 1.08 : slim ? 1.16 : 1.22, 6.5);
  const index = plain
    ? place(quartet(colors), 0, 0, 0.56)
    : drawn(corner ?? marks, slim ? 0.66 : 0.56, 4.4);
  const suit = color && place(inked(night ? color : "#fff", SHAPES[color], 10), 16.5, 61, 0.19);
  const words = name && slip(name, marks.length ? 1 : 4);
  // Covered, it must not be taken for the printed card that does the same.
  const tag =
    inked("paper", box(-10, -10, 20, 20, 5)) + paint("ink", lettering(firstLetter(name), 17, 15));
  // Three layers, so that a few dozen images make up a whole deck.
  return (
    still(CARD, color ? coloredStock(color, night) + suit : wildStock(colors, night, hurt)) +
    still(CARD, place(emblem, X, name || !color ? Y - 4 : Y) + words, "card-emblem") +
    still(CARD, place(index, slim ? 22 : 24, slim ? 28 : 25), "card-index") +
    (name && marks.length ? svg(CARD, place(tag, 19, color ? 82 : 58), "card-tag") : "")
  );
}

/**
 * What more a card can do: its flex side on a bright coin, or that it turns a mark on a dark one.
 * The small coin is for when another card covers the large one.
 * @param {ReturnType<typeof cardOf>} card
 */
function coins({ flex, turns, color }) {
  if (!flex && !turns) return "";
  const { behind, marks } = flex
    ? (pictureOfEffects(flex.effects) ?? { marks: [MARKS.bolt] })
    : TURNING;
  const coin = flex?.fits
    ? inked(flex.fits, circle(0, 0, 29), 5) + place(inked("#fff", SHAPES[flex.fits], 7), 0, 0, 0.36)
    : inked(flex ? "paper" : "night", circle(0, 0, 29), 5) +
      paint(flex ? "red" : "yellow", behind ? at(behind, 0, 0, flex ? 0.9 : 1.05)(0) : "") +
      marks.map((mark) => paint(flex ? "ink" : "#fff", at(mark, 0, 0, 0.86)(0))).join("");
  const rimmed = patch("paper", circle(0, 0, 36)) + coin;
  return (
    still(CARD, place(rimmed, 73, 27, 0.56)) +
    still(CARD, color ? place(rimmed, 17, 85, 0.36) : place(rimmed, 20, 66, 0.44), "card-coin")
  );
}

/** Four cards in a fan, on rays: the back that everyone has. @param {boolean} night */
function usualBack(night) {
  const [field, rays, edge] = night
    ? ["night", "#1c1450", MOONLIGHT]
    : ["#5420a8", "#6c30cc", "paper"];
  const sheet = box(-13, -44, 26, 39, 5);
  const fan = (night ? NIGHT : DAY).map((color, i) => {
    const card = stroke("ink", sheet, 8) + stroke(edge, sheet, 4) + patch(color, sheet);
    return place(card + (i === 3 ? strew(edge, SPARKLE, [0, -25]) : ""), 50, 99, 1, i * 22 - 33);
  });
  const sky = strew(rays, burst(14, 130, 14), [50, 75]) + light("glow", circle(50, 75, 48));
  return stock(field, edge, sky, stroke("#ffffff40", box(10, 10, 80, 130, 4), 1.2), ...fan);
}

/** Fetched when one is to be shown. @type {typeof import("./backs.js").BACKS | undefined} */
let earned;

/** @type {(night: boolean, chosen: string | null) => string | Promise<unknown>} */
function back(night, chosen) {
  if (night || !chosen || chosen === "classic") return still(CARD, usualBack(night));
  if (!earned) return import("./backs.js").then(({ BACKS }) => (earned = BACKS));
  const [field, ...picture] = pick(earned, chosen)?.() ?? [];
  return still(CARD, field ? stock(field, "paper", ...picture) : usualBack(false));
}

/** @type {(...attributes: (string | null)[]) => string | Promise<unknown>} */
function drawCard(name, side, chosen) {
  if (!name) return back(side === "dark", chosen);
  const card = cardOf(name, side ?? undefined);
  const color = pick(SHAPES, card.color) ? card.color : null;
  const night = color ? NIGHT.includes(color) : side === "dark" || name === "wild-drawcolor";
  const { value } = card;
  if (value !== null)
    return face(color, night, { marks: [numeral(value)], slim: value < 10 }) + coins(card);
  // Before any deck has come, a printed card is known by its symbol.
  const printed =
    pictureOfIcon(card.side ? card.icon : card.symbol) ??
    (card.turns_all && !card.effects.length ? TURNING : undefined) ??
    (card.flex && card.wild && !card.effects.length ? pictureOfIcon("wild") : undefined);
  const words = card.words || (printed ? "" : card.label.replace(/^wild-/, ""));
  const picture = printed ??
    pictureOfEffects(card.effects) ?? { marks: [], corner: [initial(words)] };
  return face(color, night, picture, words) + coins(card);
}

const art = defineArt("card-face", ["face", "side", "back"], drawCard);
export const prepareFace = art.prepare;

let ownCards = "[]";
/** @type {unknown} */
let preparing;
onDeck(async ({ sides }) => {
  const own = sides.flatMap(({ cards }) =>
    cards.filter((card) => card.words || (!card.number && !pictureOfIcon(card.icon))),
  );
  if (JSON.stringify(own) !== ownCards) art.redraw();
  ownCards = JSON.stringify(own);
  preparing = sides;
  // A few images at a time, or a deal or a Flip would have to make them all at once.
  for (const { name: side, cards } of sides) {
    for (const name of [null, ...cards.flatMap(({ faces }) => Object.keys(faces))]) {
      await idle();
      if (sides !== preparing) return;
      prepareFace(name, side, null);
    }
  }
});
