import assert from "node:assert/strict";
import { test } from "node:test";
import { tellPreview, tellWay } from "../../src/drawfour/web/static/js/table/help/previews.js";
import { tellCounts } from "../../src/drawfour/web/static/js/table/prompts.js";
import { giveHats, offerOf, sceneOf } from "./scenes.js";

giveHats();
const scene = sceneOf({ hat: [true, false, false], color: "blue" });
const bare = (text) => text.replace(/[\u2068\u2069]/g, "");
const told = (move, preview, tell = tellPreview) => bare(tell(offerOf({ move, preview }), scene));
const draws = (seat) => [{ seat, count: 4, unit: "cards" }];

test("a preview names whom a card hits, who may be its own player", () => {
  const play = "play wild-boomerang red";
  assert.equal(
    told(play, { reverses: true, draws: draws(2), skipped: [2] }),
    "Play changes direction. C draws 4 cards. C misses a turn.",
  );
  assert.equal(
    told(play, { reverses: true, draws: draws(0), skipped: [0] }),
    "Play changes direction. It hits you: 4 cards.",
  );
});

test("each way to play a card says what it does and what it costs", () => {
  assert.equal(
    told("play wild-either red", { draws: draws(1), may_answer: true }, tellWay),
    "You name the color. B faces 4 cards.",
  );
  assert.equal(
    told("play wild-either red @1 flex", { draws: draws(1) }, tellWay),
    "You name the color. A player of your choice draws 4 cards. Nobody misses a turn. It uses your hat.",
  );
  assert.equal(
    told("play red-3 flex", { marks: { hat: [true, true, true] } }, tellWay),
    "The color becomes Red. It uses your hat. Nobody has hat left, so it comes on for everyone.",
  );
});

test("a screen reader is told each seat's marks with its count", () => {
  assert.match(bare(tellCounts(scene)), /^You: 5 cards, hat on. B: 5 cards, hat off./);
});
