// The moves that effects are made of, on a timeline that starts with each state message.

import { DAY, NIGHT } from "../art/shapes.js";
import { cue } from "../art/sound.js";
import { el } from "../dom.js";
import { card, otherSide, shape } from "./bits.js";
import { FLIGHT_MS, spotOf } from "./stage.js";

/** @import { Child } from "../dom.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Spot, Stage } from "./stage.js" */

/**
 * @typedef {object} Parts
 * @property {Stage} stage
 * @property {import("./hand.js").Hand} hand
 * @property {import("./seats.js").Seats} seats
 * @property {import("./middle.js").Middle} middle
 */

/** More cards in the air at once would drop frames on a slow phone. */
const MOST_DEALT = 22;
const MOVES = ["play", "draw", "press", "round_end"];

/**
 * @param {string} kind
 * @param {...Child} content
 */
export const badge = (kind, ...content) => el("div", { class: `pop ${kind}` }, ...content);

/** Made before the table is redrawn, to note where things were, and used after. */
export class Timeline {
  /** When the next effect starts. */
  at = 0;
  /** The side in play at the event being shown. */
  side;
  /** Where the cards that are about to leave or turn over lie. @type {Map<Element, Spot>} */
  before = new Map();
  /** @type {Spot | undefined} */
  played;
  /** Positions are read once each, since reading one after a write lays the page out again. @type {Map<Element, Spot>} */
  #spots = new Map();

  /**
   * @param {Scene} scene
   * @param {Parts} parts
   */
  constructor(scene, parts) {
    this.scene = scene;
    this.stage = parts.stage;
    this.hand = parts.hand;
    this.seats = parts.seats;
    this.middle = parts.middle;
    const { fresh, events } = scene.state;
    // History is not acted out, unless it is only the deal that the player has just asked for.
    this.events = fresh && events.some(({ type }) => MOVES.includes(type)) ? [] : events;
    this.deals = this.events.some(({ type }) => type === "deal");
    this.flips = this.events.some(({ type }) => type === "flip");
    this.side = this.flips ? otherSide(scene.view.side) : scene.view.side;
    this.stage.tempo = scene.tempo;
    if (fresh || this.flips || this.deals) this.stage.clear();
    if (!this.stage.lively) return;
    const index = this.events.find(({ type }) => type === "play")?.index;
    const played = index === undefined ? null : this.hand.picture(index);
    if (played) this.played = spotOf(played);
    if (this.flips) {
      for (const picture of [
        ...this.middle.pile.children,
        this.middle.top,
        ...this.hand.pictures(),
      ]) {
        if (picture !== played) this.before.set(picture, spotOf(picture));
      }
    }
  }

  /** @param {Element} element */
  spot(element) {
    const spot = this.#spots.get(element) ?? spotOf(element);
    this.#spots.set(element, spot);
    return spot;
  }

  /**
   * Where a seat's badges land: for the player on the table's near edge, clear of the hand.
   * @param {number} seat
   */
  plate(seat) {
    if (seat !== this.scene.me) return this.spot(this.seats.at(seat).element);
    const middle = this.spot(this.middle.element);
    return { ...middle, y: middle.y + middle.height / 2 + 8 };
  }

  /** Where a seat's cards are. @param {number} seat */
  cards(seat) {
    if (seat !== this.scene.me) return this.spot(this.seats.at(seat).fan);
    return { ...this.spot(this.hand.element), width: this.pile.width };
  }

  get pile() {
    return this.spot(this.middle.pile);
  }

  get discards() {
    return this.spot(this.middle.discards);
  }

  get center() {
    return { ...this.pile, x: (this.pile.x + this.discards.x) / 2 };
  }

  /**
   * @param {string} name
   * @param {number} [seat] whose phone vibrates
   */
  sound(name, seat) {
    this.stage.later(this.at, () => cue(name, seat === this.scene.me));
  }

  /**
   * @param {number} seat
   * @param {...Child} content
   */
  hit(seat, ...content) {
    this.stage.pop(badge("hit", ...content), this.plate(seat), this.at);
    const shake = { rotate: [0, -3, 3, -2, 0].map((degrees) => `${degrees}deg`) };
    this.stage.animate(this.seats.at(seat).element, shake, this.at, 400);
  }

  /** Where news is shown: on the piles' far edge, so that the top card can still be read. */
  get headline() {
    return { ...this.center, y: this.discards.y - this.discards.height / 2 - 8 };
  }

  /** @param {...Child} content */
  banner(...content) {
    this.stage.pop(badge("news", ...content), this.headline, this.at);
  }

  /**
   * Flies cards into the player's own hand, each to its place.
   * @param {(Element | null)[]} pictures
   * @param {Spot} from
   * @param {number} span the time over which they set off
   */
  receive(pictures, from, span) {
    if (!this.stage.lively) return;
    const hand = this.spot(this.hand.element);
    const flights = pictures.flatMap((picture) =>
      picture ? [{ picture, to: this.spot(picture) }] : [],
    );
    flights.forEach(({ picture, to }, i) => {
      // A card that is scrolled out of sight needs no flight.
      if (Math.abs(to.y - hand.y) > hand.height / 2) return;
      const at = this.at + (i * span) / flights.length;
      this.stage.hold(picture.parentElement ?? picture, at + FLIGHT_MS);
      this.stage.fly(card(picture.getAttribute("face"), this.side), from, to, at);
    });
  }

  /**
   * @param {Spot} from
   * @param {Spot} to
   * @param {number} count
   * @param {number} span
   * @param {string[]} [backs] Flip's other faces, where they are known
   */
  stream(from, to, count, span, backs) {
    for (let i = 0; i < count; i++) {
      const picture = card(backs?.[i], backs ? otherSide(this.side) : this.side, this.scene.back());
      this.stage.fly(picture, from, to, this.at + (i * span) / count);
    }
  }

  /**
   * Gives a seat a whole new hand.
   * @param {number} seat
   * @param {Spot} from
   * @param {number} span
   */
  give(seat, from, span) {
    const { view, me } = this.scene;
    if (seat === me) return this.receive(this.hand.pictures(), from, span);
    const share = Math.min(Math.floor(MOST_DEALT / view.counts.length), view.counts[seat], 5);
    this.stream(from, this.cards(seat), share, span, view.backs?.[seat]);
  }

  /** @param {Spot} from */
  dealFrom(from) {
    const start = this.at;
    const { seats } = this.scene;
    seats.forEach((seat, i) => {
      this.at = start + (i * 300) / seats.length;
      this.give(seat, from, 600);
    });
    this.at = start + 800;
  }

  /**
   * @param {string} face
   * @param {Spot} from
   * @param {boolean} stays whether it is the top card now
   */
  discard(face, from, stays) {
    const { top } = this.middle;
    const degrees = Number.parseFloat(top.style.rotate) || 0;
    this.stage.fly(card(face, this.side), from, this.discards, this.at, { degrees });
    if (stays) this.stage.hold(top, this.at + FLIGHT_MS);
  }

  confetti() {
    const { clientWidth, clientHeight } = this.stage.element;
    const colors = this.side === "dark" ? NIGHT : DAY;
    for (let i = 0; i < 36; i++) {
      const spot = { x: Math.random() * clientWidth, y: -40, width: 16 + Math.random() * 20 };
      const [drift, spin] = [(Math.random() - 0.5) * 200, (Math.random() - 0.5) * 900];
      const transform = [
        "none",
        `translate(${drift}px, ${clientHeight + 80}px) rotate(${spin}deg)`,
      ];
      const [at, duration] = [Math.random() * 900, 1500 + Math.random() * 900];
      this.stage.place(shape(colors[i % 4]), spot, { transform }, at, duration, {
        easing: "ease-in",
      });
    }
  }
}
