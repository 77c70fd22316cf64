// The buttons by the hand: draw, pass, accept, challenge, the hint and Uno.

import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { t, tc } from "../words/i18n.js";
import { afterGrace, avatar } from "./bits.js";
import { penaltyMark } from "./narrate.js";

/** @import { Scene } from "./scene.js" */

/**
 * The move that answers the turn without a card.
 * @param {Scene} scene
 */
export function answerOf({ view, myTurn }) {
  if (myTurn && view.penalty) return "accept";
  return myTurn && (view.decision === "drawn" || view.decision === "more") ? "pass" : "draw";
}

/**
 * @param {Scene} scene
 * @param {{move: (move: string) => void, hint: () => void, skip: () => void}} on
 */
export function actions(scene, on) {
  const { view, myTurn, state } = scene;
  const answer = answerOf(scene);
  const allowed = scene.allows(answer);
  const fatal = myTurn && scene.fatal;
  const labels = {
    accept: [tc("button", "Accept"), " ", view.penalty && penaltyMark(view.penalty)],
    pass: tc("button", "Pass"),
    draw: scene.launcher ? tc("button", "Press") : tc("button", "Draw"),
  };
  const hurry = scene.waitsForBot && scene.alone && !state.clock.hurried && scene.tempo > 0;
  return h(
    "div.actions",
    { role: "group", "aria-label": t("Moves"), class: { idle: !myTurn } },
    // It stays one button whatever it does, so that it never drops the focus.
    button(labels[answer], () => on.move(answer), {
      class: { answer: true, fatal, primary: allowed && !fatal && !scene.plays.length },
      "aria-disabled": !allowed,
    }),
    scene.allows("challenge") &&
      button(tc("button", "Challenge"), () => on.move("challenge"), { class: "challenge second" }),
    scene.table.hints && iconButton("hint", t("Hint"), on.hint, { class: "quiet hint" }),
    state.clock.skippable
      ? button(t("Skip to the end"), on.skip, { class: "skip second" })
      : hurry && h("p.hurry", { "aria-hidden": true }, t("Tap the table to hurry")),
  );
}

/**
 * @param {Scene} scene
 * @param {boolean} armed whether the next play will carry the call
 * @param {() => void} call
 */
export function unoButton(scene, armed, call) {
  const due = scene.allows("uno") || scene.plays.length > 0;
  return h(
    "button.actions.uno",
    { class: { due }, "aria-pressed": armed, onclick: call },
    t("Uno!"),
  );
}

/**
 * @param {Scene} scene
 * @param {(move: string) => void} move
 */
export const catchButtons = (scene, move) =>
  h(
    "div.catches",
    {},
    scene.catchable.map((seat) =>
      h(
        "button.actions.catch",
        {
          key: seat,
          "data-seat": seat,
          "aria-label": t("Catch {name}", { name: scene.name(seat) }),
          onmount: afterGrace(scene),
          onclick: () => move(`catch @${seat}`),
        },
        avatar(scene.player(seat)),
        h("span", {}, tc("button", "Catch!")),
      ),
    ),
  );
