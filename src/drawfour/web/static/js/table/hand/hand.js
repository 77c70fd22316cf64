// The player's own cards: sorted in a fan, each a button.

import { cardOf } from "../../deck.js";
import { button } from "../../ui/controls.js";
import { draw, h } from "../../ui/view.js";
import { t } from "../../words/i18n.js";
import { cardInFull } from "../../words/names.js";
import { build, card, pixels } from "../bits.js";
import { byFace } from "../scene.js";
import { planFan } from "./fan.js";
import { pressable } from "./gestures.js";

/** @import { GameEvent } from "../../net/protocol.js" */
/** @import { Scene } from "../scene.js" */
/** @typedef {{key: number, face: string, playable: boolean, fresh: boolean, button?: HTMLElement}} Held */

export class Hand {
  /** In the order of the view's hand. @type {Held[]} */
  #cards = [];
  /** In the order on screen. @type {Held[]} */
  #shown = [];
  /** How many of the last cards came since the player's last play. */
  #fresh = 0;
  #made = 0;
  /** @type {Scene | undefined} */
  #scene;
  #size = { width: 0, height: 0 };
  #on;
  element = build(h("section.hand", { "aria-label": t("Your hand"), tabindex: -1 }));

  /**
   * @param {object} on
   * @param {(index: number) => void} on.play gets the card's place in the view's hand
   * @param {(face: string) => void} on.explain
   * @param {() => void} on.back
   */
  constructor(on) {
    this.#on = on;
    this.element.addEventListener("keydown", (event) => this.#walk(event));
    new ResizeObserver(() => this.measure()).observe(this.element);
  }

  get scrolls() {
    return this.element.classList.contains("scrolls");
  }

  measure() {
    const [width, height] = [this.element.clientWidth, this.element.clientHeight];
    if (!width || (width === this.#size.width && height === this.#size.height)) return;
    this.#size = { width, height };
    this.#draw();
  }

  /**
   * The card at this place in the view's hand, counted from the end if negative.
   * @param {number} index
   */
  button(index) {
    return this.#cards.at(index)?.button;
  }

  /** Every card, from left to right. */
  buttons() {
    return this.#shown.map(({ button }) => button);
  }

  /** Moves the focus to the first card that can be played, or else to the first. */
  focus() {
    (this.#shown.find(({ playable }) => playable) ?? this.#shown[0])?.button?.focus();
  }

  /** @param {Scene} scene */
  show(scene) {
    const couldPlay = this.#cards.some(({ playable }) => playable);
    const focused = this.#shown.findIndex(({ button }) => button === document.activeElement);
    if (scene.state.fresh) this.#fresh = 0;
    const { events } = scene.state;
    if (events !== this.#scene?.state.events)
      for (const event of events) this.#follow(event, scene);
    this.#scene = scene;

    // A card keeps its button for as long as it is held, and with it the focus.
    const spare = this.#cards;
    this.#cards = scene.view.hand.map((face, index, { length }) => {
      const at = spare.findIndex((held) => held.face === face);
      return Object.assign(at < 0 ? { face, key: ++this.#made } : spare.splice(at, 1)[0], {
        playable: scene.playsOf(index).length > 0,
        fresh: index >= length - this.#fresh,
      });
    });
    this.element.classList.toggle("choosing", scene.myTurn || scene.plays.length > 0);
    // Cards placed before there is a size would then slide in from a corner, under a finger.
    if (!this.#size.width) this.measure();
    this.#draw();
    if (this.scrolls && scene.plays.length && !couldPlay) this.element.scrollTop = 0;
    if (focused >= 0 && !this.element.contains(document.activeElement)) {
      this.#shown[Math.min(focused, this.#shown.length - 1)]?.button?.focus();
    }
  }

  /**
   * @param {Record<string, any> & GameEvent} event
   * @param {Scene} scene
   */
  #follow(event, { me, state }) {
    const { type, seat, target } = event;
    if (event.hand && (type !== "swap" || seat === me || target === me)) {
      this.#fresh = 0;
      if (!state.fresh) this.#cards = [];
    } else if (type === "play" && seat === me) {
      this.#fresh = 0;
      if (!state.fresh) this.#cards.splice(event.index ?? 0, 1);
    } else if (type === "draw" && seat === me) {
      this.#fresh = event.count + (event.why === "turn" ? 0 : this.#fresh);
    }
  }

  #draw() {
    const scene = this.#scene;
    if (!scene) return;
    // A wild is nearly always playable, and keeping its room keeps the fan from jumping.
    const needs = (/** @type {Held} */ { face, playable }) => ({
      target: playable || cardOf(face).wild,
      lifted: playable,
    });
    const plan = () =>
      planFan(this.#size, this.#shown.map(needs), scene.help.includes("large_cards"));
    this.#shown = [...this.#cards].sort((a, b) => byFace(a.face, b.face));
    let fan = plan();
    if (fan.scrolls) {
      // Nobody should have to scroll to find what they can play.
      this.#shown.sort((a, b) => Number(b.playable) - Number(a.playable));
      fan = plan();
    }
    this.element.classList.toggle("scrolls", fan.scrolls);
    const style = pixels({ "--card": fan.cardWidth, height: fan.height });
    const cards = this.#shown.map((held, i) => this.#card(held, fan.slots[i], scene.view.side));
    const out = !scene.over && !scene.replay && scene.isOut(scene.me ?? -1);
    const backed = scene.backers.find(([seat]) => seat === scene.me)?.[1];
    const meanwhile =
      backed === undefined
        ? button(t("Back a player"), this.#on.back, { class: "second" })
        : h("p", {}, t("You are backing {name}.", { name: scene.name(backed) }));
    draw(
      this.element,
      h("div.cards", { role: "toolbar", "aria-label": t("Cards"), style }, cards),
      out && h("div.gone", {}, h("p", {}, t("You are back in at the next deal.")), meanwhile),
      h("span", { id: "just-drawn", hidden: true }, t("Just drawn")),
    );
  }

  /**
   * @param {Held} held
   * @param {import("./fan.js").Slot} slot
   * @param {string} side
   */
  #card(held, { left, top, width, height, tilt, covered, shown }, side) {
    const { key, face, playable, fresh } = held;
    const play = () => this.#cards.includes(held) && this.#on.play(this.#cards.indexOf(held));
    const hold = () => this.#on.explain(face);
    return h(
      "button",
      {
        key,
        class: { fresh },
        style: { ...pixels({ "--x": left, "--y": top, width, height }), "--tilt": `${tilt}deg` },
        tabindex: playable || held === this.#shown[0] ? 0 : -1,
        "data-face": face,
        "aria-label": cardInFull(face),
        "aria-disabled": !playable,
        "aria-describedby": fresh ? "just-drawn" : null,
        onmount: (/** @type {HTMLElement} */ button) => Object.assign(held, { button }),
        onclick: play,
        ...pressable({ hold, flick: this.scrolls ? undefined : play }),
      },
      card(face, side, { class: { covered }, style: { "--shown": shown } }),
      fresh && h("span.new", { "aria-hidden": true }),
    );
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
    keys[event.key]?.button?.focus();
  }
}
