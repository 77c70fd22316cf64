import assert from "node:assert/strict";
import { test } from "node:test";
import { planFan } from "../../src/drawfour/web/static/js/table/hand/fan.js";
import { planRing } from "../../src/drawfour/web/static/js/table/stage/ring.js";

const sizes = (...pairs) => pairs.map(([width, height]) => ({ width, height }));
// What the five screen sizes leave for the hand and for the table, the last two beside a coach.
const HANDS = sizes([360, 154], [400, 104], [768, 246], [920, 187], [1380, 281]);
const ROOMS = sizes([356, 340], [636, 212], [764, 600], [1276, 440], [1916, 680], [356, 290]);

const overlap = (a, b) =>
  Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top) > 0.5;

test("every card has a place in the hand, and one that plays is a finger wide and tall", () => {
  for (const size of HANDS) {
    for (let count = 1; count <= 60; count++) {
      for (const every of [1, 3]) {
        const cards = Array.from({ length: count }, (_, i) => ({
          target: i % every === 0,
          lifted: i % every === 0,
        }));
        const { slots, cardWidth, height } = planFan(size, cards);
        assert.equal(slots.length, count);
        slots.forEach((slot, i) => {
          const where = `card ${i} of ${count} in ${size.width}`;
          assert.ok(slot.left >= 0 && slot.left + cardWidth <= size.width, where);
          assert.ok(slot.top >= 0 && slot.top + 44 <= height, where);
          assert.ok(slot.width >= cardWidth * 0.38, where);
          assert.ok(!cards[i].target || Math.min(slot.width, slot.height) >= 44, where);
        });
      }
    }
  }
});

test("seven cards are one curved fan on the smallest phone", () => {
  const { slots } = planFan(HANDS[0], Array(7).fill({ target: true, lifted: false }));
  assert.ok(slots.every((slot, i) => i === 0 || slot.tilt > slots[i - 1].tilt));
  assert.ok(slots[3].top < slots[0].top && slots[3].top < slots[6].top);
});

test("seats and piles stay in the room and apart, for every number of players", () => {
  for (const size of ROOMS) {
    for (let players = 2; players <= 10; players++) {
      for (const watching of [false, true]) {
        const where = `${players} in ${size.width}x${size.height}${watching ? ", watched" : ""}`;
        const ring = planRing(size, players - (watching ? 0 : 1), watching);
        assert.ok(ring, where);
        const boxes = [...ring.seats, ring.piles];
        boxes.forEach((box, i) => {
          assert.ok(box.left > -0.5 && box.left + box.width < size.width + 0.5, where);
          assert.ok(box.top > -0.5 && box.top + box.height < size.height + 0.5, where);
          assert.ok(box.width >= 44 && box.height >= 44, where);
          assert.ok(!boxes.slice(0, i).some((other) => overlap(box, other)), where);
        });
      }
    }
  }
});

test("a room of any size seats everyone, each in a place of their own", () => {
  for (let width = 200; width < 900; width += 67) {
    for (let height = 40; height < 500; height += 53) {
      for (const count of [1, 4, 9, 10]) {
        const { seats } = planRing({ width, height }, count, count === 10);
        assert.equal(new Set(seats.map(({ left, top }) => `${left} ${top}`)).size, count);
      }
    }
  }
});

test("seats go clockwise", () => {
  const { seats, piles } = planRing(ROOMS[3], 9, false);
  const angles = seats.map(({ left, top, width }) =>
    Math.atan2(left + width / 2 - piles.left - piles.width / 2, piles.top - top),
  );
  assert.deepEqual(
    angles,
    [...angles].sort((a, b) => a - b),
  );
});

test("large cards are wider, and stay within the hand", () => {
  for (const size of sizes([360, 237], [920, 266])) {
    for (let count = 1; count <= 30; count++) {
      const cards = Array(count).fill({ target: true, lifted: false });
      const [usual, large] = [planFan(size, cards), planFan(size, cards, true)];
      assert.ok(large.cardWidth >= usual.cardWidth, `${count} in ${size.width}`);
      assert.ok(large.slots.every(({ left }) => left >= 0 && left + large.cardWidth <= size.width));
    }
  }
  const seven = Array(7).fill({ target: true, lifted: false });
  const [usual, large] = [
    planFan(HANDS[0], seven),
    planFan({ width: 360, height: 237 }, seven, true),
  ];
  assert.ok(large.cardWidth > usual.cardWidth * 1.5);
});
