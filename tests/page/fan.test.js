import assert from "node:assert/strict";
import { test } from "node:test";
import { planFan } from "../../src/drawfour/web/static/js/table/fan.js";

const SIZES = [
  { width: 360, height: 170 },
  { width: 1280, height: 200 },
];

test("every card has a slot in the hand, and one that plays is a finger wide", () => {
  for (const size of SIZES) {
    for (let count = 1; count <= 60; count++) {
      const playable = Array.from({ length: count }, (_, i) => i % 3 === 0);
      const { slots } = planFan(size, playable);
      assert.equal(slots.length, count);
      slots.forEach(({ left, width }, i) => {
        assert.ok(left >= 0 && left + width <= size.width, `card ${i} of ${count}`);
        assert.ok(!playable[i] || width >= 44, `card ${i} of ${count}`);
      });
    }
  }
});
