// Scenes for the unit tests of the table, from a small deck of their own.

import { useDeck } from "../../src/drawfour/web/static/js/deck.js";
import { Scene } from "../../src/drawfour/web/static/js/table/scene.js";

const does = (type, amount = 1, unit = null) => ({ type, amount, unit });
const card = (symbol, ...effects) => {
  const number = /^\d$/.test(symbol);
  const wild = symbol.startsWith("wild");
  const faces = wild
    ? { [symbol]: null }
    : { [`red-${symbol}`]: "red", [`blue-${symbol}`]: "blue" };
  const value = number ? Number(symbol) : null;
  return { symbol, faces, label: symbol, wild, number, value, points: 20, effects };
};
const cards = [
  ...["1", "2", "9", "wild"].map((symbol) => card(symbol)),
  card("skip", does("skip")),
  card("sweep", does("discard_all")),
  card("wild-boomerang", does("reverse"), does("penalty", 4, "cards")),
  card("wild-hunt", does("penalty", 1, "color")),
  card("wild-aim", does("target_draws", 2, "cards")),
  { ...card("3"), flex: { effects: [], costs: "hat", fits: "blue" } },
  { ...card("4"), turns: "hat" },
  {
    ...card("wild-either", does("penalty", 4, "cards")),
    flex: { effects: [does("target_draws", 4, "cards")], costs: "hat", fits: null },
  },
];
const deck = {
  edition: "small",
  knockout_points: 250,
  marks: [],
  sides: [{ name: "light", colors: ["red", "blue"], cards }],
};
useDeck(deck);

/** From now on each seat has a mark. */
export const giveHats = () => useDeck({ ...deck, marks: [{ name: "hat", label: "hat" }] });

/** A move as the server offers it: by its text, or with a `preview` too. */
export function offerOf(given) {
  const { move, preview } = typeof given === "string" ? { move: given } : given;
  const [action, ...words] = move.split(" ");
  const face = action === "play" ? words.shift() : null;
  const target = words.find((word) => word.startsWith("@"));
  const nothing = { draws: [], may_answer: false, skipped: [], reverses: false, marks: {} };
  return {
    ...{ move, action, face, flex: words.includes("flex"), target: target ? +target[1] : null },
    color: words.find((word) => word !== target && word !== "flex") ?? null,
    preview: preview ? { ...nothing, next: 1, cards: 4, ...preview } : null,
  };
}

/** Seat 0's, on its turn, unless the view says otherwise. */
export function sceneOf({ rules = {}, moves = [], events = [], table = {}, ...more } = {}) {
  const counts = more.counts ?? [5, 5, 5];
  const seats = counts.map((_, seat) => seat);
  const all = { edition: "small", rulebook: "casual", target: 500, ...rules };
  const view = {
    ...{ seat: 0, turn: 0, decision: "turn", direction: 1, side: "light", top: "red-1" },
    ...{ hand: [], counts, scores: counts.map(() => 0), out: [], color: "red", rules: all },
    ...{ penalty: null, result: null, winner: null, round_winner: null, ...more },
  };
  const players = seats.map((id) => ({ id, name: "ABCD"[id], here: true }));
  return new Scene({
    ...{ view, offers: moves.map(offerOf), events, you: 0, clock: { away: [] } },
    table: { players, seats, rules: all, settings: { pace: "normal" }, ...table },
  });
}
