import "./offer.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useDeck } from "../../src/drawfour/web/static/js/deck.js";
import * as own from "../../src/drawfour/web/static/js/rules-editor/own-cards.js";
import { t } from "../../src/drawfour/web/static/js/words/i18n.js";
import { cardName } from "../../src/drawfour/web/static/js/words/names.js";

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

/** What the table calls a wild with that entry in the rules. */
function called(symbol, entry) {
  const design = { ...own.designOf(symbol, entry), name: entry.name ?? "", words: "" };
  const card = {
    ...own.describe(symbol, design, { sides: [{ colors: [] }] }),
    words: entry.words ?? "",
  };
  useDeck({ sides: [{ colors: ["red"], cards: [card] }] });
  return cardName(symbol);
}

test("a card is called what was typed, whatever its words", () => {
  for (const name of ["Grandma's Revenge", "Буря", "7 Up", "Storm", "🌩", "Wild Thing"]) {
    for (const words of ["", `${name}!`, "Все берут"]) {
      const design = { name, words, wild: true, effect: "plain" };
      const [symbol, entry] = [own.symbolOf(design, []), own.entryOf(design)];
      assert.match(symbol, /^wild-(?!wild)[a-z][a-z0-9]{0,15}$/);
      assert.equal(called(symbol, entry), `Wild ${name.replace("Wild ", "")}`);
      assert.equal(own.designOf(symbol, entry).name, name);
    }
  }
});

test("a card with words and no name is called by as much of them as a name holds", () => {
  const names = ["Sing  now", "я".repeat(41)].map((words) => own.nameOf({ name: " ", words }));
  assert.deepEqual(names, ["Sing now", `${"я".repeat(39)}…`]);
});

test("a card that was stored without a name gets back the one that was typed", () => {
  const frozen = JSON.parse(readFileSync(new URL("frozen/rules-2.json", import.meta.url)));
  const cards = Object.entries(frozen.house_rules.cards.classic);
  assert.deepEqual(
    cards.map(([symbol, entry]) => [own.designOf(symbol, entry).name, called(symbol, entry)]),
    ["Буря", "Grandma's Revenge"].map((name) => [name, `Wild ${name}`]),
  );
});

test("a ready deck comes and goes without a player's own card or points", () => {
  const storm = { effect: "skip", copies: 1 };
  const ready = { storm, draw2: { copies: 0 } };
  const ours = { draw2: { points: 5 } };
  const both = own.withReady(ours, ready, true);
  assert.deepEqual(both, { storm, draw2: { points: 5, copies: 0 } });
  assert.deepEqual([own.hasReady(both, ready), own.changedSince(both, ready)], [true, []]);
  assert.deepEqual(own.withReady(both, ready, false), ours);
  const designed = own.withReady({ storm: { ...storm, name: "Our storm" } }, ready, true);
  assert.deepEqual(own.changedSince(designed, ready), ["Our storm"]);
});

test("a card comes back from the rules as it was designed", () => {
  for (const effect of Object.keys(own.EFFECTS)) {
    const amount = effect.endsWith("N") ? 10 : 2;
    const design = { name: "zap", wild: false, effect, amount, reverse: true, copies: 3 };
    Object.assign(design, { points: 0, words: "<b>Zap</b>", dare: "next" });
    assert.deepEqual(own.designOf("zap", own.entryOf(design)), design);
  }
  assert.equal(own.designOf("wild-zap", { effect: "plain", copies: 1 }).points, 50);
});

test("a name that runs from right to left is kept apart from the sentence around it", () => {
  assert.equal(t("{name}: 3", { name: "مريم" }), "\u2068مريم\u2069: 3");
  assert.equal(t("{name}: 3", { name: "李" }), "李: 3");
});
