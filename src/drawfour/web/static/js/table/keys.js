// Single keys that make a move or speak the state of the game, and the dialog that lists them.

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { openSheet } from "../sheet.js";
import { recall, remember } from "../storage.js";
import { tellCounts, tellHand, tellScores, tellTop } from "./prompts.js";
import { tipsWanted, wantTips } from "./tips.js";

/** @import { Scene } from "./scene.js" */
/** @typedef {"answer" | "uno" | "catch" | "hint" | "hand" | "log"} Command */

/** @type {Record<string, [label: string, command: Command]>} */
const COMMANDS = {
  p: [t("Go to the first card that plays"), "hand"],
  d: [t("Draw, pass or accept"), "answer"],
  u: [t("Call Uno"), "uno"],
  c: [t("Catch the player with one card"), "catch"],
  i: [t("Get a hint"), "hint"],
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
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  if (typing || chord || event.repeat || !keysWanted()) return;
  const key = event.key.toLowerCase();
  if (key === "?") openKeys(scene);
  else if (Object.hasOwn(COMMANDS, key)) on[COMMANDS[key][1]]();
  else if (Object.hasOwn(QUESTIONS, key)) on.say(QUESTIONS[key][1](scene));
  else return;
  event.preventDefault();
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} set
 */
function toggle(label, checked, set) {
  const box = el("input", { type: "checkbox", checked });
  box.onchange = () => set(box.checked);
  return el("label", { class: "check" }, box, label);
}

/**
 * The answers are written out too, for a screen reader on a phone, which has no keys.
 * @param {Scene} scene
 */
export function openKeys(scene) {
  /** @type {(keys: string[], label: string, answer?: string) => HTMLElement[]} */
  const line = (keys, label, answer) => [
    el(
      "dt",
      {},
      keys.map((key) => el("kbd", {}, key)),
    ),
    el("dd", {}, label, answer && el("small", {}, answer)),
  ];
  const questions = Object.entries(QUESTIONS).flatMap(([key, [label, tell]]) =>
    line([key.toUpperCase()], label, tell(scene)),
  );
  const commands = Object.entries(COMMANDS).flatMap(([key, [label]]) =>
    line([key.toUpperCase()], label),
  );
  openSheet(
    t("Keyboard and speech"),
    el("h3", {}, t("Ask the table")),
    el("dl", { class: "key-list" }, questions),
    el("h3", {}, t("Make a move")),
    el(
      "dl",
      { class: "key-list" },
      line(["←", "→"], t("Move through your hand")),
      line(["↑", "↓"], t("Move through the cards that play")),
      line([t("Enter")], t("Play the card")),
      line([t("Esc")], t("Cancel a choice, or close a tip")),
      commands,
    ),
    toggle(t("Use the letter keys"), keysWanted(), (on) => remember("keys.wanted", on)),
    toggle(t("Show a tip for each new card"), tipsWanted(), wantTips),
  );
}
