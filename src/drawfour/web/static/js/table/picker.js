// Choices, under the thumb. The picker is not modal, so that Uno can still be called beside it.

import { icon, iconButton } from "../ui/controls.js";
import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { cardName, colorName } from "../words/names.js";
import { avatar, build, setPixels, shape, spread, unseen } from "./bits.js";
import { tellWay } from "./help/previews.js";
import { cardCount, REACTIONS } from "./narrate.js";

/** @import { Offer } from "../net/protocol.js" */
/** @import { Child, Props } from "../ui/view.js" */
/** @import { Scene } from "./scene.js" */

export class Picker {
  /** @type {((choice: any) => void) | null} */
  #settle = null;
  #cancellable = true;
  #toggled;
  /** What is being chosen, or was last. */
  kind = "";
  /** @type {HTMLDialogElement} */
  element = build(h("dialog.picker", { "aria-labelledby": "picker-title" }));

  /** @param {() => void} toggled */
  constructor(toggled) {
    this.#toggled = toggled;
    this.element.addEventListener("keydown", (event) => {
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
      if (!step) return;
      const options = [...this.element.querySelectorAll("button[value]")];
      const at = options.indexOf(/** @type {Element} */ (event.target));
      /** @type {HTMLElement | undefined} */ (options.at((at + step) % options.length))?.focus();
      event.preventDefault();
    });
  }

  /** Centers what comes next over an element, as far as the screen lets it. @param {Element} [over] */
  aim(over) {
    const box = over?.getBoundingClientRect();
    setPixels(this.element, { "--x": box ? box.left + box.width / 2 : innerWidth / 2 });
  }

  focus() {
    this.element.querySelector("button")?.focus();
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
   * @param {Scene} scene
   * @returns {Promise<string | null>}
   */
  color(colors, scene, cancellable = true) {
    const options = colors.map((color, i) => {
      const count = scene.view.hand.filter((face) => scene.card(face).color === color).length;
      const note = [
        count > 0 && h("b", { "aria-hidden": true }, count),
        unseen(t("{count} in hand", { count })),
      ];
      const lean = (2 * i + 1 - colors.length) / Math.max(colors.length - 1, 1);
      const props = { "data-color": color, style: { "--lean": lean } };
      return this.#option(color, shape(color), colorName(color), note, props);
    });
    const roulette = scene.view.decision === "roulette";
    const why = roulette
      ? t("Roulette! Name a color: you draw until you get it.")
      : scene.opensOnWild && t("The first card is a wild, so you name the color to start with.");
    const lead = why && h("p", {}, why);
    return this.#ask("color", t("Choose a color"), lead, options, cancellable);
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
    return this.#ask("seat", t("Choose a player"), null, options);
  }

  /**
   * @param {Offer[]} ways one offer for each way in which a card fits
   * @param {Scene} scene
   * @returns {Promise<"plain" | "flex" | null>}
   */
  way(ways, scene) {
    const options = ways.map((offer) =>
      offer.flex
        ? this.#option("flex", icon("bolt"), t("Flex side"), tellWay(offer, scene))
        : this.#option("plain", null, t("Plain"), tellWay(offer, scene)),
    );
    return this.#ask("way", cardName(ways[0].face ?? ""), null, options);
  }

  /**
   * @param {string} warning
   * @returns {Promise<string | null>} null unless the player goes ahead
   */
  sure(warning) {
    const option = this.#option("yes", null, t("Play it anyway"), null);
    return this.#ask("sure", t("Careful!"), h("p", {}, warning), [option]);
  }

  /**
   * What can be seen of a seat's cards, and what can be thrown at it.
   * @param {number} seat
   * @param {Scene} scene
   * @returns {Promise<string | null>}
   */
  reaction(seat, scene) {
    const { faces, side, title } = scene.shownOf(seat);
    const options = Object.entries(scene.reacts ? REACTIONS : {}).map(([value, [title]]) => {
      const onclick = () => this.close(value);
      return h("button", { value, title, "aria-label": title, onclick }, icon(value));
    });
    const to = seat === scene.me ? t("React") : t("React to {name}", { name: scene.name(seat) });
    const cards = faces?.length && h("div.shown", { tabindex: 0 }, spread(faces, side));
    this.aim();
    return this.#ask("reaction", cards ? title : to, cards || null, options);
  }

  /**
   * @param {string | number} value
   * @param {Child} picture
   * @param {string} name
   * @param {Child} note lies over the button, and is no part of its name
   * @param {Props} [props]
   */
  #option(value, picture, name, note, props) {
    const id = `picker-${value}`;
    const pick = { value, "aria-describedby": id, onclick: () => this.close(value) };
    const button = h("button", pick, picture, h("bdi", {}, name));
    return h("div", { key: value, ...props }, button, h("small", { id }, note));
  }

  /**
   * @param {string} kind
   * @param {string} question
   * @param {Child} lead
   * @param {Child[]} options
   * @returns {Promise<any>}
   */
  #ask(kind, question, lead, options, cancellable = true) {
    this.close();
    this.#cancellable = cancellable;
    this.kind = this.element.dataset.kind = kind;
    const title = { id: "picker-title", class: { "visually-hidden": kind === "color" } };
    draw(
      this.element,
      h("h2.lettered", title, question),
      lead,
      h("div.picker-options", { key: kind, class: { many: options.length > 4 } }, options),
      cancellable && iconButton("close", t("Cancel"), () => this.close()),
    );
    this.element.show();
    this.focus();
    this.#toggled();
    return new Promise((resolve) => {
      this.#settle = resolve;
    });
  }
}
