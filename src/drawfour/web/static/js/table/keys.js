// Single keys that make a move or speak the state of the game, and the dialog that lists them.

import { recall, remember } from "../saved/storage.js";
import { setting, toggle } from "../ui/controls.js";
import { letterOf } from "../ui/keyboard.js";
import { openSheet } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { tellCounts, tellHand, tellScores, tellTop } from "./prompts.js";

/** @import { Scene } from "./scene.js" */
/** @typedef {"answer" | "uno" | "catch" | "hint" | "hand" | "log" | "explain" | "hurry"} Command */

/** @type {Record<string, [label: string, command: Command]>} */
const COMMANDS = {
  p: [t("Go to the first card that plays"), "hand"],
  d: [t("Draw, pass or accept"), "answer"],
  u: [t("Call Uno"), "uno"],
  c: [t("Catch the player with one card"), "catch"],
  i: [t("Get a hint"), "hint"],
  e: [t("Explain the card"), "explain"],
  f: [t("Hurry the bots"), "hurry"],
  l: [t("Open the game log"), "log"],
};

/** @type {Record<string, [label: string, tell: (scene: Scene) => string]>} */
const QUESTIONS = {
  t: [t("Top card and turn"), tellTop],
  h: [t("Your hand"), tellHand],
  n: [t("Number of cards in each hand"), tellCounts],
  s: [t("Scores"), tellScores],
};

const keysWanted = () => recall("keys.wanted", true);

/**
 * @param {KeyboardEvent} event
 * @param {Scene} scene
 * @param {Record<Command, () => void> & {say: (text: string) => void}} on
 */
export function pressKey(event, scene, on) {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (typing) return;
  // Held down, it would go on to press whichever card or color gets the focus next.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || !keysWanted()) return;
  const key = letterOf(event);
  if (key === "?") openKeys(scene);
  else if (Object.hasOwn(COMMANDS, key)) on[COMMANDS[key][1]]();
  else if (Object.hasOwn(QUESTIONS, key)) on.say(QUESTIONS[key][1](scene));
  else return;
  event.preventDefault();
}

/**
 * The answers are written out too, for a screen reader on a phone, which has no keys.
 * @param {Scene} scene
 */
export function openKeys(scene) {
  /** @type {(keys: string[], label: string, answer?: string) => import("../ui/view.js").Child} */
  const line = (keys, label, answer) => [
    h("dt", {}, ...keys.map((key) => h("kbd", {}, key))),
    h("dd", {}, label, answer && h("small", {}, answer)),
  ];
  const questions = Object.entries(QUESTIONS).map(([key, [label, tell]]) =>
    line([key.toUpperCase()], label, tell(scene)),
  );
  const want = (/** @type {boolean} */ on) => remember("keys.wanted", on);
  openSheet(
    t("Keyboard and speech"),
    h("h3", {}, t("Ask the table")),
    h("dl.keys", {}, questions),
    h("h3", {}, t("Make a move")),
    h(
      "dl.keys",
      {},
      line(["←", "→"], t("Move through your hand")),
      line(["↑", "↓"], t("Move through the cards that play")),
      line([t("Enter")], t("Play the card")),
      line([t("Esc")], t("Cancel a choice")),
      Object.entries(COMMANDS).map(([key, [label]]) => line([key.toUpperCase()], label)),
    ),
    () => setting(t("Use the letter keys"), null, toggle(keysWanted(), want)),
  );
}
