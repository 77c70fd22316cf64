import assert from "node:assert/strict";
import { test } from "node:test";
import * as own from "../../src/drawfour/web/static/js/rules-editor/own-cards.js";
import { t } from "../../src/drawfour/web/static/js/words/i18n.js";

test("any name becomes a symbol that the rules can spell", () => {
  const symbol = (name, words) =>
    own.symbolOf({ name, words, wild: true }, ["wild-card1", "wild-skip"]);
  assert.deepEqual(
    ["Grüße, Oma!", "Ｓｔｏｒｍ 2", "李"].map((name) => symbol(name, "")),
    ["wild-grusseoma", "wild-storm2", "wild-card2"],
  );
  assert.deepEqual(
    ["Sing the national anthem", "Skip!", "Wild thing", "3 cheers"].map((words) =>
      symbol("", words),
    ),
    ["wild-singthenationala", "wild-card2", "wild-card2", "wild-card2"],
  );
});

test("a card comes back from the rules as it was designed", () => {
  for (const effect of Object.keys(own.EFFECTS)) {
    const amount = effect.endsWith("N") ? 10 : 2;
    const design = { name: "zap", wild: false, effect, amount, reverse: true, copies: 3 };
    Object.assign(design, { points: 0, words: "<b>Zap</b>" });
    assert.deepEqual(own.designOf("zap", own.entryOf(design)), design);
  }
  assert.equal(own.designOf("wild-zap", { effect: "plain", copies: 1 }).points, 50);
});

test("a name that runs from right to left is kept apart from the sentence around it", () => {
  assert.equal(t("{name}: 3", { name: "مريم" }), "\u2068مريم\u2069: 3");
  assert.equal(t("{name}: 3", { name: "李" }), "李: 3");
});
