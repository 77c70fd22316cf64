// Where the cards of the hand go: one fan if they fit, else rows, which scroll as a last resort.

/** The least that shows of a card: a finger's width if it can be played, else its corner. */
const [TARGET, CORNER] = [44, 26];
const [NARROWEST, WIDEST] = [56, 150];
/** Room for outlines, and for a scroll bar at the side. */
const [MARGIN, BAR] = [8, 10];

/**
 * What shows of one card, and so the box that takes its taps.
 * @typedef {import("./ring.js").Box & {tilt: number}} Slot
 */

/**
 * Breaks cards into rows, in each of which the last card shows whole.
 * @param {number[]} needs the width that must show of each card
 * @param {number} length
 * @param {number} cardWidth
 */
function wrap(needs, length, cardWidth) {
  /** @type {number[][]} */
  const rows = [[]];
  let used = 0;
  needs.forEach((need, i) => {
    if (used && used + cardWidth > length) {
      rows.push([]);
      used = 0;
    }
    rows[rows.length - 1].push(i);
    used += need;
  });
  return rows;
}

/**
 * The steps between the cards of a row: as even as their needs allow.
 * @param {number[]} needs
 * @param {number} length
 * @param {number} widest
 */
function steps(needs, length, widest) {
  const total = (/** @type {number} */ step) =>
    needs.reduce((sum, need) => sum + Math.max(need, step), 0);
  let step = Math.floor(widest);
  while (step > 0 && total(step) > length) step--;
  return needs.map((need) => Math.max(need, step));
}

/**
 * @param {{width: number, height: number}} size
 * @param {boolean[]} playable for each card, in the order shown
 * @returns {{slots: Slot[], cardWidth: number, height: number, scrolls: boolean}}
 */
export function planFan(size, playable) {
  const room = size.width - 2 * MARGIN;
  const widest = Math.min(WIDEST, Math.max(96, Math.floor(room / 6)));
  const rise = (/** @type {number} */ rows) => (rows === 1 ? Math.max(10, size.height / 10) : 6);
  const drop = (/** @type {number} */ width) => Math.max(TARGET + 2, width * 0.62);
  const tallness = (/** @type {number} */ rows, /** @type {number} */ width) =>
    2 * MARGIN + rise(rows) + (rows - 1) * drop(width) + width * 1.5;
  const needs = (/** @type {number} */ width, /** @type {boolean} */ all) =>
    playable.map((can) => Math.max(can || all ? TARGET : CORNER, width * 0.36));

  // Best is room for every card to be a target: then nothing shifts when the turn comes.
  const search = (/** @type {boolean} */ all) => {
    for (let width = widest; width >= NARROWEST; width -= 2) {
      const count = wrap(needs(width, all), room, width).length;
      if (tallness(count, width) <= size.height) return { width, count, all };
    }
    return null;
  };
  const found = search(true) ?? search(false);
  const cardWidth = found?.width ?? NARROWEST;
  const wanted = needs(cardWidth, found?.all ?? false);
  const full = found ? room : room - BAR;
  let rows = wrap(wanted, full, cardWidth);
  for (let length = full; found && length > cardWidth; length -= 8) {
    const evener = wrap(wanted, length, cardWidth);
    if (evener.length > found.count) break;
    rows = evener;
  }

  const height = Math.max(size.height, found ? 0 : tallness(rows.length, cardWidth));
  const lift = rise(rows.length);
  const first = (height - tallness(rows.length, cardWidth)) / 2 + MARGIN + lift;
  const slots = rows.flatMap((row, r) => {
    const inner = row.slice(0, -1).map((i) => wanted[i]);
    const widths = [...steps(inner, full - cardWidth, cardWidth * 0.85), cardWidth];
    let left = MARGIN + (full - widths.reduce((sum, width) => sum + width)) / 2;
    // Tilted cards need room at the ends.
    const curved = rows.length === 1 && cardWidth >= 90 && left >= MARGIN + 4;
    return row.map((i, place) => {
      const off = curved ? (place - (row.length - 1) / 2) / Math.max(row.length / 2, 3) : 0;
      const lifted = playable[i] ? lift : 0;
      const slot = {
        left,
        top: first + r * drop(cardWidth) - lifted + (curved ? (off * off - 0.4) * 9 : 0),
        width: widths[place],
        height: r === rows.length - 1 ? cardWidth * 1.5 : drop(cardWidth) - lift + lifted,
        tilt: off * 4,
      };
      left += widths[place];
      return slot;
    });
  });
  return { slots, cardWidth, height, scrolls: !found };
}
