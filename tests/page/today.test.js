import "./offer.js";
import assert from "node:assert/strict";
import test from "node:test";
import { lead, localDay, sharedLines } from "../../src/drawfour/web/static/js/today/days.js";

const won = (turns) => ({ won: true, turns, cards: 0 });
const lost = (cards, turns = 9) => ({ won: false, turns, cards });

test("a win beats a loss, a sooner win a later one, and a lighter loss a heavier one", () => {
  const order = [won(8), won(30), lost(1), lost(7, 2)];
  assert.deepEqual(
    order.toReversed().sort((one, other) => lead(other, one)),
    order,
  );
  assert.equal(lead(lost(3, 5), lost(3, 20)), 0);
});

test("the day is the device's own, on both sides of its midnight", () => {
  for (const [zone, before, after] of [
    ["Pacific/Kiritimati", "2027-03-01T09:59Z", "2027-03-01T10:00Z"],
    ["America/Los_Angeles", "2027-03-02T07:59Z", "2027-03-02T08:00Z"],
  ]) {
    process.env.TZ = zone;
    assert.equal(localDay(new Date(before)), "2027-03-01");
    assert.equal(localDay(new Date(after)), "2027-03-02");
  }
});

test("what is shared has the date and the standing, and not the bots' own results", () => {
  const tried = { edition: "classic", normal: lost(6), expert: won(11) };
  assert.deepEqual(sharedLines("2027-03-01", tried, won(14)), [
    "drawfour · Mar 1, 2027",
    "classic: won in 14 turns",
    "🟩 Ahead of the Normal bot",
    "🟥 Behind the Expert bot",
  ]);
});
