// The moves that moments are made of, on a timeline that starts with each state message.

import { cue } from "../../art/sound.js";
import { h } from "../../ui/view.js";
import { card, otherSide } from "../bits.js";
import { FLIGHT_MS } from "../stage/stage.js";
import { Spots } from "./spots.js";

/** @import { Child, Tree } from "../../ui/view.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Spot, Stage } from "../stage/stage.js" */

/**
 * @typedef {object} Parts
 * @property {Stage} stage
 * @property {import("../hand/hand.js").Hand} hand
 * @property {import("../stage/arena.js").Arena} arena
 * @property {import("../status.js").Status} status
 * @property {() => boolean} current whether the table has not moved on since
 */

/** More cards in the air than these would drop frames on a slow phone. */
const [MOST_DEALT, MOST_STREAMED] = [20, 10];
const MOOD_MS = 1300;
const RECOIL = ["rotate(-13deg) scale(0.92)", "rotate(9deg)", "rotate(-5deg)"];
const MOVES = ["play", "draw", "press", "round_end"];

/** @type {(kind: string, ...content: Child[]) => Tree} */
export const sign = (kind, ...content) => h("div.pop.lettered", { class: kind }, content);

/** Made before the table is redrawn, to note where things were, and used after. */
export class Timeline {
  /** When the next moment starts. */
  at = 0;
  /** When the table is to be redrawn: as the card that changes it lands. */
  landing = 0;
  /** When the seats are redrawn, if that would give something away at the landing. */
  reveal = 0;
  /** Until when the prompt and the buttons keep quiet. */
  hush = 0;
  /** When the hand is redrawn, if cards come to it or leave it. @type {number | undefined} */
  handed;
  /** What can start only then. @type {(() => unknown)[]} */
  afterHand = [];
  /** Where cards that are drawn come from, if not the pile. @type {{spot: Spot, at?: number, sprayed?: boolean} | undefined} */
  source;
  /** When the last card that is flying to a seat gets there. */
  arrived = 0;
  /** The seats that have been hit, and need no second sign. @type {Set<number>} */
  struck = new Set();
  /** Where the player's own card lay. @type {Spot | undefined} */
  played;

  /**
   * @param {Scene} scene
   * @param {Scene | null} before
   * @param {Parts} parts
   */
  constructor(scene, before, { stage, hand, arena, status, current }) {
    this.scene = scene;
    this.stage = stage;
    this.hand = hand;
    this.arena = arena;
    this.status = status;
    this.current = current;
    this.spots = new Spots({ scene, arena, hand });
    const { fresh, events } = scene.state;
    const turns = events.filter(({ type }) => type === "turn").length;
    // History is not acted out, unless it is only the deal that the player has just asked for.
    const history = fresh ? events.some(({ type }) => MOVES.includes(type)) : turns > 3;
    this.events = history ? events.filter(({ type }) => type === "round_end" && !fresh) : events;
    this.deals = this.events.some(({ type }) => type === "deal");
    this.flips = !this.deals && this.events.some(({ type }) => type === "flip");
    /** The side in play at the event being shown. */
    this.side = this.flips ? otherSide(scene.view.side) : scene.view.side;
    const play = this.events.find((event) => event.type === "play");
    this.play = play;
    /** Who is to blame for what befalls others. */
    this.culprit = play?.seat ?? before?.view.penalty?.by;
    /** The penalty that was owed before this move. */
    this.owed = before?.view.penalty?.count ?? 0;
    const suspense = this.events.some(
      (event) =>
        ["press", "challenge", "out"].includes(event.type) ||
        (event.type === "draw" && event.why === "roulette"),
    );
    /** Whether the table is redrawn only as the moments come to it. */
    this.waits = suspense || this.events[0]?.type === "play";
    this.holdsHand = suspense || this.flips || play?.seat !== scene.me;
    stage.tempo = scene.tempo;
    if (fresh || this.flips || this.deals) stage.clear();
    if (fresh || events.length) arena.settle();
    // Read now, while the page is still laid out.
    if (stage.lively && this.events.length)
      for (const part of arena.landmarks) this.spots.box(part);
    const played = stage.lively && play?.index !== undefined && hand.button(play.index);
    if (!played) return;
    this.played = this.spots.of(played.firstElementChild ?? played);
    // Before a Flip the old hand stays on show for a moment.
    played.style.opacity = "0";
  }

  /** When each part of the table is to be redrawn, once the moments are laid out. */
  get turningPoints() {
    const { landing } = this;
    const reveal = Math.max(this.reveal, landing);
    const hush = Math.max(this.hush, reveal);
    return { landing, reveal, hush, handed: this.handed ?? reveal };
  }

  /**
   * The loudest words, in the prompt's place.
   * @param {string} text
   * @param {number} duration
   * @param {string | null} [color] that they name
   */
  shout(text, duration, color) {
    const style = { "--letters": [...text].length };
    const cry = h("div.pop.lettered.cry", { style, "data-color": color }, text);
    this.stage.pop(cry, this.spots.band, this.at, {
      duration,
      slot: -1,
      hides: this.status.element,
    });
    this.hush = Math.max(this.hush, this.at + duration - 100);
  }

  /**
   * @param {string} name
   * @param {number} [seat] whose phone vibrates
   * @param {number} [size]
   */
  sound(name, seat, size, at = this.at) {
    this.stage.later(at, () => cue(name, seat === this.scene.me, size));
  }

  /**
   * @param {number | undefined} seat
   * @param {string} mood
   * @param {"lit" | "lead"} [part]
   */
  feel(seat, mood, part, duration = MOOD_MS) {
    if (seat === undefined) return;
    const lasting = duration * Math.max(this.stage.tempo, 0.6);
    const role = this.stage.lively ? part : undefined;
    this.stage.later(this.at, () => this.arena.seat(seat)?.feel(mood, lasting, role));
  }

  /**
   * @param {number} seat
   * @param {string[]} transform
   */
  move(seat, transform, duration = 360, at = this.at) {
    const frames = { transform: ["none", ...transform, "none"] };
    this.stage.animate(this.arena.seat(seat).body, frames, at, duration, { easing: "ease-out" });
  }

  /**
   * Sends a sign from the piles to whoever it falls on, who winces while the culprit gloats.
   * @param {number} seat
   * @param {...Child} content
   */
  hit(seat, ...content) {
    this.struck.add(seat);
    this.mark(seat, sign("hit", content), { from: this.spots.discards, duration: 1100 });
    this.move(seat, RECOIL, 460, this.at + 240);
    this.feel(seat, "wince", "lead");
    if (this.culprit !== seat) this.feel(this.culprit, "gloat", "lit");
  }

  /** @param {...Child} content */
  banner(...content) {
    // The near edge is free, unless it is about to ask the player for a move.
    const { x, y, width } = this.spots.center;
    const spot = this.scene.myTurn ? { x, y: y - width * 0.7 } : this.spots.band;
    const hides = this.scene.myTurn ? undefined : this.status.element;
    this.stage.pop(sign("news", content), spot, this.at, { slot: -1, hides });
  }

  /** @param {number} strength in pixels */
  quake(strength) {
    const steps = [0, 1, -0.7, 0.45, -0.2, 0];
    const translate = steps.map((step) => `${step * strength * 0.4}px ${step * strength}px`);
    for (const part of this.arena.tabletop) this.stage.animate(part, { translate }, this.at, 320);
  }

  /**
   * Something round that grows from a spot and fades.
   * @param {string} kind
   * @param {{x: number, y: number}} spot
   * @param {number} reach its last width
   * @param {number} duration
   * @param {string | null} [color]
   */
  burst(kind, { x, y }, reach, duration, color) {
    const width = 160;
    const turn = kind === "rays" ? 9 : 0;
    const transform = [0.15, 0.8, 1].map(
      (size, i) => `translate(-50%, -50%) scale(${(size * reach) / width}) rotate(${i * turn}deg)`,
    );
    const frames = { transform, opacity: [0.9, 0.8, 0] };
    const tree = h("div", { class: kind, "data-color": color });
    this.stage.prop(tree, { left: x, top: y, width }, frames, this.at, duration);
  }

  /**
   * Darkens the seats that have no part in the moment.
   * @param {number} duration
   */
  dim(duration, at = this.at) {
    const frames = { opacity: [0, 1, 1, 0], offset: [0, 0.12, 0.75, 1] };
    this.stage.animate(this.arena.part(".dim"), frames, at, duration, { easing: "linear" });
  }

  /**
   * @param {string} text
   * @param {number} duration
   */
  caption(text, duration, at = this.at) {
    if (!this.stage.lively) return;
    this.stage.later(at, () => this.status.caption(text, duration * this.stage.tempo));
  }

  /**
   * Puts a sign on a seat, in place of its last one.
   * @param {number} seat
   * @param {Tree} tree
   * @param {Parameters<Stage["pop"]>[3]} [how]
   */
  mark(seat, tree, how, at = this.at) {
    this.stage.pop(tree, this.spots.plate(seat), at, { slot: seat, ...how });
  }

  /**
   * Redraws the hand, and flies some of its cards in from where they came.
   * @param {() => (HTMLElement | undefined)[]} cards
   * @param {Spot} from
   * @param {number} span the time over which they set off
   */
  receive(cards, from, span, first = this.at) {
    if (!this.stage.lively) return;
    const { left, top } = this.spots.box(this.hand.element);
    const fly = (/** @type {number} */ delay) => {
      // A hand that scrolls would cut the flight off at its edge.
      const translate = `${from.x - left - from.width / 2}px ${from.y - top - from.width * 0.75}px`;
      const start = this.hand.scrolls
        ? { scale: 0.6 }
        : { translate, scale: 0.8, rotate: "-20deg" };
      const frames = [
        { ...start, opacity: 0, offset: 0 },
        { opacity: 1, offset: 0.05 },
      ];
      const whole = { opacity: [1, 1], transform: ["none", "none"] };
      cards().forEach((button, i, { length }) => {
        if (!button) return;
        const at = delay + (i * span) / length;
        this.stage.animate(button, frames, at, FLIGHT_MS, { fill: "backwards" });
        // Until this card lies in the fan, nothing covers it or the one before it.
        for (const open of this.deals ? [] : [button, button.previousElementSibling]) {
          const emblem = open?.querySelector(".covered .card-emblem");
          if (emblem) this.stage.animate(emblem, whole, 0, at + FLIGHT_MS * 0.7);
        }
      });
    };
    if (!this.waits || !this.holdsHand) return fly(first);
    this.handed ??= first;
    const at = this.handed;
    this.afterHand.push(() => this.current() && fly(first - at));
  }

  /**
   * Flies cards to a seat, whose count rises as they arrive.
   * @param {Spot} from
   * @param {number} seat
   * @param {number} count
   * @param {number} span
   * @param {{most?: number, backs?: string[], sprayed?: boolean, each?: (at: number) => void}} [how]
   */
  stream(from, seat, count, span, { most = MOST_STREAMED, backs, sprayed, each } = {}) {
    if (!this.stage.lively) return;
    const [to, flights] = [this.spots.cards(seat), Math.min(count, most)];
    const deliver = this.arena.seat(seat).expect(count, this.scene);
    for (let i = 0; i < flights; i++) {
      const at = this.at + (i * span) / flights;
      const share = Math.floor(((i + 1) * count) / flights) - Math.floor((i * count) / flights);
      const side = backs ? otherSide(this.side) : this.side;
      const degrees = ((i * 47) % 70) - 35;
      const { width } = this.spots.center;
      const lean = ((i * 0.618) % 1) * 2 - 1;
      const top = { x: from.x + lean * width * 1.3, y: from.y - width * (1.1 - lean * lean * 0.5) };
      const high = { ...top, width: width * 0.45, degrees: lean * 260 };
      const way = sprayed
        ? [from, high, { ...to, degrees: degrees + 360 }]
        : [from, { ...to, degrees }];
      const flight = FLIGHT_MS * (way.length - 1);
      if (seat !== this.scene.me || sprayed || this.scene.isOut(seat)) {
        this.stage.fly(card(backs?.[i], side, { back: this.scene.back() }), way, at, flight);
      }
      this.stage.later(at + flight - 30, () => deliver(share));
      each?.(at + flight - 30);
      this.arrived = at + flight;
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
    if (seat === me) this.receive(() => this.hand.buttons(), from, span);
    const most = Math.min(Math.floor(MOST_DEALT / view.counts.length), 5);
    this.stream(from, seat, view.counts[seat], span, { most, backs: view.backs?.[seat] });
  }

  /** @param {Spot} from */
  dealFrom(from) {
    const start = this.at;
    this.scene.stillIn.forEach((seat, i, { length }) => {
      this.at = start + (i * 140) / length;
      this.give(seat, from, 700);
    });
    this.at = start + 850;
  }

  /**
   * Throws backs from one place to another, where nobody counts them.
   * @param {Spot} from
   * @param {Spot} to
   * @param {number} count
   */
  scatter(from, to, count) {
    for (let i = 0; i < count; i++) {
      const back = card(null, this.side, { back: this.scene.back() });
      this.stage.fly(back, [from, { ...to, degrees: i * 25 - 30 }], this.at + i * 60);
    }
  }
}
