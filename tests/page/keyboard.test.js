import assert from "node:assert/strict";
import { test } from "node:test";
import { letterOf } from "../../src/drawfour/web/static/js/ui/keyboard.js";

const press = (key, code, ...held) => ({
  ...{ key, code, getModifierState: (name) => held.includes(name) },
  ...Object.fromEntries(held.map((name) => [name, true])),
});

test("a letter is the one on the key, wherever a Latin keyboard has it", () => {
  for (const [keyboard, event, letter] of [
    ["caps lock", press("D", "KeyD"), "d"],
    ["AZERTY", press("a", "KeyQ"), "a"],
    ["AZERTY", press("?", "KeyM", "shiftKey"), "?"],
    ["Dvorak", press("d", "KeyH"), "d"],
    ["Dvorak", press(".", "KeyE"), ""],
    ["Bépo", press("è", "KeyT"), ""],
    ["Turkish", press("ı", "KeyI"), "i"],
    ["Turkish, caps lock", press("İ", "Quote"), "i"],
    ["any", press("Dead", "KeyU"), ""],
  ]) {
    assert.equal(letterOf(event), letter, keyboard);
  }
});

test("in another script it is the Latin letter that shares the key", () => {
  // Russian, with caps lock, Greek, Hebrew, Arabic, Hindi, Thai and Korean.
  for (const key of ["в", "В", "δ", "ג", "ي", "\u094d", "ก", "ㅇ"]) {
    assert.equal(letterOf(press(key, "KeyD")), "d", key);
  }
  assert.equal(letterOf(press("ж", "Semicolon")), "");
  assert.equal(letterOf(press("؟", "Slash", "shiftKey")), "?");
});

test("AltGr may type the question mark, and the browser keeps its own shortcuts", () => {
  assert.equal(letterOf(press("?", "KeyW", "AltGraph")), "?");
  assert.equal(letterOf(press("?", "KeyW", "ctrlKey", "altKey")), "?");
  assert.equal(letterOf(press("ґ", "KeyU", "AltGraph")), "");
  for (const held of ["ctrlKey", "altKey", "metaKey"]) {
    for (const key of "dв?") assert.equal(letterOf(press(key, "KeyD", held)), "");
  }
});
