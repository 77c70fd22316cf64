// Turns the player's taps into moves, and answers the decisions that leave no choice.

import { cue } from "../art/sound.js";
import { recall, remember } from "../saved/storage.js";
import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { backfires, whatMatters } from "./prompts.js";

/** @import { Send } from "../net/protocol.js" */
/** @import { Play, Scene } from "./scene.js" */

/** The pause before a forced answer varies, or its length would tell what was drawn. */
const [PAUSE_MS, PAUSE_SPREAD_MS] = [1100, 900];
/** Bots read nothing into it. */
const [SHORT_PAUSE_MS, RETRY_MS] = [800, 400];
const DREAD_MS = 900;
/** What a second tap brings, when the first has done its work. */
const HARMLESS = ["no_uno_due", "not_exposed"];

/**
 * @template T
 * @param {(T | null)[]} items
 */
const distinct = (items) => [...new Set(items)].filter((item) => item !== null);

export class Player {
  /** @type {Scene | null} */
  #scene = null;
  #timer = 0;
  #answerAt = 0;
  #parts;

  /**
   * @param {object} parts
   * @param {Send} parts.send
   * @param {import("./picker.js").Picker} parts.picker
   * @param {() => void} parts.changed
   * @param {(text: string) => void} parts.say
   * @param {() => boolean} parts.distracted whether the player is not looking at the game
   */
  constructor(parts) {
    this.#parts = parts;
  }

  /** Whether the next play will carry the call. It is stored, so that a reload leaves it pressed. */
  get armed() {
    return recall(this.#callKey, 0) === this.#scene?.table.round;
  }

  get #callKey() {
    const { table, me } = this.#scene ?? {};
    return `uno.${table?.code}.${table?.seats[me ?? -1]}`;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { picker } = this.#parts;
    const moved = scene.state.prompt !== this.#scene?.state.prompt;
    this.#scene = scene;
    if (moved) {
      // A reaction can wait for its sender, but not while the others do.
      if (picker.kind !== "reaction" || scene.myTurn || scene.over) picker.close();
      const least = scene.alone ? SHORT_PAUSE_MS : PAUSE_MS + Math.random() * PAUSE_SPREAD_MS;
      // A heavy penalty is given time to land, and a fatal one to sink in.
      const heavy = Number((scene.view.penalty?.count ?? 0) >= 4) + Number(scene.fatal);
      const pause = (least + heavy * DREAD_MS) * scene.tempo;
      this.#answerAt = performance.now() + pause * (scene.table.lesson ? 2 : 1);
    }
    if (!scene.nearUno) remember(this.#callKey, null);
    // Uno was pressed while the play was on its way.
    if (this.armed && scene.allows("uno")) this.uno();
    if (!picker.element.open) this.#nameColor();
    this.#answerIfForced();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /**
   * Says why, if the move is refused.
   * @param {string} move
   * @returns {Promise<boolean>} whether it was made
   */
  async move(move) {
    const { send, say, picker } = this.#parts;
    if (!/^(uno|catch)/.test(move)) picker.cancel();
    try {
      await send({ type: "move", prompt: this.#scene?.state.prompt, move });
      return true;
    } catch (error) {
      if (error instanceof Error) throw error;
      const refused = /** @type {import("../net/protocol.js").Refusal} */ (error);
      if (HARMLESS.includes(refused.code)) return false;
      cue("refuse");
      say(refusal(refused));
      return false;
    }
  }

  /** A second press changes nothing, so that a double tap cannot take the call back. */
  uno() {
    const scene = this.#scene;
    if (scene?.allows("uno")) {
      this.#arm(false);
      this.move("uno");
    } else if (scene?.nearUno) {
      this.#arm(true);
      this.#parts.say(t("Ready! You will call Uno with your next card."));
    } else if (scene?.view.hand.length === 1) {
      this.#parts.say(t("You are safe: nobody can catch you now."));
    } else {
      this.#parts.say(t("Call Uno when you play your last card but one."));
    }
  }

  /** @param {boolean} armed */
  #arm(armed) {
    remember(this.#callKey, armed ? this.#scene?.table.round : null);
    this.#parts.changed();
  }

  /** @param {number} index the card's place in the view's hand */
  async play(index) {
    const { picker } = this.#parts;
    const scene = this.#scene;
    if (!scene) return;
    const { hand } = scene.view;
    const face = hand[index];
    const isTwin = (/** @type {string} */ other) => other === face;
    const copy = hand.slice(0, index + 1).filter(isTwin).length;
    const words = ["play", hand.filter(isTwin).length > 1 ? `${face}#${copy}` : face];
    const plays = scene.playsOf(index);
    if (!plays.length) {
      // The server knows the reason.
      await this.move(words.join(" "));
      return;
    }

    if (backfires(scene, face)) {
      if (!(await picker.sure(t("With two players left, this card hits you.")))) return;
    }
    const matters = whatMatters(scene, face);
    const colors = distinct(plays.map((play) => play.color));
    if (colors.length) {
      const color = matters.color ? await picker.color(colors, scene) : colors[0];
      if (color === null) return;
      words.push(color);
    }
    const seats = distinct(plays.map((play) => play.target));
    if (seats.length) {
      const seat = matters.target && seats.length > 1 ? await picker.seat(seats, scene) : seats[0];
      if (seat === null) return;
      words.push(`@${seat}`);
    }
    await this.move([...words, ...(this.armed ? ["uno"] : [])].join(" "));
  }

  async #nameColor() {
    const scene = /** @type {Scene} */ (this.#scene);
    const colors = scene.moves.flatMap((move) => /^color (.+)/.exec(move)?.[1] ?? []);
    if (!colors.length) return;
    this.#parts.picker.aim();
    const color = await this.#parts.picker.color(colors, scene, false);
    if (color === null || (await this.move(`color ${color}`))) return;
    if (this.#scene?.state.prompt === scene.state.prompt) this.#nameColor();
  }

  #answerIfForced(wait = this.#answerAt - performance.now()) {
    this.stop();
    const scene = /** @type {Scene} */ (this.#scene);
    // A catch among the moves counts as a choice: answering would end the chance of it.
    const [move, other] = scene.moves.filter((move) => move !== "uno");
    if (other || (move !== "pass" && move !== "accept") || scene.table.paused) return;
    this.#timer = setTimeout(() => {
      if (scene.alone && this.#parts.distracted()) return this.#answerIfForced(RETRY_MS);
      // If it is refused, the button is still there.
      this.#parts.send({ type: "move", prompt: scene.state.prompt, move }).catch(() => {});
    }, wait);
  }
}
