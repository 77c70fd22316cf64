import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf } from "./scenes.js";

const stored = new Map();
globalThis.addEventListener = () => {};
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
  removeItem: (key) => stored.delete(key),
};
const { Player } = await import("../../src/drawfour/web/static/js/table/player.js");

/** A page that has just been loaded, and the moves that it sends. */
function loaded({ code = "ABCDEF", round = 1, ...more } = {}) {
  const sent = [];
  const player = new Player({
    send: async ({ move }) => sent.push(move),
    picker: { element: {}, close() {}, cancel() {} },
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
