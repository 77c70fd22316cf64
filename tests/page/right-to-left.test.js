import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { tellHit, winSentence } from "../../src/drawfour/web/static/js/table/narrate.js";
import { tellCounts, tellScores } from "../../src/drawfour/web/static/js/table/prompts.js";
import { labelled } from "../../src/drawfour/web/static/js/words/i18n.js";
import { sceneOf } from "./scenes.js";

const marked = (text) => text.replaceAll("\u2068", "[").replaceAll("\u2069", "]");
const players = ["Ada", "مريم", "Bo", "דנה"].map((name, id) => ({ id, name }));
const scene = sceneOf({ counts: [5, 3, 2, 1], rules: { teams: true }, table: { players } });

test("a name that reads from the right is set apart from the numbers and names beside it", () => {
  assert.equal(
    marked(tellCounts(scene)),
    "You: 5 cards. [مريم]: 3 cards. Bo: 2 cards. [דנה]: 1 card.",
  );
  assert.match(marked(tellScores(scene)), /\[مريم]: 0 points/);
  assert.equal(marked(tellHit(scene, undefined, 1, "+2")), "[مريم]: +2");
  assert.equal(marked(winSentence(scene, 1, false)), "[[مريم] and [דנה]] win the round!");
});

test("so is one in a rarer script, or with only an unseen mark of that direction", () => {
  for (const name of ["\u{1e900}\u{1e922}", "\u{10900}", "Bo\u200f", "Bo\u061c"]) {
    assert.equal(marked(labelled(name, "3")), `[${name}]: 3`);
  }
});

test("no script joins a label to its value by itself", () => {
  const folder = new URL("../../src/drawfour/web/static/js/", import.meta.url);
  const joins = (line) => /\}: \$\{/.test(line) && !line.includes("Error(");
  const lines = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".js"))
    .flatMap((file) => readFileSync(new URL(file, folder), "utf8").split("\n"));
  assert.ok(lines.length > 1000);
  assert.deepEqual(lines.filter(joins), [], "Use `labelled` from words/i18n.js.");
});
