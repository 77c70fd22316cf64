import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cueOf } from "../../src/drawfour/web/static/js/rivals/cues.js";

const [YOU, SPEAKER, OTHER] = [0, 1, 2];
const cue = (event) => cueOf(event, SPEAKER, YOU).cue;
const play = (face, more) => ({ type: "play", face, color: "green", ...more });

/** By the name in its cue, an event about a seat. */
const EVENTS = {
  uno: (seat) => ({ type: "uno", seat }),
  swap: (seat) => ({ type: "swap", seat }),
  accept: (seat) => ({ type: "accept", seat }),
  pass_hands: (seat) => ({ type: "pass_hands", seat }),
  caught: (target) => ({ type: "catch", seat: OTHER, target }),
  bluff: (target) => ({ type: "challenge", seat: OTHER, target, bluff: true }),
  honest: (target) => ({ type: "challenge", seat: OTHER, target, bluff: false }),
  big: (by) => ({ type: "penalty", seat: OTHER, by, count: 6 }),
  hit: (seat) => ({ type: "draw", seat, count: 2, why: "penalty" }),
  fired: (seat) => ({ type: "press", seat, fired: true }),
  click: (seat) => ({ type: "press", seat, fired: false }),
  out: (seat) => ({ type: "out", seat, knocked_out: true }),
  jump_in: (seat) => play("green-5", { seat, jump_in: true }),
  deflect: (seat) => play("green-skip", { seat, deflect: true }),
  green: (seat) => play("wild", { seat }),
  skip: (seat) => play("wild-skip2", { seat, color: null }),
};

test("every line has an event that brings it, and says whom it happened to", () => {
  const cast = new URL("../../src/drawfour/table/solo/cast.toml", import.meta.url);
  const lines = [...readFileSync(cast, "utf-8").matchAll(/^says\.(i|you)_(\w+)/gm)];
  assert.ok(lines.length > 50);
  for (const [, whose, name] of lines) {
    assert.equal(cue(EVENTS[name](whose === "i" ? SPEAKER : YOU)), `${whose}_${name}`);
    assert.equal(cue(EVENTS[name](OTHER)), name);
  }
});

test("an ordinary draw is no hit, and a green card is no wish", () => {
  assert.equal(cue({ type: "draw", seat: YOU, count: 3, why: "turn" }), "you_");
  assert.equal(cue(play("green-5", { seat: SPEAKER })), "i_");
  assert.equal(cue({ type: "out", seat: SPEAKER, knocked_out: false }), "i_");
});

test("a line about one card, or about the dark, ends when that does", () => {
  const uno = cueOf(EVENTS.uno(SPEAKER), SPEAKER, YOU);
  assert.deepEqual([uno.holds({ counts: [4, 1] }), uno.holds({ counts: [1, 3] })], [true, false]);
  const night = cueOf({ type: "flip", side: "dark" }, SPEAKER, YOU);
  assert.equal(night.cue, "dark");
  assert.deepEqual([night.holds({ side: "dark" }), night.holds({ side: "light" })], [true, false]);
});
