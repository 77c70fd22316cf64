import assert from "node:assert/strict";
import { test } from "node:test";
import { dangerSentence, prompt } from "../../src/drawfour/web/static/js/table/prompts.js";
import {
  countUp,
  headline,
  places,
  standings,
  summary,
} from "../../src/drawfour/web/static/js/table/results/standings.js";
import { byFace } from "../../src/drawfour/web/static/js/table/scene.js";
import { sceneOf } from "./scenes.js";

const moods = (scene) => scene.seats.map((seat) => scene.mood(seat));

/** The end of a round that seat 1 has won. */
function ended({ values = [[9], [], [1, 1]], ...more } = {}) {
  const hands = values.map((hand) => hand.map((value) => `red-${value}`));
  const result = { reason: "out", hands, values, gains: [0, 11, 0] };
  return sceneOf({ turn: null, round_winner: 1, result, scores: [0, 11, 0], ...more });
}

test("a hand is sorted by color, with numbers before specials and wilds last", () => {
  const sorted = ["red-2", "red-9", "red-skip", "blue-1", "wild", "wild-aim"];
  assert.deepEqual([...sorted].reverse().sort(byFace), sorted);
});

test("faces follow the public state of the game", () => {
  assert.deepEqual(moods(sceneOf()), ["think", "idle", "idle"]);
  assert.deepEqual(moods(sceneOf({ counts: [5, 5, 1] })), ["think", "sweat", "gloat"]);
  assert.deepEqual(moods(sceneOf({ counts: [5, 5, 1], direction: -1 })), [
    "think",
    "idle",
    "gloat",
  ]);
  assert.deepEqual(moods(sceneOf({ penalty: { count: 2 } })), ["sweat", "idle", "idle"]);
  assert.deepEqual(moods(ended()), ["wince", "cheer", "wince"]);
});

test("a face tells nothing of the hand", () => {
  const stuck = sceneOf({ hand: ["blue-9"], moves: ["draw"] });
  assert.deepEqual(moods(stuck), moods(sceneOf({ hand: ["wild"], moves: ["play wild red"] })));
});

test("Uno is offered only when the next card can leave one", () => {
  const near = (hand, more) => sceneOf({ hand: hand.split(" "), ...more }).nearUno;
  assert.equal(near("red-1 red-2"), true);
  assert.equal(near("red-1 red-2 red-9"), false);
  assert.equal(near("red-1"), false);
  assert.equal(near("red-1", { moves: ["uno"] }), true);
  assert.equal(near("red-1 red-2", { rules: { uno_penalty: 0 } }), false);
  const sweep = (cards) => ({ moves: [{ move: "play red-sweep", preview: { cards } }] });
  assert.equal(near("red-sweep red-1 red-2 wild", sweep(1)), true);
  assert.equal(near("red-sweep red-1 blue-2 wild", sweep(2)), false);
});

test("the prompt offers only what can be done", () => {
  const penalty = { count: 4, unit: "cards" };
  const asked = (...moves) => prompt(sceneOf({ penalty, decision: "penalty", moves }));
  assert.equal(asked("accept"), "You must accept");
  assert.equal(asked("accept", "play red-skip"), "Deflect it, or accept");
  assert.equal(asked("accept", "play wild-boomerang red"), "Stack, or accept");
  assert.equal(prompt(sceneOf({ penalty, turn: 1 })), "B faces +4");
});

test("a match's leader stands first, then the round's winner, then the lighter hand", () => {
  const order = (more) => standings(ended(more)).map(({ seat }) => seat);
  assert.deepEqual(order(), [1, 2, 0]);
  assert.deepEqual(order({ scores: [90, 11, 0] }), [0, 1, 2]);
  assert.deepEqual(order({ scores: [90, 11, 0], rules: { scoring: "lowest" } }), [2, 1, 0]);
});

test("equal totals share a place at the end of a match", () => {
  const placed = (scores) => {
    const scene = ended({ winner: 1, scores });
    return places(scene, standings(scene));
  };
  assert.deepEqual(placed([410, 511, 410]), [1, 2, 2]);
  assert.deepEqual(placed([410, 511, 409]), [1, 2, 3]);
});

test("the end of a round says nothing untrue", () => {
  const table = { lesson: "classic" };
  assert.match(summary(ended({ table, round_winner: 0 })).notes, /You are ready/);
  assert.doesNotMatch(summary(ended({ table })).notes, /You are ready/);
  const players = [{ id: 0, name: "A", stood_in: true }];
  assert.equal(headline(ended({ round_winner: 0 })), "You win the round!");
  assert.doesNotMatch(headline(ended({ round_winner: 0, table: { players } })), /You win/);
});

test("those who went out stand in that order, and the knocked out in the opposite one", () => {
  const more = { counts: [1, 0, 0, 0], values: [[9], [], [], []], scores: [0, 0, 0, 0] };
  const order = (keys) =>
    standings(ended({ ...more, ...keys }))
      .map(({ seat, worth }) => `${seat}:${worth}`)
      .join(" ");
  assert.equal(order({ out: [1, 3, 2], rules: { play_on: true } }), "1:0 3:0 2:0 0:9");
  assert.equal(
    order({ out: [1, 3, 2], rules: { mercy: 25 }, round_winner: 0 }),
    "0:9 2:250 3:250 1:250",
  );
});

test("the count goes card by card down the rows, and ends on the whole score", () => {
  const rows = standings(ended());
  const shares = [0, 1, 2, 3, Infinity].map((counted) => countUp(rows, counted).share * 11);
  assert.deepEqual(shares.map(Math.round), [0, 1, 2, 11, 11]);
});

test("a hand near the mercy limit is warned, and so is one that a penalty would end", () => {
  const hand = (count) => ({ hand: Array(count).fill("red-1"), counts: [count, 5, 5] });
  const rules = { mercy: 25 };
  assert.equal(dangerSentence(sceneOf({ rules, ...hand(18) })), "");
  assert.equal(dangerSentence(sceneOf({ rules, ...hand(22) })), "3 more cards, and you are out.");
  const facing = (count) =>
    prompt(sceneOf({ rules, ...hand(19), penalty: { count, unit: "cards" } }));
  assert.deepEqual([facing(5), facing(6)], ["You must accept", "This knocks you out"]);
});

test("a long name keeps whole words, and a seat's label keeps what tells namesakes apart", () => {
  const named = (...names) => {
    const players = names.map((name, id) => ({ id, name }));
    return sceneOf({ counts: [1, 1, 1, 1], table: { players } });
  };
  const long = named(
    "Ada Wolfeschlegelstein",
    "Great Aunt Josephine",
    "Cleo Smith-Jones the First",
    "Cleo Smith-Jones the",
  );
  assert.deepEqual(
    long.seats.map((seat) => long.name(seat)),
    ["Ada", "Great Aunt Josephine", "Cleo Smith-Jones th…", "Cleo Smith-Jones the"],
  );
  const alike = named("Ada", "Christopher Robin", "Christopher Lee", "Aunt Mary");
  assert.deepEqual(
    alike.seats.map((seat) => alike.label(seat)),
    ["You", "Robin", "Lee", "Aunt Mary"],
  );
  const twins = named("Ada", "Grandpa Joseph", "Grandpa Johann", "Christopher 2", "Christopher");
  assert.deepEqual(
    [1, 2, 3].map((seat) => twins.label(seat)),
    ["Joseph", "Johann", "Chri. 2"],
  );
});

test("a name that reads from the right does not turn its sentence round", () => {
  const scene = sceneOf({ turn: 1, table: { players: [{ id: 1, name: "مريم" }] } });
  assert.equal(prompt(scene), "\u2068مريم\u2069’s turn");
});

test("a round is said to be out of time only if its clock has run out", () => {
  const result = { reason: "time", hands: [[], [], []], values: [[], [], []], gains: [0, 0, 0] };
  const said = (stopped) => summary(ended({ result, table: { stopped } })).notes;
  assert.match(said(false), /^Time is up/);
  assert.match(said(true), /^The round is stopped/);
});
