// The round's clock and the turn timer. The server keeps the time; these only count along.

import { cue } from "../art/sound.js";
import { icon } from "../ui/controls.js";
import { draw, h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";
import { build } from "./bits.js";

/** @import { Scene } from "./scene.js" */

const TICK_MS = 250;
const [ROUND_WARNING, TURN_WARNING] = [30, 5];

/** @param {number} seconds */
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export class Clocks {
  #ticker = 0;
  /** The seconds last shown. @type {{round: number | null, turn: number | null}} */
  #shown = { round: null, turn: null };
  #on;
  round = build(h("div.clocks"));
  turn = build(h("div.clocks.of-turn"));

  /** @param {{addTime: () => void, speak: (text: string) => void, lastSeconds: (last: boolean) => void, tick: () => void}} on */
  constructor(on) {
    this.#on = on;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { running, round_ms, turn_ms, away } = scene.state.clock;
    this.stop();
    if ((running && (round_ms ?? turn_ms) !== null) || away.length) {
      this.#ticker = setInterval(() => this.#tick(scene), TICK_MS);
    }
    this.#tick(scene);
  }

  stop() {
    clearInterval(this.#ticker);
  }

  /** @param {Scene} scene */
  #tick({ state, table, over, isHost, myTurn, age }) {
    const { running, round_ms, round_floor_ms, turn_ms, away } = state.clock;
    const left = (/** @type {number | null} */ ms, floor = 0) =>
      ms === null || over ? null : Math.ceil(Math.max(ms - (running ? age : 0), floor) / 1000);
    const [round, turn] = [left(round_ms, round_floor_ms ?? 0), left(turn_ms)];

    const time = minutes(round ?? 0);
    const remaining = t("{time} left in this round", { time });
    const label = isHost ? t("{time} left in this round. Add a minute", { time }) : remaining;
    const urgent = round !== null && round <= ROUND_WARNING;
    const look = { class: { urgent, stopped: !running }, disabled: !isHost };
    const clock = { ...look, title: label, "aria-label": label, onclick: this.#on.addTime };
    const face = h("span", {}, time, isHost && icon("plus"));
    draw(this.round, round !== null && h("button.clock", clock, face));
    if (urgent && (this.#shown.round ?? 0) > ROUND_WARNING) this.#on.speak(remaining);
    this.#on.lastSeconds(urgent);

    const seconds = tn("{count} second left", "{count} seconds left", turn ?? 0);
    const hurry = turn !== null && turn <= TURN_WARNING;
    const whole = table.settings.turn_seconds || table.least_turn_seconds || turn || 1;
    const style = { "--left": (turn ?? 0) / whole };
    const timer = { role: "timer", "aria-label": seconds, class: { urgent: hurry }, style };
    const last = hurry && h("b.lettered", {}, t("{seconds} s", { seconds: turn }));
    draw(this.turn, turn !== null && h("span.turn-timer", timer, h("i"), last));
    if (myTurn && hurry && turn !== this.#shown.turn) {
      cue("tick");
      if (turn === TURN_WARNING) this.#on.speak(seconds);
    }
    this.#shown = { round, turn };
    if (away.length) this.#on.tick();
  }
}
