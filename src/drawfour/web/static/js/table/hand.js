// The player's own cards: sorted, each a button.

import { DAY, NIGHT } from "../art/shapes.js";
import { el } from "../dom.js";
import { t, tc } from "../i18n.js";
import { cardName } from "../words.js";
import { card, setPixels } from "./bits.js";
import { planFan } from "./fan.js";

/** @import { GameEvent } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {{face: string, button: HTMLButtonElement, playable: boolean}} Held */

const COLORS = [...DAY, ...NIGHT, "wild"];
const rank = (/** @type {string} */ face) => `${COLORS.indexOf(face.split("-")[0])}${face}`;

/**
 * By color, with numbers before specials and wilds last.
 * @param {string} a
 * @param {string} b
 */
export const byFace = (a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b));

export class Hand {
  /** In the order of the view's hand. @type {Held[]} */
  #cards = [];
  /** In the order on screen. @type {Held[]} */
  #shown = [];
  /** How many of the last cards came since the player's last play. */
  #fresh = 0;
  #size = { width: 0, height: 0 };
  /** @type {Held | null} */
  #lastTapped = null;
  #choose;
  #row = el("div", { class: "hand-cards", role: "toolbar", "aria-label": t("Cards") });
  #scroller = el("div", { class: "hand-scroller" }, this.#row);
  element = el(
    "section",
    { class: "hand", "aria-label": t("Your hand"), tabindex: -1 },
    this.#scroller,
    el("span", { id: "just-drawn", hidden: true }, t("Just drawn")),
  );

  /** @param {(index: number) => void} choose gets the card's place in the view's hand */
  constructor(choose) {
    this.#choose = choose;
    this.element.addEventListener("keydown", (event) => this.#walk(event));
    new ResizeObserver(() => this.measure()).observe(this.element);
  }

  measure() {
    this.#size = { width: this.element.clientWidth, height: this.element.clientHeight };
    this.#arrange();
  }

  /**
   * The picture of the card at this place in the view's hand, counted from the end if negative.
   * @param {number} index
   */
  picture(index) {
    return this.#cards.at(index)?.button.querySelector("card-face") ?? null;
  }

  /** Every card's picture, from left to right. */
  pictures() {
    return [...this.#row.querySelectorAll("card-face")];
  }

  /** Moves the focus to the first card that can be played, or else to the first. */
  focus() {
    (this.#shown.find(({ playable }) => playable) ?? this.#shown[0])?.button.focus();
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = [...this.#cards];
    const couldPlay = before.some(({ playable }) => playable);
    const focused = this.#shown.findIndex(({ button }) => button === document.activeElement);
    if (scene.state.fresh) this.#fresh = 0;
    for (const event of scene.state.events) this.#follow(event, scene);

    // A card keeps its button for as long as it is held, and with it the focus.
    const spare = this.#cards;
    this.#cards = scene.view.hand.map((face, index, { length }) => {
      const at = spare.findIndex((held) => held.face === face);
      const held = at < 0 ? this.#make(face, scene.view.side) : spare.splice(at, 1)[0];
      const fresh = index >= length - this.#fresh;
      held.playable = scene.playsOf(index).length > 0;
      held.button.setAttribute("aria-disabled", String(!held.playable));
      held.button.classList.toggle("fresh", fresh);
      if (fresh) held.button.setAttribute("aria-describedby", "just-drawn");
      else held.button.removeAttribute("aria-describedby");
      return held;
    });
    for (const held of before) if (!this.#cards.includes(held)) held.button.remove();
    this.element.classList.toggle("choosing", scene.myTurn || scene.plays.length > 0);
    // Cards placed before there is a size would then slide in from a corner, under a finger.
    if (this.#size.width) this.#arrange();
    else this.measure();
    if (scene.plays.length && !couldPlay) this.#scroller.scrollTop = 0;
    if (focused >= 0 && !this.#row.contains(document.activeElement)) {
      this.#shown[Math.min(focused, this.#shown.length - 1)]?.button.focus();
    }
  }

  /**
   * @param {GameEvent} event
   * @param {Scene} scene
   */
  #follow(event, { me, state }) {
    const { type, seat, target } = event;
    if (event.hand && (type !== "swap" || seat === me || target === me)) {
      this.#fresh = 0;
      if (!state.fresh) this.#cards = [];
    } else if (seat !== me) {
      return;
    } else if (type === "play") {
      this.#fresh = 0;
      if (!state.fresh) this.#cards.splice(event.index ?? 0, 1);
    } else if (type === "draw") {
      this.#fresh = event.count + (event.why === "turn" ? 0 : this.#fresh);
    }
  }

  /**
   * @param {string} face
   * @param {string} side
   */
  #make(face, side) {
    const button = el(
      "button",
      { type: "button", "aria-label": cardName(face), "data-face": face },
      card(face, side),
      el("span", { class: "new", "aria-hidden": true }, tc("card", "New")),
    );
    const held = { face, button, playable: false };
    // The second half of a double click would land on the card that slid into the gap.
    button.onclick = ({ detail }) => {
      if (detail < 2 || this.#lastTapped === held) this.#choose(this.#cards.indexOf(held));
      this.#lastTapped = held;
    };
    return held;
  }

  #arrange() {
    const plan = () =>
      planFan(
        this.#size,
        this.#shown.map(({ playable }) => playable),
      );
    this.#shown = [...this.#cards].sort((a, b) => byFace(a.face, b.face));
    let fan = plan();
    if (fan.scrolls) {
      // Nobody should have to scroll to find what they can play.
      this.#shown.sort((a, b) => Number(b.playable) - Number(a.playable));
      fan = plan();
    }
    this.element.classList.toggle("scrolls", fan.scrolls);
    setPixels(this.#row, { "--card": fan.cardWidth, height: fan.height });

    const active = document.activeElement;
    this.#shown.forEach(({ button, playable }, i) => {
      const { left, top, width, height, tilt } = fan.slots[i];
      setPixels(button, { "--x": left, "--y": top, width, height });
      button.style.setProperty("--tilt", `${tilt}deg`);
      button.tabIndex = playable || i === 0 ? 0 : -1;
      const there = this.#row.children[i];
      if (there !== button) this.#row.insertBefore(button, there ?? null);
    });
    // Moving a button in the document drops its focus.
    if (active instanceof HTMLElement && this.#row.contains(active)) {
      active.focus({ preventScroll: true });
    }
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const cards = this.#shown;
    const at = cards.findIndex(({ button }) => button === event.target);
    const onward = [...cards.slice(at + 1), ...cards.slice(0, at + 1)];
    /** @type {Record<string, Held | undefined>} */
    const keys = {
      ArrowRight: onward[0],
      ArrowLeft: cards.at(Math.max(at, 0) - 1),
      ArrowDown: onward.find(({ playable }) => playable),
      ArrowUp: onward.filter((held) => held.playable && held !== cards[at]).at(-1),
      Home: cards[0],
      End: cards.at(-1),
    };
    if (!(event.key in keys) || event.altKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]?.button.focus();
  }
}
