// As a game's first cards are dealt: the rules that would surprise somebody who knows Uno.

import { recall, remember } from "../../saved/storage.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { t } from "../../words/i18n.js";
import { surprises } from "../../words/rule-badges.js";

/** @import { Scene } from "../scene.js" */

export class Briefing {
  /** @type {string[]} */
  #lines = [];

  /**
   * It comes with the deal, and goes with the player's first move.
   * @param {Scene} scene
   * @returns {string} what has just come, to be spoken
   */
  follow({ state, table, me, replay, over }) {
    const dealt = state.events.some(({ type }) => type === "deal");
    const moved = state.events.some(
      (event) =>
        (event.type === "play" ||
          (event.type === "turn" && event.decision === "drawn") ||
          ((event.type === "draw" || event.type === "press") && event.why === "turn")) &&
        event.seat === me,
    );
    if (dealt && table.round === 1 && me !== null && !replay && !table.lesson) {
      const understood = recall("rules.understood", /** @type {string[]} */ ([]));
      const lines = surprises(table.rules);
      this.#lines = lines.every((line) => understood.includes(line)) ? [] : lines;
    }
    if (moved || over) this.#lines = [];
    return dealt ? this.#lines.join(". ") : "";
  }

  /**
   * @param {Scene} scene
   * @param {{official: () => void, closed: () => void}} on
   */
  tree({ isHost, rules, table }, on) {
    if (!this.#lines.length) return null;
    const close = () => {
      remember("rules.understood", [
        ...new Set([...recall("rules.understood", []), ...this.#lines]),
      ]);
      this.#lines = [];
      on.closed();
    };
    const offer = isHost && rules.rulebook !== "official" && !table.rival;
    return h(
      "aside.briefing",
      { "aria-label": t("Rules of this game") },
      h(
        "ul",
        { style: { "--lines": this.#lines.length } },
        this.#lines.map((line) => h("li", {}, line)),
      ),
      offer && button(t("Switch to official"), on.official),
      iconButton("close", t("Got it"), close),
    );
  }
}
