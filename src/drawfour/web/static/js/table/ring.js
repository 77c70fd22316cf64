// Where the seats go: clockwise round the table, as large as the room allows.

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

/**
 * @typedef {object} Ring
 * @property {number} em the size of the seats' text, which the rest of them follows
 * @property {boolean} tall whether a seat's fan has a row of its own
 * @property {boolean} wide whether a name fits beside an avatar
 * @property {Box[]} seats
 * @property {Box} middle what is left for the piles
 * @property {Box} felt
 */

// In ems. table-seats.css draws a seat to fit these.
const SEAT = { narrowest: 7, roomy: 10, widest: 13, short: 6.3, tall: 9.4, gap: 0.3 };
const MIDDLE = { width: 14, height: 7 };
const [RIM, DROOP] = [1.1, 1.5];
const PHONE_WIDTH = 480;
const [SMALLEST_EM, PHONE_EM, LARGEST_EM] = [7, 13, 34];
/** A table much longer than it is wide leaves its seats too far apart. */
const LONGEST = 3.1;

/** A phone on its side. @param {Box} room */
const low = (room) => room.height < 260 && room.width > 2 * room.height;

/**
 * Where each of `count` things starts when they share a length evenly.
 * @param {number} count
 * @param {number} size
 * @param {number} start
 * @param {number} length
 */
const share = (count, size, start, length) =>
  Array.from({ length: count }, (_, i) => start + ((i + 0.5) * length) / count - size / 2);

/**
 * The ring with so many seats on each edge, or null if it does not fit.
 * @param {Box} room
 * @param {{above: number, beside: number, below: number}} edges
 * @param {number} em
 * @param {boolean} tall
 * @returns {Ring | null}
 */
function fit(room, { above, beside, below }, em, tall) {
  const gap = SEAT.gap * em;
  const row = Math.max(above, below);
  const width = Math.min(
    SEAT.widest * em,
    room.width / Math.max(row, 1) - gap,
    beside
      ? Math.min((room.width - MIDDLE.width * em) / 2 - gap, room.width / (low(room) ? 5 : 4))
      : Infinity,
  );
  const height = (tall ? SEAT.tall : SEAT.short) * em;
  const droop = !beside && above > 2 ? DROOP * em : 0;
  const [column, top, bottom] = [beside && width, above && height + droop, below && height].map(
    (taken) => taken && taken + gap,
  );
  const middle = {
    left: room.left + column,
    top: top || RIM * em,
    width: room.width - 2 * column,
    height: room.height - (top || RIM * em) - (bottom || RIM * em),
  };
  // Rows that fit between the columns leave them the corners.
  const between = row * (width + gap) <= middle.width;
  const across = between ? middle : room;
  const beneath = { top, height: room.height - top - bottom };
  const along = between && beside * (height + gap) > beneath.height ? room : beneath;
  if (width < SEAT.narrowest * em) return null;
  if (middle.height < MIDDLE.height * em * (tall || em > PHONE_EM ? 1.6 : 1)) return null;
  if (beside * (height + gap) > along.height) return null;

  // The rows have room that the columns lack, which names can use.
  const broad = Math.max(width, Math.min(SEAT.roomy * em, across.width / Math.max(row, 1) - gap));
  const xs = (/** @type {number} */ count) => share(count, broad, across.left, across.width);
  const ys = share(beside, height, along.top, along.height);
  const lower = xs(below).map((x) => [x, room.height - height, broad]);
  const half = Math.ceil(below / 2);
  const places = [
    ...lower.slice(0, half).reverse(),
    ...ys.map((y) => [room.left, y, width]).reverse(),
    ...xs(above).map((x, i) => [x, i % (above - 1) ? 0 : droop, broad]),
    ...ys.map((y) => [room.left + room.width - width, y, width]),
    ...lower.slice(half).reverse(),
  ];
  const inset = beside ? width / 2 : Math.min(room.width / 16, width / 2) + gap;
  const felt = {
    left: room.left + inset,
    top: above ? height / 2 : gap,
    width: room.width - 2 * inset,
    height: room.height - (above ? height / 2 : gap) - (below ? height / 2 : 2 * gap),
  };
  const seats = places.map(([left, top, width]) => ({ left, top, width, height }));
  return { em, tall, wide: width >= SEAT.roomy * em, middle, felt, seats };
}

/**
 * @param {{width: number, height: number}} size
 * @param {number} count
 * @param {boolean} closed whether seats go along the near edge too, where a player has none
 * @param {boolean} bigFans whether the fans show faces, and so are worth more room
 * @returns {Ring | null} null if the room is too small for any ring
 */
export function planRing(size, count, closed, bigFans) {
  const width = Math.min(size.width, Math.max(size.height * LONGEST, 760));
  const room = { left: (size.width - width) / 2, top: 0, width, height: size.height };
  const even = (count * room.height) / (2 * room.height + (closed ? 2 : 1) * width);
  const splits = Array.from({ length: Math.floor((count - 1) / 2) + 1 }, (_, beside) => {
    const rest = count - 2 * beside;
    const below = closed ? Math.ceil(rest / 2) : 0;
    return { beside, below, above: rest - below };
  }).sort((a, b) => Math.abs(a.beside - even) - Math.abs(b.beside - even));

  // Facing the player, a lone opponent would take the height that the piles need.
  if (count === 1 && low(room)) splits.unshift({ beside: 1, above: 0, below: 0 });

  // On an upright phone it is width that they need, so a few opponents sit in one arc.
  if (count <= 3 && !closed && width < PHONE_WIDTH)
    splits.unshift({ beside: 0, above: count, below: 0 });

  const wish = Math.max(
    PHONE_EM,
    Math.min(width / 44, room.height / (count > 5 ? 26 : 22), LARGEST_EM),
  );
  for (let em = Math.floor(wish); em >= SMALLEST_EM; em--) {
    // Only once the text is small is an uneven ring better than smaller text still.
    for (const edges of em >= PHONE_EM ? splits.slice(0, 1) : splits) {
      const ring = (bigFans && fit(room, edges, em, true)) || fit(room, edges, em, false);
      if (ring) return ring;
    }
  }
  return null;
}
