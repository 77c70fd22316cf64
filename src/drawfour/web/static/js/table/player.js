// Turns the player's taps into moves, and answers the decisions that leave no choice.

import { cue } from "../art/sound.js";
import { recall, remember } from "../saved/storage.js";
import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";

/** @import { Offer, Send } from "../net/protocol.js" */
/** @import { Scene } from "./scene.js" */

/** The pause before a forced answer varies, or its length would tell what was drawn. */
const [PAUSE_MS, PAUSE_SPREAD_MS] = [1100, 900];
/** Bots read nothing into it. */
const [SHORT_PAUSE_MS, RETRY_MS] = [800, 400];
const DREAD_MS = 900;
/** What a second tap brings, when the first has done its work. */
const HARMLESS = ["no_uno_due", "not_exposed"];

/**
 * After the last card nobody plays on, so a choice counts only if it changes the scores.
 * @param {Offer} offer
 * @param {Scene} scene
 */
export function whatMatters({ preview }, { rules }) {
  if (preview?.next !== null || preview.cards || preview.may_answer) {
    return { color: true, target: true };
  }
  return {
    color: preview.draws.some(({ unit }) => unit === "color"),
    target: preview.draws.length > 0 && (rules.teams || rules.scoring === "lowest"),
  };
}

/**
 * The offers that have the chosen color or target; none if the player has thought better of it.
 * @template {"color" | "target"} Key
 * @param {Offer[]} offers
 * @param {Key} key
 * @param {false | ((choices: NonNullable<Offer[Key]>[]) => Promise<Offer[Key] | null>)} ask
 */
async function narrowed(offers, key, ask) {
  const choices = [...new Set(offers.flatMap((offer) => offer[key] ?? []))];
  if (!ask || choices.length < 2) return offers;
  const choice = await ask(/** @type {NonNullable<Offer[Key]>[]} */ (choices));
  return offers.filter((offer) => offer[key] === choice);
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
      const idle = picker.kind === "reaction" || scene.isOut(scene.me ?? -1);
      if (!idle || scene.myTurn || scene.over) picker.close();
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
    } catch (/** @type {any} */ error) {
      if (error instanceof Error) throw error;
      if (HARMLESS.includes(error.code)) return false;
      cue("refuse");
      say(refusal(error));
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
    const scene = this.#scene;
    if (!scene) return;
    const { hand } = scene.view;
    const [face, plays] = [hand[index], scene.playsOf(index)];
    // The server knows the reason against a card that has no offer.
    const move = plays.length ? (await this.#choose(plays, scene))?.move : `play ${face}`;
    if (!move) return;
    // In Flip, alike cards differ by their backs.
    const twins = hand.flatMap((other, at) => (other === face ? at : []));
    const nth = twins.length > 1 ? `#${twins.indexOf(index) + 1}` : "";
    await this.move(move.replace(face, face + nth) + (this.armed ? " uno" : ""));
  }

  /**
   * @param {Offer[]} plays of one card
   * @param {Scene} scene
   */
  async #choose(plays, scene) {
    const { picker } = this.#parts;
    let left = plays;
    // Even where only the flex side fits: no tap spends a mark without saying so.
    if (plays.some(({ flex }) => flex)) {
      const ways = [false, true].flatMap((flex) => plays.find((play) => play.flex === flex) ?? []);
      const way = await picker.way(ways, scene);
      if (!way) return;
      left = plays.filter(({ flex }) => flex === (way === "flex"));
    }
    if (scene.backfires(left[0])) {
      if (!(await picker.sure(t("With two players left, this card hits you.")))) return;
    }
    const { color, target } = whatMatters(left[0], scene);
    left = await narrowed(left, "color", color && ((colors) => picker.color(colors, scene)));
    left = await narrowed(left, "target", target && ((seats) => picker.seat(seats, scene)));
    return left[0];
  }

  async #nameColor() {
    const scene = /** @type {Scene} */ (this.#scene);
    const { picker } = this.#parts;
    const offers = scene.offers.filter(({ action }) => action === "color");
    if (!offers.length) return;
    picker.aim();
    const [named] = await narrowed(offers, "color", (colors) => picker.color(colors, scene, false));
    if (!named || (await this.move(named.move))) return;
    if (this.#scene?.state.prompt === scene.state.prompt) this.#nameColor();
  }

  #answerIfForced(wait = this.#answerAt - performance.now()) {
    this.stop();
    const scene = /** @type {Scene} */ (this.#scene);
    // A catch among the moves counts as a choice: answering would end the chance of it.
    const [move, other] = scene.offers.flatMap(({ move }) => (move === "uno" ? [] : move));
    if (other || (move !== "pass" && move !== "accept") || scene.table.paused) return;
    if (scene.state.clock.dare?.ms) return;
    this.#timer = setTimeout(() => {
      if (scene.alone && this.#parts.distracted()) return this.#answerIfForced(RETRY_MS);
      // If it is refused, the button is still there.
      this.#parts.send({ type: "move", prompt: scene.state.prompt, move }).catch(() => {});
    }, wait);
  }
}
