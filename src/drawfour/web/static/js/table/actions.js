// The buttons by the hand: draw, pass, accept, challenge, Uno and the hint.

import { el, fill } from "../dom.js";
import { t, tc } from "../i18n.js";
import { iconButton } from "../sheet.js";
import { changed } from "./bits.js";
import { penaltyMark } from "./middle.js";

/** @import { Scene } from "./scene.js" */

export class Actions {
  /** What the first button does now. It stays one button, so that it never drops the focus. */
  #answer = "draw";
  #lastAnswered = "";
  answer = el("button", { type: "button", class: "button answer" });
  challenge = el(
    "button",
    { type: "button", class: "button challenge" },
    tc("button", "Challenge"),
  );
  uno = el("button", { type: "button", class: "button uno", "aria-pressed": false }, t("Uno!"));

  /** @param {{move: (move: string) => void, uno: () => void, hint: () => void}} on */
  constructor(on) {
    this.hint = iconButton("hint", t("Hint"), on.hint, { class: "icon-button hint" });
    this.element = el(
      "div",
      { class: "actions", role: "group", "aria-label": t("Moves") },
      [this.answer, this.challenge],
      [this.hint, this.uno],
    );
    this.uno.onclick = on.uno;
    this.challenge.onclick = () => on.move("challenge");
    this.answer.onclick = ({ detail }) => {
      // A double click on Draw must not go on to pass.
      if (detail > 1 && this.#answer !== this.#lastAnswered) return;
      this.#lastAnswered = this.#answer;
      on.move(this.#answer);
    };
  }

  /** Whether the next play will carry the call. */
  get armed() {
    return this.uno.getAttribute("aria-pressed") === "true";
  }

  set armed(armed) {
    this.uno.setAttribute("aria-pressed", String(armed));
  }

  /** @param {Scene} scene */
  show(scene) {
    const { view, myTurn } = scene;
    const penalty = myTurn ? view.penalty : null;
    this.#answer = penalty ? "accept" : myTurn && view.decision === "drawn" ? "pass" : "draw";
    const press = view.rules.edition === "attack";
    if (changed(this.answer, this.#answer, penalty, press)) {
      const draw = press ? tc("button", "Press") : tc("button", "Draw");
      fill(
        this.answer,
        penalty ? tc("button", "Accept") : this.#answer === "pass" ? tc("button", "Pass") : draw,
        penalty && el("small", {}, ` ${penaltyMark(penalty)}`),
      );
    }
    const allowed = scene.allows(this.#answer);
    this.answer.setAttribute("aria-disabled", String(!allowed));
    this.answer.classList.toggle("primary", allowed && !scene.plays.length);
    this.challenge.hidden = !scene.allows("challenge");
    this.hint.hidden = !scene.table.hints;
    this.uno.hidden = !scene.callsUno;
    const due = scene.allows("uno") || (view.hand.length === 2 && scene.plays.length > 0);
    this.uno.classList.toggle("due", due);
  }
}
