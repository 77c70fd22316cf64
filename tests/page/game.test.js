import "./offer.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as games from "../../src/drawfour/web/static/js/game.js";
import * as choices from "../../src/drawfour/web/static/js/saved/choices.js";
import { remember } from "../../src/drawfour/web/static/js/saved/storage.js";
import { ruleBadges, surprises } from "../../src/drawfour/web/static/js/words/rule-badges.js";

const { rulesOf, withEdition, withOptions, withPreset } = games;
const MATCH = {
  edition: "classic",
  rulebook: "casual",
  target: 500,
  round_seconds: 0,
  ...games.NO_HOUSE_RULES,
};

beforeEach(() => {
  for (const key of ["choices", "house_rules", "house_rules.classic"]) remember(key, null);
});

test("ready-made sets combine, and leave the length alone", () => {
  const all = ["party", "kids", "partners"].reduce((game, it) => withPreset(game, it, true), MATCH);
  assert.deepEqual(all.options, { stacking: "same", jump_in: true, hand_size: 5, teams: true });
  assert.equal(all.target, 500);
  const rest = withPreset(all, "party", false);
  assert.deepEqual(rest.options, { hand_size: 5, teams: true });
  assert.deepEqual([games.hasPreset("party", rest), games.hasPreset("kids", rest)], [false, true]);
});

test("looking at other editions forgets nothing", () => {
  const cards = { classic: { 7: { copies: 4 } } };
  const ours = { ...withOptions(MATCH, { jump_in: true, blanks: ["swap"] }), cards };
  const wild = withEdition(ours, "wild");
  assert.deepEqual(rulesOf(wild), { edition: "wild", rulebook: "casual", target: 500 });
  assert.deepEqual(games.optionsSetAside(wild), ours.options);
  assert.equal(withEdition(wild, "harsh").target, 1000);
  assert.deepEqual(withEdition(withEdition(wild, "harsh"), "classic"), ours);
  assert.deepEqual(rulesOf(ours).cards, cards.classic);
});

test("a table's game has the known house rules only if it was made from them", () => {
  const rules = { edition: "harsh", rulebook: "casual", target: 0, seven_zero: true };
  const table = { rules, changes: { target: 0 }, settings: { round_seconds: 60, blank_words: [] } };
  const known = { ...games.NO_HOUSE_RULES, options: { seven_zero: true, teams: true } };
  assert.deepEqual(games.gameAt(table, known).options, known.options);

  const other = { ...table, rules: { ...rules, hand_size: 3 }, changes: { hand_size: 3 } };
  assert.deepEqual(games.gameAt(other, known).options, { hand_size: 3 });
});

test("a rule set replaces the words and the deck along with the rules", () => {
  const before = { ...MATCH, words: ["Old"], cards: { classic: { 7: { copies: 4 } } } };
  const after = games.withRules(before, { edition: "classic", rulebook: "official" }, []);
  assert.deepEqual(rulesOf(after), { edition: "classic", rulebook: "official", target: 500 });
  assert.deepEqual(after.words, []);
});

test("each kind of length keeps its own number", () => {
  choices.rememberLength({ ...MATCH, target: 0, round_seconds: 300 });
  choices.rememberLength({ ...MATCH, target: 200 });
  assert.deepEqual(
    ["quick", "round", "match"].map((kind) => Object.values(choices.recallLength(kind, MATCH))),
    [
      [0, 300],
      [0, 0],
      [200, 0],
    ],
  );
});

test("an edition's house rules from the first release replace no other's", () => {
  remember("house_rules", { options: { hand_size: 5 }, words: ["Dance!"] });
  remember("house_rules.classic", { options: { jump_in: true }, words: ["Sing!"] });
  assert.deepEqual(choices.recallGame().options, { jump_in: true });
  choices.rememberHouseRules(withOptions(choices.recallGame(), { teams: true }));
  assert.deepEqual(["classic", "wild"].map(choices.recallHouseRules), [
    { options: { jump_in: true, teams: true }, words: ["Sing!"], cards: {} },
    { options: { hand_size: 5 }, words: ["Dance!"], cards: {} },
  ]);
});

test("stored nonsense gives way to the defaults", () => {
  const usual = choices.recallGame();
  remember("choices", { edition: "poker", rulebook: 3, bots: -1, length: "x", seconds: 0.5 });
  remember("house_rules.classic", { options: null, words: 3 });
  assert.deepEqual([choices.recallGame(), choices.recallChoices().bots], [usual, 3]);
});

test("a house rule takes the place of the rulebook's line that it contradicts", () => {
  const rules = { edition: "classic", rulebook: "casual" };
  assert.deepEqual(surprises(rules), ["Specials play on anything", "Missed Uno: 4 cards"]);
  assert.deepEqual(surprises({ ...rules, edition: "wild" }), ["Missed Uno: 4 presses"]);
  assert.deepEqual(surprises({ ...rules, rulebook: "official" }), []);

  const changes = { target: 9, novel: 1, specials_match: true, uno_penalty: 0 };
  assert.deepEqual(surprises({ ...rules, ...changes }), []);
  assert.deepEqual(
    ruleBadges(rules, changes).map(({ text }) => text),
    ["Specials must match", "No need to call Uno", "Something new."],
  );
});
