import "./offer.js";
import assert from "node:assert/strict";
import test from "node:test";
import "./scenes.js";
import { surpriseIn } from "../../src/drawfour/web/static/js/room/surprise.js";

const { classic } = globalThis.drawfourOffer.usual;
Object.assign(classic.casual, { after_draw: "pass", opening: "ignore" });
Object.assign(classic.official, { after_draw: "may-play", opening: "apply" });

function surprise(events, { rulebook = "casual", fresh = false, ...house } = {}) {
  const rules = { edition: "classic", rulebook, ...classic[rulebook], ...house };
  const state = { events, fresh, table: { rules }, view: { seat: 0, turn: 1, top: "red-9" } };
  return surpriseIn(state, { top: "red-9", color: "red" });
}

const unmatched = { type: "play", seat: 1, face: "blue-skip", unmatched: true };
const drawn = (face, seat = 0) => ({ type: "draw", why: "turn", seat, faces: [face] });

test("a special card that matches nothing is shown on the card that it covers", () => {
  assert.deepEqual(surprise([unmatched]).faces, ["red-9", "blue-skip"]);
  assert.equal(surprise([{ ...unmatched, unmatched: false }]), undefined);
});

test("a drawn card surprises only its holder, and only if it would have played", () => {
  for (const face of ["red-1", "blue-9", "wild"]) {
    assert.equal(surprise([drawn(face)]).option, "after_draw");
  }
  assert.equal(surprise([drawn("blue-1")]), undefined);
  assert.equal(surprise([drawn("red-1", 1)]), undefined);
});

test("a first card surprises only if the box would let it act", () => {
  assert.equal(surprise([{ type: "turn_up", face: "red-skip" }]).option, "opening");
  assert.equal(surprise([{ type: "turn_up", face: "red-1" }]), undefined);
});

test("a catch names both penalties", () => {
  assert.equal(
    surprise([{ type: "catch" }]).reason,
    "A missed Uno costs 4 here, and 2 by the box.",
  );
});

test("neither a house rule, nor the box's own, nor what happened before one came is a surprise", () => {
  assert.equal(surprise([{ type: "catch" }], { uno_penalty: 7 }), undefined);
  assert.equal(surprise([{ type: "catch" }], { rulebook: "official" }), undefined);
  assert.equal(surprise([unmatched], { fresh: true }), undefined);
});
