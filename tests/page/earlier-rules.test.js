import "./offer.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import * as games from "../../src/drawfour/web/static/js/game.js";
import { usualRules } from "../../src/drawfour/web/static/js/net/offer.js";
import { RulesDraft } from "../../src/drawfour/web/static/js/rules-editor/rules-draft.js";
import * as choices from "../../src/drawfour/web/static/js/saved/choices.js";
import * as earlier from "../../src/drawfour/web/static/js/saved/earlier-rules.js";
import * as sets from "../../src/drawfour/web/static/js/saved/rule-sets.js";
import { remember } from "../../src/drawfour/web/static/js/saved/storage.js";

const { withOptions, withRules } = games;
const card = (name) => ({ name, effect: "skip", copies: 1 });
const OURS = {
  options: { jump_in: true, blanks: ["swap"] },
  words: ["Sing!"],
  cards: { classic: { zap: card("Zap") }, harsh: { pow: card("Pow") } },
};
const THEIRS = { edition: "classic", rulebook: "casual", cards: { zap: card("Their zap") } };

const stored = new Map();
let room = Number.POSITIVE_INFINITY;
const localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  removeItem: (key) => stored.delete(key),
  setItem(key, text) {
    if (text.length - (stored.get(key)?.length ?? 0) > room) throw new Error("It is full.");
    stored.set(key, text);
  },
};
Object.defineProperty(globalThis, "localStorage", { value: localStorage });

function start() {
  room = Number.POSITIVE_INFINITY;
  stored.clear();
  remember("earlier_rules", null);
  remember("house_rules", OURS);
}
beforeEach(start);

let tables = 0;

/** A table that accepts any rules. Each `draft()` is a page that was loaded anew. */
function open(game = choices.recallGame()) {
  const table = { code: `T${++tables}` };
  async function send({ rules, settings }) {
    const usual = usualRules(rules);
    const changes = games.only(rules, (name, value) => value !== usual[name]);
    const blank_words = settings.blank_words.map((text) => text.replace(/ +/g, " "));
    Object.assign(table, { rules: { ...usual, ...rules }, changes });
    table.settings = { ...settings, blank_words };
  }
  send({ rules: games.rulesOf(game), settings: games.settingsOf(game) });
  const draft = () => new RulesDraft({ table, send, refresh() {} });
  const set = (options) => draft().change(withOptions(draft().game, options), "");
  const borrow = (rules) => draft().change(withRules(draft().game, rules, []), "", "borrow");
  function undo() {
    const { game, own } = earlier.lastReplaced(table.code);
    return draft().change(game, "", own ? "own" : "borrow");
  }
  return { table, draft, set, borrow, undo };
}

const inherit = () => open(withRules({ ...choices.recallGame(), cards: {} }, THEIRS, ["Theirs"]));
const mine = (edition = "classic") => choices.recallHouseRules(edition);

test("house rules follow the table that plays by them, through any edition", async () => {
  const { draft, set } = open();
  await draft().changeEdition("wild");
  await set({ hand_size: 5 });
  await draft().changeEdition("classic");
  assert.deepEqual(games.rulesOf(draft().game).blanks, ["swap"]);
  assert.deepEqual(mine().options, { ...OURS.options, hand_size: 5 });
  assert.deepEqual([mine().cards.classic, mine().words], [OURS.cards.classic, OURS.words]);
  assert.deepEqual([draft().own, earlier.recallEarlier("")], [true, []]);
});

test("with house rules left out, a change is that table's alone, and is kept", async () => {
  choices.rememberChoices({ house_rules: false });
  const { draft, set, table } = open();
  await set({ teams: true });
  await draft().changeCards({ zap: card("New") }, "");
  await draft().changeEdition("harsh");
  assert.equal(table.rules.cards, undefined);
  await draft().changeEdition("classic");
  assert.deepEqual([table.rules.teams, table.rules.cards], [true, { zap: card("New") }]);
  assert.deepEqual([mine(), choices.recallChoices().house_rules], [OURS, false]);
  const [kept, ...more] = earlier.recallEarlier("");
  assert.deepEqual([kept.game.cards.classic, more], [table.rules.cards, []]);
});

test("a friend's rules become one's own only on request, and that can be undone", async () => {
  const { draft, set, undo } = inherit();
  await set({ hand_size: 5 });
  assert.deepEqual([mine(), draft().own], [OURS, false]);
  await draft().change(draft().game, "", "own");
  assert.deepEqual([mine().cards.classic, mine().words], [THEIRS.cards, ["Theirs"]]);
  await undo();
  assert.deepEqual([mine(), draft().own], [OURS, true]);
});

test("a file or a set is for the table, and for the next too if there are no house rules", async () => {
  const { borrow, undo, table } = open();
  const before = table.rules;
  await borrow(THEIRS);
  assert.deepEqual([table.rules.cards, mine()], [THEIRS.cards, OURS]);
  await undo();
  assert.deepEqual(table.rules, before);

  remember("house_rules", null);
  await open().borrow(THEIRS);
  assert.deepEqual(mine().cards.classic, THEIRS.cards);
});

test("a tab that was left open erases nothing that another has made", async () => {
  const [first, second] = [open(), open()];
  await first.draft().changeEdition("wild");
  const drawn = first.draft().game;
  await second.draft().changeCards({ ...OURS.cards.classic, bang: card("Bang") }, "");
  await second.set({ blanks: ["swap", "plain"] });
  await first.draft().change(withOptions(drawn, { hand_size: 5 }), "");
  await second.set({ teams: true });
  assert.deepEqual(Object.keys(mine().cards.classic), ["zap", "bang"]);
  assert.deepEqual(mine().options, { jump_in: true, blanks: ["swap", "plain"], hand_size: 5 });
});

test("a deleted card, changed words and a sweep can each be undone, but a switch need not", async () => {
  const { draft, set, undo, table } = open();
  for (const change of [
    () => draft().changeCards({}, ""),
    () => draft().change({ ...draft().game, words: ["Dance!"] }, ""),
    () => draft().change(withOptions(draft().game, { jump_in: undefined }), "", "sweep"),
  ]) {
    await change();
    assert.notDeepEqual(mine(), OURS);
    await undo();
    assert.deepEqual(mine(), OURS);
  }
  await set({ jump_in: undefined });
  assert.equal(earlier.lastReplaced(table.code), undefined);
});

test("with no room to keep the old house rules, they are not replaced", async () => {
  const draft = open().draft();
  room = 0;
  await draft.changeCards({}, "");
  assert.deepEqual([mine(), draft.unstored], [OURS, true]);
  room = Number.POSITIVE_INFINITY;
  sets.putRuleSet({ name: "Friday", rules: THEIRS });
  room = 0;
  assert.equal(earlier.keepEarlierSet("T", "Friday"), false);
});

test("whatever is done at whichever table, every card and word can still be had", async () => {
  let state = 1;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  for (let night = 0; night < 12; night++) {
    start();
    const [made, open3] = [
      ["Zap", "Pow", "Sing!"],
      [open(), open(), inherit()],
    ];
    const fresh = () => made[made.push(`Made ${made.length}.`) - 1];
    for (let step = 0; step < 40; step++) {
      const at = pick(open3);
      const draft = at.draft();
      const { game, cards, code } = draft;
      const name = pick(["A", "B"]);
      const before = { own: draft.own, mine: mine() };
      const asked = await pick([
        () => draft.changeCards({ ...cards, [pick(["zap", "x"])]: card(fresh()) }, ""),
        () => draft.changeCards({}, ""),
        () => draft.change({ ...game, words: [fresh()] }, ""),
        () => draft.changeEdition(pick(["classic", "wild", "harsh"])),
        () => at.set({ hand_size: pick([3, 4, undefined]) }),
        () => at.borrow(pick([{ rules: THEIRS }, ...sets.recallRuleSets()]).rules),
        () => draft.change(game, "", "own").then(() => "asked"),
        () => earlier.lastReplaced(code)?.game && at.undo().then(() => "asked"),
        () => choices.rememberChoices({ house_rules: pick([true, false]) }),
        () => open3.splice(pick([0, 1, 2]), 1, open()),
        () => earlier.keepEarlierSet(code, name) && sets.forgetRuleSet(name),
        () =>
          earlier.keepEarlierSet(code, name) &&
          sets.putRuleSet({ name, rules: games.rulesOf(game), words: game.words }),
      ])();
      const all = JSON.stringify([mine(), sets.recallRuleSets(), earlier.recallEarlier("")]);
      assert.deepEqual(
        made.filter((text) => !all.includes(text)),
        [],
      );
      if (!before.own && asked !== "asked" && !earlier.isEmpty(before.mine)) {
        assert.deepEqual(
          games.rulesOf({ ...game, ...mine() }),
          games.rulesOf({ ...game, ...before.mine }),
        );
      }
    }
  }
});

for (const release of [1, 2]) {
  test(`what release ${release} stored is played, and stays through a change`, async () => {
    const frozen = JSON.parse(
      readFileSync(new URL(`frozen/rules-${release}.json`, import.meta.url)),
    );
    stored.clear();
    for (const [key, value] of Object.entries(frozen)) remember(key, value);
    const { draft, set, table } = open();
    const [{ rules, words }] = frozen.rule_sets;
    assert.deepEqual(table.rules, { ...table.rules, ...rules });
    assert.deepEqual(sets.recallRuleSets(), frozen.rule_sets);
    await draft().changeEdition("harsh");
    await set({ hand_size: 9 });
    await draft().changeEdition("classic");
    await set({ teams: true });
    assert.deepEqual(table.rules, { ...table.rules, ...rules, teams: true });
    assert.deepEqual([draft().own, mine().words[0]], [true, words[0].replace("  ", " ")]);
    assert.equal(mine("harsh").options.hand_size, 9);
    assert.deepEqual(
      mine("all-wild").options,
      frozen["house_rules.all-wild"]?.options ?? mine().options,
    );
  });
}
