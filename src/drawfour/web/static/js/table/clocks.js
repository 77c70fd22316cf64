// The round's clock and the turn timer. The server keeps the time; these only count along.

import { cue } from "../art/sound.js";
import { el } from "../dom.js";
import { t, tn } from "../i18n.js";
import { icon } from "../sheet.js";

/** @import { Scene } from "./scene.js" */

const TICK_MS = 250;
const [ROUND_WARNING, TURN_WARNING] = [30, 5];

/** @param {number} seconds */
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export class Clocks {
  /** @type {Scene | null} */
  #scene = null;
  #since = 0;
  #ticker = 0;
  /** The seconds last shown. @type {{round: number | null, turn: number | null}} */
  #shown = { round: null, turn: null };
  #time = el("span");
  #more = el("small", { "aria-hidden": true }, icon("plus"));
  #speak;
  round = el(
    "button",
    { type: "button", class: "button clock", hidden: true },
    this.#time,
    this.#more,
  );
  turn = el("span", { class: "turn-timer", role: "timer", hidden: true });

  /** @param {{addTime: () => void, speak: (text: string) => void}} on */
  constructor(on) {
    this.round.onclick = on.addTime;
    this.#speak = on.speak;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#since = performance.now();
    const { running, round_ms, turn_ms } = scene.state.clock;
    this.round.disabled = !scene.isHost;
    this.#more.hidden = !scene.isHost;
    this.round.classList.toggle("stopped", !running);
    this.stop();
    if (running && (round_ms ?? turn_ms) !== null) {
      this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    }
    this.#tick();
  }

  stop() {
    clearInterval(this.#ticker);
  }

  #tick() {
    const { state, table, over, isHost, myTurn } = /** @type {Scene} */ (this.#scene);
    const { running, round_ms, round_floor_ms, turn_ms } = state.clock;
    const passed = running ? performance.now() - this.#since : 0;
    const left = (/** @type {number | null} */ ms, floor = 0) =>
      ms === null || over ? null : Math.ceil(Math.max(ms - passed, floor) / 1000);
    const [round, turn] = [left(round_ms, round_floor_ms ?? 0), left(turn_ms)];

    this.round.hidden = round === null;
    if (round !== null) {
      const time = minutes(round);
      const label = isHost
        ? t("{time} left in this round. Add a minute", { time })
        : t("{time} left in this round", { time });
      if (this.round.title !== label) {
        this.#time.textContent = time;
        this.round.title = label;
        this.round.setAttribute("aria-label", label);
        this.round.classList.toggle("urgent", round <= ROUND_WARNING);
      }
      if (round <= ROUND_WARNING && (this.#shown.round ?? 0) > ROUND_WARNING) {
        this.#speak(t("{time} left in this round", { time }));
      }
    }

    this.turn.hidden = turn === null;
    if (turn !== null && turn !== this.#shown.turn) {
      const label = tn("{count} second left", "{count} seconds left", turn);
      this.turn.textContent = String(turn);
      this.turn.setAttribute("aria-label", label);
      this.turn.style.setProperty("--left", String(turn / (table.settings.turn_seconds || turn)));
      this.turn.classList.toggle("urgent", turn <= TURN_WARNING);
      if (myTurn && turn <= TURN_WARNING) cue("tick");
      if (myTurn && turn === TURN_WARNING) this.#speak(label);
    }
    this.#shown = { round, turn };
  }
}
