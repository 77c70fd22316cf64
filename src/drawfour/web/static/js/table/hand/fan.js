// Where the cards of the hand go: one curved fan if they fit, else rows, which scroll as a last
// resort.

/** The least that shows of a card: a finger's width if it may be tapped, else its corner. */
const [TARGET, CORNER] = [44, 0.38];
const [NARROWEST, NARROWEST_ALONE, WIDEST] = [56, 62, 156];
/** Room for outlines, and for a scroll bar at the side. */
const [MARGIN, BAR] = [5, 10];
/** So much of a card must show for its symbol to be whole. */
const OPEN = 0.88;
/** For a seat that is helped with large cards. */
const LARGER = 26;
const RADIANS = Math.PI / 180;

/**
 * What shows of one card, and so the box that takes its taps. It turns about the card's center.
 * @typedef {import("../stage/ring.js").Box & {tilt: number, covered: boolean, shown: number}} Slot
 */

/**
 * The measures of a hand with cards of this width in so many rows.
 * @param {{width: number, height: number}} size
 * @param {number} width
 * @param {number} rows
 */
function measures(size, width, rows) {
  const tilt = rows === 1 ? 10 : 4;
  const lift = rows === 1 ? width * 0.15 : 7;
  const drop = Math.max(TARGET + 2, width * 0.66) + lift;
  // Where height is short, the cards are held up from under the edge of the screen.
  const alone = size.height > 130 ? 1.66 : size.height > 110 ? 1.54 : 1.1;
  const last = width * (rows === 1 ? alone : 0.85);
  const length = size.width - 2 * (MARGIN + Math.sin(tilt * RADIANS) * width * 0.75);
  return { tilt, lift, drop, length, height: MARGIN + lift + (rows - 1) * drop + last };
}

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
 * @param {{target: boolean, lifted: boolean}[]} cards in the order shown
 * @param {boolean} [large] whether wider cards are worth more rows
 */
export function planFan(size, cards, large = false) {
  const needs = (/** @type {number} */ width) =>
    cards.map(({ target }) => Math.max(target ? TARGET : 0, width * CORNER));
  const widest = Math.floor(Math.min(WIDEST, Math.max(100, size.width / 6))) + (large ? LARGER : 0);
  const search = (fewest = 1) => {
    for (let count = fewest; count <= 4; count++) {
      for (let width = widest; width >= (count > 1 ? NARROWEST : NARROWEST_ALONE); width -= 2) {
        const fit = measures(size, width, count);
        if (fit.height > size.height) continue;
        if (wrap(needs(width), fit.length, width).length <= count) return { width, count, fit };
      }
    }
    return null;
  };
  const [few, more] = [search(), large ? search(2) : null];
  const found = few && more && more.width > few.width ? more : few;
  // Cards that are a little smaller are worth it, if then each one shows its symbol.
  const open = Math.floor((found?.fit.length ?? 0) / (OPEN * (cards.length - 1) + 1)) - 1;
  if (!large && found?.count === 1 && open > found.width * 0.85)
    found.width = Math.min(found.width, open);
  const cardWidth = found?.width ?? NARROWEST;
  const { tilt, lift, drop, length } =
    found?.fit ?? measures({ ...size, width: size.width - BAR }, cardWidth, 2);
  const wanted = needs(cardWidth);
  let rows = wrap(wanted, length, cardWidth);
  for (let shorter = length; found && shorter > cardWidth; shorter -= 8) {
    const evener = wrap(wanted, shorter, cardWidth);
    if (evener.length > rows.length) break;
    rows = evener;
  }

  const whole = MARGIN + lift + (rows.length - 1) * drop + cardWidth * 1.66;
  const first = MARGIN + lift + Math.max(0, size.height - whole) / 2;
  const slots = rows.flatMap((row, r) => {
    const inner = row.slice(0, -1).map((i) => wanted[i]);
    const widths = [...steps(inner, length - cardWidth, cardWidth * OPEN), cardWidth];
    const reach = (widths.reduce((sum, width) => sum + width) - cardWidth) / 2;
    // On an arc the ends droop by their reach times half their angle, and there is room for so much.
    const room = cardWidth * (rows.length > 1 ? 0.16 : 0.3);
    const lean = Math.min(tilt, reach / 9, room / reach / RADIANS);
    const behind = r < rows.length - 1;
    // A symbol that the screen's edge would slice is left out.
    const sliced = behind || (rows.length > 1 && whole > size.height + cardWidth * 0.3);
    let x = -reach;
    return row.map((i, place) => {
      const off = reach ? x / reach : 0;
      const droop = (off * off * reach * lean * RADIANS) / 2;
      const lifted = cards[i].lifted ? lift : 0;
      const slot = {
        left: (size.width - (found ? 0 : BAR) - cardWidth) / 2 + x,
        top: first + r * drop - lifted + droop,
        width: widths[place],
        height: behind ? drop - lift + lifted : cardWidth * 1.5,
        tilt: off * lean,
        covered: rows.length > 1 || widths[place] < cardWidth * OPEN - 1,
        shown: sliced ? 0 : widths[place] / cardWidth,
      };
      x += widths[place];
      return slot;
    });
  });
  return { slots, cardWidth, height: found ? size.height : whole, scrolls: !found };
}
