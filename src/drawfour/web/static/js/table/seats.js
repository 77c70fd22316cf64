// The players round the table, and the player's own plate by the hand.

import { el, fill } from "../dom.js";
import { t, tc } from "../i18n.js";
import { icon, openSheet } from "../sheet.js";
import { colorName, symbolName } from "../words.js";
import {
  avatar,
  card,
  cardCount,
  changed,
  otherSide,
  pointCount,
  shape,
  spread,
  unseen,
  unspoken,
} from "./bits.js";
import { byFace } from "./hand.js";

/** @import { GameEvent } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** More than these add nothing to a fan but work. */
const [MOST_BACKS, MOST_FACES] = [8, 14];
const MOVES = ["play", "draw", "press", "dry", "skip", "uno", "challenge"];

/**
 * A seat's last move, in a word or two.
 * @param {GameEvent} event
 */
function shortly({ type, face, count }) {
  if (type === "draw") return [t("Drew {count}", { count })];
  if (type === "skip") return [t("Skipped")];
  if (type === "uno") return [t("Uno!")];
  if (type === "challenge") return [t("Challenged")];
  if (type !== "play") return [t("Phew!")];
  const [color] = face.split("-");
  if (color === "wild") return [symbolName(face)];
  return [shape(color), unseen(`${colorName(color)} `), symbolName(face)];
}

class Seat {
  #portrait = el("div", { class: "seat-portrait" });
  #name = el("b", { class: "seat-name" });
  #count = el("span", { class: "seat-count" });
  #last = el("span", { class: "seat-last" });
  #score = el("span", { class: "seat-score" });
  #button = el("button", { type: "button", class: "seat-button", hidden: true });
  fan = el("div", { class: "seat-fan", "aria-hidden": true });
  /** @type {GameEvent | null} */
  lastMove = null;

  /**
   * @param {number} seat
   * @param {"li" | "div"} tag
   */
  constructor(seat, tag) {
    this.seat = seat;
    const parts = [this.#portrait, this.#name, this.#count, this.fan, this.#last, this.#score];
    this.element = el(tag, { class: "seat", "data-seat": seat }, parts, this.#button);
  }

  /**
   * @param {Scene} scene
   * @param {(move: string) => void} move
   */
  show(scene, move) {
    const { seat } = this;
    const { view, me } = scene;
    const player = scene.player(seat);
    const [name, count, score] = [scene.name(seat), view.counts[seat], view.scores[seat]];
    const team = scene.team(seat);
    const standIn = Boolean(player && !player.bot && (player.stand_in || player.left));
    const away = standIn || Boolean(player && !player.bot && !player.here);

    this.element.setAttribute("aria-current", String(view.turn === seat));
    this.element.classList.toggle("away", away);
    this.element.classList.toggle("last-card", count === 1);
    if (changed(this.#portrait, player?.look, name, team, away, scene.you)) {
      this.#name.textContent = seat === scene.you ? t("You") : name;
      this.element.title = name;
      const label = t("Team {letter}", { letter: team });
      fill(
        this.#portrait,
        avatar(player),
        team !== "" && el("span", { class: "team", title: label }, unspoken(team), unseen(label)),
      );
      this.element.classList.toggle(
        "partner",
        me !== null && team !== "" && team === scene.team(me),
      );
    }
    if (changed(this.#count, count)) fill(this.#count, unspoken(count), unseen(cardCount(count)));
    if (changed(this.#score, score)) {
      fill(this.#score, icon("trophy"), unspoken(score), unseen(pointCount(score)));
    }
    if (changed(this.#last, this.lastMove, away, standIn)) {
      const absence = [icon("away"), standIn ? t("Bot plays") : t("Away")];
      fill(this.#last, away ? absence : this.lastMove && shortly(this.lastMove));
    }
    if (seat === me) return;

    const open = scene.replay?.hands;
    const shown = open ?? view.backs;
    const backs = shown && [...shown[seat]].sort(byFace);
    const side = backs && !open ? otherSide(view.side) : view.side;
    const faces = backs?.slice(0, MOST_FACES) ?? Array(Math.min(count, MOST_BACKS)).fill(null);
    if (changed(this.fan, faces, side, scene.back(seat))) {
      const leaves = faces.map((face, i, { length }) => {
        const leaf = el("span", {}, card(face, side, scene.back(seat)));
        leaf.style.setProperty("--lean", String((2 * i + 1 - length) / Math.max(length, 5)));
        return leaf;
      });
      fill(this.fan, leaves);
    }

    // Offered on anyone with one card, so that it does not give away who forgot to call.
    const catchable = me !== null && count === 1 && scene.callsUno;
    const title = open ? t("{name}’s hand", { name }) : t("The backs of {name}’s cards", { name });
    this.#button.hidden = (scene.over && !open) || !(catchable || backs?.length);
    this.#button.classList.toggle("catch", catchable);
    this.#button.setAttribute("aria-label", catchable ? t("Catch {name}", { name }) : title);
    this.#button.onclick = catchable
      ? () => move(`catch @${seat}`)
      : () => openSheet(title, spread(backs ?? [], side));
    if (changed(this.#button, catchable)) {
      fill(this.#button, catchable && el("span", {}, tc("button", "Catch!")));
    }
  }
}

export class Seats {
  /** By seat number. @type {Seat[]} */
  #seats = [];
  #move;
  element = el("ul", { class: "seats", "aria-label": t("Players") });
  mine = el("div", { class: "my-seat" });

  /** @param {(move: string) => void} move */
  constructor(move) {
    this.#move = move;
  }

  /** @param {number} seat */
  at(seat) {
    return this.#seats[seat];
  }

  /** @param {Scene} scene */
  show(scene) {
    const { me, seats, state } = scene;
    if (changed(this.element, seats, me)) {
      this.#seats = seats.map((_, seat) => new Seat(seat, seat === me ? "div" : "li"));
      fill(
        this.element,
        seats.filter((seat) => seat !== me).map((seat) => this.at(seat).element),
      );
      fill(this.mine, me !== null && this.at(me).element);
    }
    for (const event of state.events) {
      if (event.type === "deal") for (const seat of this.#seats) seat.lastMove = null;
      if (MOVES.includes(event.type)) this.at(event.seat).lastMove = event;
    }
    for (const seat of this.#seats) seat.show(scene, this.#move);
  }
}
