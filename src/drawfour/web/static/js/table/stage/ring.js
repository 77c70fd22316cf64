// Where the seats and the piles go: round an oval table, as large as the room allows.

/** @typedef {{left: number, top: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Ring
 * @property {number} face the width of a character
 * @property {number} text the size of a name
 * @property {number} card the width of the top card
 * @property {Box[]} seats clockwise from the near edge
 * @property {Box} piles
 * @property {Box} felt which may reach out of the room
 */

const [SMALLEST_FACE, SMALLEST_TEXT, SMALLEST_CARD, NARROWEST_SEAT] = [30, 14, 36, 62];
/** A few opponents are worth this much room, even at the cost of the piles. */
const EXPRESSIVE_FACE = 64;
/** The room that both piles take, in widths of the top card. The color's name comes under it. */
const PILES = { width: 2.4, height: 1.62 };
/** A crowd pushes the oval out against the walls, which makes it a rectangle. */
const BULGES = [1, 1.2, 2];
const [STEPS, SPREADS, HEIGHTS] = [72, 5, 9];
const ANGLES = Array.from({ length: STEPS + 1 }, (_, i) => (2 * Math.PI * i) / STEPS);

/** @type {(low: number, value: number, high: number) => number} */
const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/** As a phone on its side. The color's name then stands beside the piles. @param {{width: number, height: number}} room */
export const isLow = ({ width, height }) => height < 280 && width > height * 1.9;

/** @type {(center: Point, width: number, height: number) => Box} */
const around = ({ x, y }, width, height) => ({
  left: x - width / 2,
  top: y - height / 2,
  width,
  height,
});

/**
 * A path that is measured in seats, so that even steps along it leave even gaps.
 * @param {Point[]} points
 * @param {(a: Point, b: Point) => number} apart
 */
function measured(points, apart) {
  let length = 0;
  const marks = points.map((point, i) => (length += apart(point, points[i - 1] ?? point)));
  const at = (/** @type {number} */ mark) => {
    const i = marks.findIndex((each, place) => place > 0 && each >= Math.min(mark, length));
    const share = (mark - marks[i - 1]) / (marks[i] - marks[i - 1] || 1);
    const [a, b] = [points[i - 1], points[i]];
    return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  };
  return { length, at };
}

/**
 * Even steps round an oval, clockwise from its top and back, each with the way that it heads.
 * @param {number} across its radius
 * @param {number} down
 * @param {number} steps
 */
export function alongOval(across, down, steps) {
  const outline = ANGLES.map((a) => ({ x: Math.sin(a) * across, y: -Math.cos(a) * down }));
  const { length, at } = measured(outline, (a, b) => Math.hypot(a.x - b.x, a.y - b.y));
  const points = Array.from({ length: steps + 1 }, (_, i) => {
    const { x, y } = at((length * i) / steps);
    const degrees = (Math.atan2(x / across ** 2, -y / down ** 2) * 180) / Math.PI;
    return { x, y, degrees: degrees < 0 ? degrees + 360 : degrees };
  });
  return { length, points };
}

/**
 * The ways to spread the seats along a path, the most even first.
 * @param {number} length
 * @param {number} count
 * @param {boolean} closed
 */
function spreads(length, count, closed) {
  const marks = (/** @type {number} */ step) =>
    Array.from({ length: count }, (_, i) => length / 2 + (i - (count - 1) / 2) * step);
  if (closed) return [marks(length / count)];
  // Under a low ceiling a lone opponent moves aside, to leave the height to the piles.
  if (count === 1) return [[length / 2], [length * 0.15]];
  const widest = length / (count - (count > 3 ? 1 : 0.4));
  return Array.from({ length: SPREADS }, (_, i) => marks(widest + ((1.03 - widest) * i) / SPREADS));
}

/**
 * Every way to seat characters of one size, each with how far it strays from an even oval.
 * @param {Box} room
 * @param {number} face
 * @param {number} count
 * @param {boolean} closed
 */
function* seatings(room, face, count, closed) {
  const text = Math.max(SMALLEST_TEXT, Math.round(face * 0.19));
  const [width, height] = [Math.max(face * 1.32, NARROWEST_SEAT), face * 1.2 + text * 1.25];
  const upright = room.width < room.height * 1.45;
  const [middle, floor] = [room.left + room.width / 2, room.top + room.height];
  const [reach, first] = [(room.width - width) / 2, room.top + height / 2 + face * 0.06];
  const last = floor - height / 2;
  const near = closed ? last : floor + (upright ? -14 : room.height * 0.36);
  const oval = { x: upright ? room.width * 0.64 : reach, y: (near - first) / 2 };
  const apart = (/** @type {Point} */ a, /** @type {Point} */ b) =>
    Math.max(Math.abs(a.x - b.x) / width, Math.abs(a.y - b.y) / height);

  for (const [bulged, bulge] of BULGES.entries()) {
    const points = ANGLES.map((angle) => ({
      x: middle - clamp(-reach, Math.sin(angle) * oval.x * bulge, reach),
      y: clamp(first, first + oval.y * (1 + Math.cos(angle) * bulge), last),
    }));
    // The near edge is the player's, and a seat that went on along it would sit on the table.
    const far = points.filter(({ y }, i) =>
      [y, points[i - 1]?.y, points[i + 1]?.y].some((each) => each < last),
    );
    const path = measured(closed ? points : far, apart);
    // The table's edge passes behind the cards that each character holds.
    const size = closed ? Math.min(bulge, 1.16) : 1;
    const center = { x: middle, y: first + oval.y + face * 0.13 };
    const felt = around(center, 2 * oval.x * (upright ? 1 : size ** 0.5), 2 * oval.y * size);
    for (const [huddled, marks] of spreads(path.length, count, closed).entries()) {
      if (marks[0] < -1e-6) continue;
      const centers = marks.map(path.at);
      if (centers.some((a, i) => centers.slice(0, i).some((b) => apart(a, b) < 1))) continue;
      const seats = centers.map((center) => around(center, width, height));
      yield { text, felt, seats, stray: bulged * 0.07 + huddled * (count > 1 ? 0.015 : 0.2) };
    }
  }
}

/**
 * The piles at their largest, up to `wish`, and as near to the table's middle as that lets them be.
 * @param {Box} room
 * @param {{seats: Box[], felt: Box, text: number}} seating
 * @param {number} wish
 */
function placePiles(room, { seats, felt, text }, wish) {
  const [x, label] = [room.left + room.width / 2, isLow(room) ? 0 : text * 1.7];
  const across = (/** @type {number} */ half) => (2 * half) / PILES.width;
  const down = (/** @type {number} */ half) => (2 * half - label) / PILES.height;
  let best = { card: 0, y: 0, merit: -Infinity };
  for (let i = 0; i <= 2 * HEIGHTS; i++) {
    const y = room.top + room.height * (0.35 + (0.45 * i) / (2 * HEIGHTS));
    let card = Math.min(wish, down(y - room.top), down(room.top + room.height - y));
    for (const { left, top, width, height } of seats) {
      const beside = across(Math.max(left - x, x - left - width));
      card = Math.min(card, Math.max(beside, down(Math.max(top - y, y - top - height))));
    }
    const merit = card - Math.abs(y - felt.top - felt.height / 2 - label / 2) / 10;
    if (merit > best.merit) best = { card, y, merit };
  }
  const card = Math.floor(best.card);
  return { card, piles: around({ x, y: best.y }, card * PILES.width, card * PILES.height + label) };
}

/**
 * @param {{width: number, height: number}} size
 * @param {number} count
 * @param {boolean} closed whether seats go along the near edge too, where a player has none
 * @returns {Ring | null} null if the room is too small for any ring
 */
function bestRing(size, count, closed) {
  // A table that is much longer than wide leaves its seats too far apart.
  const width = Math.min(size.width, Math.max(size.height * 2.7, 700));
  const height = Math.min(size.height, width * (closed || count > 5 ? 1.6 : 1.25));
  const room = { left: (size.width - width) / 2, top: (size.height - height) * 0.7, width, height };
  const facesHigh = isLow(room) ? 3.6 : height < 260 ? 3.1 : count > 5 ? 4.1 : 3.5;
  const widest = Math.min(width / 3.7, height / (isLow(room) ? 2.6 : 3.4));
  const wish = {
    face: Math.floor(Math.min(width / 4.1, height / facesHigh)),
    card: widest * (count > 5 || closed ? 0.85 : 1),
  };
  /** @type {Ring | null} */
  let best = null;
  let highest = -Infinity;
  for (let face = wish.face; face >= SMALLEST_FACE; face = Math.floor(face * 0.97)) {
    // What such faces would merit beside the largest cards.
    const most = (face / wish.face) * 1.5 + 0.5;
    if (most <= highest) break;
    for (const seating of seatings(room, face, count, closed)) {
      if (most - seating.stray <= highest) continue;
      const { card, piles } = placePiles(room, seating, wish.card);
      const [faces, cards] = [face / wish.face, card / wish.card];
      const cramped = count <= 3 && face < EXPRESSIVE_FACE ? 0.3 : 0;
      const merit = faces + cards - Math.abs(faces - cards) / 2 - seating.stray - cramped;
      if (card < SMALLEST_CARD || merit <= highest) continue;
      highest = merit;
      best = { face, card, piles, text: seating.text, felt: seating.felt, seats: seating.seats };
    }
  }
  return best;
}

/**
 * Where no ring fits, a larger room's is squeezed in: seats that touch are better than none.
 * @param {{width: number, height: number}} size
 * @param {number} count
 * @param {boolean} watched whether no player has the near edge
 */
export function planRing(size, count, watched) {
  // A few at a long table all face the sofa.
  const closed = watched && (count > 4 || size.width < size.height * 1.45);
  const ring = bestRing(size, count, closed);
  if (ring) return ring;
  const roomy = { width: Math.max(size.width, 356), height: Math.max(size.height, 290) };
  const whole = /** @type {Ring} */ (bestRing(roomy, count, closed));
  const [across, down] = [size.width / roomy.width, size.height / roomy.height];
  const middle = (/** @type {Box} */ { left, top, width, height }) => ({
    x: (left + width / 2) * across,
    y: (top + height / 2) * down,
  });
  const moved = (/** @type {Box} */ box) => around(middle(box), box.width, box.height);
  const { felt, seats, piles } = whole;
  return {
    ...whole,
    felt: around(middle(felt), felt.width * across, felt.height * down),
    seats: seats.map(moved),
    piles: moved(piles),
  };
}
