import "./offer.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { mergeRuleSets, recallRuleSets } from "../../src/drawfour/web/static/js/saved/rule-sets.js";
import { remember } from "../../src/drawfour/web/static/js/saved/storage.js";

const set = (name, hand_size) => ({ name, rules: { edition: "classic", hand_size }, words: [] });
const kept = () => recallRuleSets().map(({ name, rules }) => [name, rules.hand_size]);

beforeEach(() => remember("rule_sets", [set("Ours", 5)]));

test("a merged set replaces none of its name, and merging twice adds nothing", () => {
  const same = { name: "Ours", rules: { hand_size: 5, edition: "classic" } };
  const theirs = [same, set("Ours", 6), set("Ours", 7), set("Ours (2)", 8), set("Friday", 5)];
  assert.deepEqual([mergeRuleSets(theirs).added, mergeRuleSets(theirs).added], [4, 0]);
  assert.deepEqual(Object.fromEntries(kept()), {
    Ours: 5,
    "Ours (2)": 6,
    "Ours (3)": 7,
    "Ours (4)": 8,
    Friday: 5,
  });
});

test("a numbered name is no longer than a typed one", () => {
  const sets = [2, 3].map((size) => set("🌩".repeat(40), size));
  mergeRuleSets([...sets, ...sets]);
  assert.deepEqual(kept().slice(2), [[`${"🌩".repeat(34)} (2)`, 3]]);
});

test("what is not a rule set is left out", () => {
  const odd = [null, 3, { name: "A" }, set(7, 2), set("", 2), { ...set("B", 2), words: [{}] }];
  assert.equal(mergeRuleSets(odd).added, 0);
  assert.deepEqual(kept(), [["Ours", 5]]);
});
