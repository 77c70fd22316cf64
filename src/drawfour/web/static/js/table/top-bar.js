// The game's name, and the tools beside it.

import { isMuted, setMuted } from "../art/sound.js";
import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { icon, iconButton } from "../sheet.js";
import { editionName, rulebookName } from "../words.js";

/** @import { Scene } from "./scene.js" */

export class TopBar {
  #edition = el("b");
  #rulebook = el("span");
  #round = el("span", { class: "round" });
  #mute = iconButton("sound", t("Mute"), () => this.#showMute(!isMuted()));
  corner = el("div", { class: "corner" });
  #title = el("h1", { class: "table-title" }, this.#edition, " ", this.#rulebook, " ", this.#round);

  /**
   * @param {HTMLElement} clock
   * @param {{log: () => void, keys: () => void}} on
   */
  constructor(clock, on) {
    const tools = el(
      "div",
      { class: "tools" },
      clock,
      iconButton("keyboard", t("Keyboard and speech"), on.keys, { class: "icon-button keys" }),
      iconButton("log", t("Game log"), on.log, { class: "icon-button open-log" }),
      this.#mute,
      this.corner,
    );
    this.element = el("div", { class: "top-bar" }, this.#title, tools);
    this.#showMute();
  }

  /** @param {Scene} scene */
  show({ view, table }) {
    const { edition, rulebook, target } = view.rules;
    this.#edition.textContent = editionName(edition);
    this.#rulebook.textContent = t("{rulebook} rules", { rulebook: rulebookName(rulebook) });
    const round = target === 0 ? "" : t("Round {number}", { number: table.round });
    this.#round.textContent = table.rated ? t("Rated") : round;
  }

  #showMute(muted = isMuted()) {
    if (muted !== isMuted()) setMuted(muted);
    this.#mute.setAttribute("aria-pressed", String(muted));
    fill(this.#mute, icon(muted ? "mute" : "sound"));
  }
}
