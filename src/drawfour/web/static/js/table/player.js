// Turns the player's taps into moves, and answers the decisions that leave no choice.

import { cue } from "../art/sound.js";
import { t } from "../i18n.js";
import { refusal } from "../refusals.js";

/** @import { Send } from "../protocol.js" */
/** @import { Play, Scene } from "./scene.js" */

/** The pause before a forced answer varies, or its length would tell what was drawn. */
const [PAUSE_MS, PAUSE_SPREAD_MS, RETRY_MS] = [1100, 900, 400];

/**
 * @template T
 * @param {(T | null)[]} items
 */
const distinct = (items) => [...new Set(items)].filter((item) => item !== null);

/**
 * After the last card nobody plays on, so a choice counts only if it changes the scores.
 * @param {Scene} scene
 * @param {string} face
 */
function whatMatters({ view, rules }, face) {
  if (view.hand.length > 1) return { color: true, target: true };
  const effect = face.startsWith("wild-blank") ? rules.blanks[Number(face.at(-1)) - 1] : face;
  return {
    color: face === "wild-drawcolor",
    target: effect.includes("target") && (rules.teams || rules.scoring === "lowest"),
  };
}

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
   * @param {import("./actions.js").Actions} parts.actions
   * @param {(text: string) => void} parts.say
   * @param {() => boolean} parts.distracted whether the player is not looking at the game
   */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { picker, actions } = this.#parts;
    const moved = scene.state.prompt !== this.#scene?.state.prompt;
    this.#scene = scene;
    if (moved) {
      picker.close();
      const pause = (PAUSE_MS + Math.random() * PAUSE_SPREAD_MS) * scene.tempo;
      this.#answerAt = performance.now() + pause * (scene.table.lesson ? 2 : 1);
    }
    if (scene.over) actions.armed = false;
    // Uno was pressed while the play was on its way.
    if (actions.armed && scene.allows("uno")) this.uno();
    if (scene.myTurn && scene.view.decision === "color" && !picker.element.open) this.#nameColor();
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
      cue("refuse");
      say(refusal(/** @type {any} */ (error)));
      return false;
    }
  }

  uno() {
    const { actions, say } = this.#parts;
    if (this.#scene?.allows("uno")) {
      actions.armed = false;
      this.move("uno");
    } else if (this.#scene?.view.hand.length === 1 && !this.#scene.over) {
      say(t("You are safe: nobody can catch you now."));
    } else {
      actions.armed = !actions.armed;
      if (actions.armed) say(t("Ready! You will call Uno with your next card."));
    }
  }

  /** @param {number} index the card's place in the view's hand */
  async play(index) {
    const { picker, actions } = this.#parts;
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

    const matters = whatMatters(scene, face);
    const colors = distinct(plays.map((play) => play.color));
    if (colors.length) {
      const color = matters.color ? await picker.color(colors, hand) : colors[0];
      if (color === null) return;
      words.push(color);
    }
    const seats = distinct(plays.map((play) => play.target));
    if (seats.length) {
      const seat = matters.target && seats.length > 1 ? await picker.seat(seats, scene) : seats[0];
      if (seat === null) return;
      words.push(`@${seat}`);
    }
    const { armed } = actions;
    actions.armed = false;
    const made = await this.move([...words, ...(armed ? ["uno"] : [])].join(" "));
    if (armed && !made) actions.armed = true;
  }

  async #nameColor() {
    const scene = /** @type {Scene} */ (this.#scene);
    const colors = scene.moves.flatMap((move) => /^color (.+)/.exec(move)?.[1] ?? []);
    if (!colors.length) return;
    const color = await this.#parts.picker.color(colors, scene.view.hand, false);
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
