import assert from "node:assert/strict";
import { test } from "node:test";
import {
  inPlay,
  openCalls,
  STAY_MS,
  stayMs,
} from "../../src/drawfour/web/static/js/room/passing.js";

/** Players 1 and 3 share the device, in seats 0 and 2. Seat 0 holds it, and seat 1 is on turn. */
function stateOf({ events = [], fresh = false, catch_ms = 0, left = false, ...view } = {}) {
  const players = [{ id: 1 }, { id: 2 }, { id: 3, beside: 1, left }, { id: 4, beside: 2 }];
  return {
    ...{ you: 1, events, fresh, clock: { catch_ms }, table: { players, seats: [1, 2, 3, 4] } },
    view: { seat: 0, turn: 1, direction: 1, out: [], exposed: [], ...view },
  };
}

test("the curtain names the next of this device's people who is still in", () => {
  const order = (more) => inPlay(stateOf(more)).map(({ id }) => id);
  assert.deepEqual(order(), [3, 1]);
  assert.deepEqual(order({ direction: -1 }), [1, 3]);
  assert.deepEqual(order({ turn: 2, direction: -1 }), [3, 1]);
  assert.deepEqual(order({ out: [2] }), [1]);
  assert.deepEqual(order({ left: true }), [1]);
  assert.deepEqual(order({ turn: null }), []);
});

test("cards stay on show for as long as the move needs", () => {
  const after = (event, more) => stayMs(stateOf({ events: [event], ...more }));
  const play = { type: "play", seat: 0 };
  assert.equal(after(play), STAY_MS.moved);
  assert.equal(after(play, { exposed: [0] }), STAY_MS.thinking);
  assert.equal(after({ type: "pass", seat: 0 }), STAY_MS.thinking);
  assert.equal(after({ type: "draw", seat: 0 }), STAY_MS.newCards);
  assert.equal(after({ type: "challenge", seat: 0, shown: [] }), STAY_MS.newCards);
  assert.equal(after({ type: "swap", seat: 1, target: 0, hand: [] }), STAY_MS.newCards);
  assert.equal(after({ type: "pass_hands", seat: 1, hand: [] }), STAY_MS.newCards);
  assert.equal(after(play, { fresh: true }), STAY_MS.looking);
});

test("others' moves change nothing, and nobody is hurried on turn or alone", () => {
  const after = (event, more) => stayMs(stateOf({ events: [event], ...more }));
  assert.equal(after({ type: "draw", seat: 1 }), null);
  assert.equal(after({ type: "swap", seat: 1, target: 3, hand: [] }), null);
  assert.equal(after({ type: "draw", seat: 0 }, { turn: 0 }), Infinity);
  assert.equal(after({ type: "play", seat: 0 }, { out: [2] }), Infinity);
  assert.equal(after({ type: "play", seat: 0 }, { out: [0] }), STAY_MS.moved);
});

test("a missed Uno can be called late or caught, but never by the same person", () => {
  const calls = (more) => openCalls(stateOf(more)).map(({ move, by }) => `${by} ${move}`);
  assert.deepEqual(calls({ exposed: [0] }), ["1 uno", "3 catch @0"]);
  assert.deepEqual(calls({ exposed: [2] }), ["3 uno", "1 catch @2"]);
  assert.deepEqual(calls({ exposed: [3] }), ["3 catch @3"]);
  assert.deepEqual(calls({ exposed: [0], out: [2] }), ["1 uno"]);
  assert.deepEqual(calls({ exposed: [0], catch_ms: null }), []);
});
