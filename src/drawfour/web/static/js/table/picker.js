// Choosing a color or a seat. The picker is not modal, so that Uno can still be called under it.

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { iconButton } from "../sheet.js";
import { colorName } from "../words.js";
import { avatar, cardCount, shape } from "./bits.js";

/** @import { Scene } from "./scene.js" */

export class Picker {
  /** @type {((choice: any) => void) | null} */
  #settle = null;
  #cancellable = true;
  element = el("dialog", { class: "picker", "aria-labelledby": "picker-title" });

  #toggled;

  /** @param {() => void} toggled */
  constructor(toggled) {
    this.#toggled = toggled;
    this.element.addEventListener("keydown", (event) => {
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
      if (!step) return;
      const options = [...this.element.querySelectorAll("button[value]")];
      const at = options.indexOf(/** @type {Element} */ (event.target));
      /** @type {HTMLElement} */ (options.at((at + step) % options.length)).focus();
      event.preventDefault();
    });
  }

  /** Closes it unanswered, unless the choice is one that the player owes. */
  cancel() {
    if (this.#cancellable) this.close();
  }

  /** @param {unknown} choice */
  close(choice = null) {
    if (!this.element.open) return;
    this.element.close();
    this.#settle?.(choice);
    this.#toggled();
  }

  /**
   * @param {string[]} colors
   * @param {string[]} hand
   * @returns {Promise<string | null>}
   */
  color(colors, hand, cancellable = true) {
    const options = colors.map((color) => {
      const count = hand.filter((face) => face.startsWith(`${color}-`)).length;
      const note = t("{count} in hand", { count });
      return this.#option(color, shape(color), colorName(color), note);
    });
    return this.#ask(t("Choose a color"), options, cancellable);
  }

  /**
   * @param {number[]} seats
   * @param {Scene} scene
   * @returns {Promise<number | null>}
   */
  seat(seats, scene) {
    const options = scene.seats
      .filter((seat) => seats.includes(seat))
      .map((seat) => {
        const count = cardCount(scene.view.counts[seat]);
        const partner = scene.side(seat).includes(scene.me ?? -1);
        const note = partner ? t("Partner, {cards}", { cards: count }) : count;
        return this.#option(seat, avatar(scene.player(seat)), scene.name(seat), note);
      });
    return this.#ask(t("Choose a player"), options, true);
  }

  /**
   * @param {string | number} value
   * @param {HTMLElement} picture
   * @param {string} name
   * @param {string} note
   */
  #option(value, picture, name, note) {
    const id = `picker-${value}`;
    const attributes = { type: "button", class: "button", value, "aria-describedby": id };
    const button = el("button", attributes, picture, el("b", {}, name));
    button.onclick = () => this.close(value);
    const option = el("div", {}, button, el("small", { id }, note));
    if (typeof value === "string") option.dataset.color = button.dataset.color = value;
    return option;
  }

  /**
   * @param {string} title
   * @param {HTMLElement[]} options
   * @param {boolean} cancellable
   * @returns {Promise<any>}
   */
  #ask(title, options, cancellable) {
    this.close();
    this.#cancellable = cancellable;
    fill(
      this.element,
      el("h2", { id: "picker-title" }, title),
      el("div", { class: "picker-options", "data-many": options.length > 4 }, options),
      cancellable &&
        iconButton("close", t("Cancel"), () => this.close(), { class: "icon-button quiet" }),
    );
    this.element.show();
    options[0].querySelector("button")?.focus();
    this.#toggled();
    return new Promise((resolve) => {
      this.#settle = resolve;
    });
  }
}
