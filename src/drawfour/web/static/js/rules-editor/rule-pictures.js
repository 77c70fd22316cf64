// The house rules that families ask for, each with its picture.

import "../art/avatar.js";
import { cardFan } from "../ui/card-fan.js";
import { icon } from "../ui/controls.js";
import { h } from "../ui/view.js";

/** @param {number[]} looks @param {string} mood */
const friends = (looks, mood) => looks.map((look) => h("player-avatar", { look, mood }));

/** The scene and its tag, in the order that they are offered. */
/** @type {Record<string, () => [import("../ui/view.js").Child, import("../ui/view.js").Child]>} */
const PICTURES = {
  stacking: () => [cardFan(["red-draw2", "blue-draw2"]), "+4"],
  seven_zero: () => [cardFan(["green-7", "yellow-0"]), icon("swap")],
  jump_in: () => [cardFan(["blue-5", "blue-5"], { class: "leaping" }), "!"],
  draw_until_playable: () => [cardFan([null, "green-3", null]), icon("check")],
  same_number: () => [cardFan(["red-4", "yellow-4", "blue-4"]), "×3"],
  deflect: () => [cardFan(["red-draw2", "red-reverse"]), icon("reverse")],
  teams: () => [friends([0, 1], "cheer"), false],
  play_on: () => [friends([4, 6], "gloat"), "1·2·3"],
  mercy: () => [friends([2], "out"), "K.O."],
};

export const PICTURED = Object.keys(PICTURES);

/** No house rule, but what most surprises those who know the game. */
PICTURES.loose_specials = () => [cardFan(["red-5", "green-skip"]), icon("check")];

/**
 * @param {string} option
 * @param {boolean} on
 */
export function rulePicture(option, on) {
  const [scene, tag] = PICTURES[option]();
  const props = { class: { on }, "aria-hidden": true };
  return h("span.rule-pictures", props, scene, tag && h("b", {}, tag));
}
