import assert from "node:assert/strict";
import { test } from "node:test";
import { offerOf, sceneOf } from "./scenes.js";

const stored = new Map();
globalThis.addEventListener = () => {};
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
  removeItem: (key) => stored.delete(key),
};
const { Player, whatMatters } = await import("../../src/drawfour/web/static/js/table/player.js");

/** A page that has just been loaded, and the moves that it sends. */
function loaded({ code = "ABCDEF", round = 1, picker = {}, ...more } = {}) {
  const sent = [];
  const player = new Player({
    send: async ({ move }) => sent.push(move),
    picker: { element: {}, close() {}, cancel() {}, ...picker },
    changed() {},
    say() {},
  });
  const [hand, moves] = [
    ["red-2", "red-9"],
    ["play red-2", "play red-9"],
  ];
  player.show(sceneOf({ hand, moves, table: { code, round }, ...more }));
  return { player, sent };
}

test("a pressed Uno outlasts a reload, and goes with the next card", async () => {
  loaded().player.uno();
  const { player, sent } = loaded();
  await player.play(0);
  assert.deepEqual(sent, ["play red-2 uno"]);
});

test("a pressed Uno is one player's, in one round at one table, while it is of use", () => {
  loaded().player.uno();
  for (const other of [{ seat: 1 }, { code: "UVWXYZ" }, { round: 2 }]) {
    assert.equal(loaded(other).player.armed, false);
  }
  assert.equal(loaded().player.armed, true);
  loaded({ hand: ["red-1", "red-2", "red-9"] });
  assert.equal(loaded().player.armed, false);
  assert.equal(stored.size, 0);
});

test("a last card's choices are asked only where they change something", () => {
  const asked = (preview, rules) => {
    const last = offerOf({ move: "play wild", preview: { next: null, cards: 0, ...preview } });
    return Object.values(whatMatters(last, sceneOf({ rules }))).map(Boolean);
  };
  const draws = (unit) => ({ draws: [{ seat: 1, count: 2, unit }] });
  assert.deepEqual(asked({}), [false, false]);
  assert.deepEqual(asked(draws("color")), [true, false]);
  assert.deepEqual(asked(draws("cards")), [false, false]);
  assert.deepEqual(asked(draws("cards"), { scoring: "lowest" }), [false, true]);
  assert.deepEqual(asked({ next: 1 }), [true, true]);
});

test("a card that would hit its own player asks first", async () => {
  for (const [seat, expected] of [
    [0, []],
    [1, ["play red-2"]],
  ]) {
    const moves = [{ move: "play red-2", preview: { draws: [{ seat, count: 4, unit: "cards" }] } }];
    const { player, sent } = loaded({ moves, picker: { sure: async () => null } });
    await player.play(0);
    assert.deepEqual(sent, expected);
  }
});

test("a flex side is played only when it is picked, even where nothing else fits", async () => {
  const played = async (moves, answer) => {
    let offered;
    const way = async (ways) => {
      offered = ways.map(({ move }) => move);
      return answer;
    };
    const { player, sent } = loaded({ hand: ["red-3"], moves, picker: { way } });
    await player.play(0);
    assert.deepEqual(offered, moves);
    return sent;
  };
  const both = ["play red-3", "play red-3 flex"];
  assert.deepEqual(await played(both, "plain"), ["play red-3"]);
  assert.deepEqual(await played(both, "flex"), ["play red-3 flex"]);
  assert.deepEqual(await played(["play red-3 flex"], null), []);
});
