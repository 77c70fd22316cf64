import assert from "node:assert/strict";
import { test } from "node:test";
import { cardOf, explain, useDeck } from "../../src/drawfour/web/static/js/deck.js";
import { cardName } from "../../src/drawfour/web/static/js/words/names.js";

const card = (symbol, label, points, ...effects) => {
  const [wild, color] = [symbol.startsWith("wild"), points < 10 ? "red" : "teal"];
  const faces = wild ? { [symbol]: null } : { [`${color}-${symbol}`]: color };
  return { symbol, faces, label, points, effects, wild };
};
const BOOMERANG = [
  { type: "reverse", amount: 0 },
  { type: "penalty", amount: 3, unit: "presses" },
];
useDeck({
  edition: "fair",
  marks: [],
  sides: [
    { name: "light", colors: ["red"], cards: [card("7", "7", 7), card("wild", "Wild", 40)] },
    {
      name: "dark",
      colors: ["teal"],
      cards: [
        card("7", "7", 70),
        card("wild", "Wild", 60),
        card("wild-b", "Boom", 9, ...BOOMERANG),
      ],
    },
  ],
});

test("a card is found on the side that its color or the table says", () => {
  const cards = [cardOf("red-7"), cardOf("teal-7"), cardOf("wild"), cardOf("wild", "dark")];
  assert.deepEqual(
    cards.map(({ points }) => points),
    [7, 70, 40, 60],
  );
});

test("a card is named by its label, and one that no deck has by its symbol", () => {
  assert.deepEqual(["red-7", "wild", "wild-b", "wild-blank2", "red-what"].map(cardName), [
    "Red 7",
    "Wild",
    "Wild Boom",
    "Wild Blank 2",
    "Red what",
  ]);
});

test("a card is explained from its effects, in their order", () => {
  assert.deepEqual(
    ["wild-b", "wild", "red-7"].map((face) => explain(cardOf(face))),
    [
      "Play changes direction. The next player presses the launcher 3 times and misses a turn.",
      "Plays on anything, and you name the color.",
      "",
    ],
  );
});
