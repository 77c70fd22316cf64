// Notes that wait to be read: what a special does when it is first met, why one that matched
// nothing could be played, and the hand that a challenge reveals.

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { button } from "../sheet.js";
import { recall, remember } from "../storage.js";
import { cardEffect, cardName } from "../words.js";
import { card, spread } from "./bits.js";
import { readingMs } from "./status.js";

/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Tip
 * @property {string} title
 * @property {string} text
 * @property {HTMLElement} picture
 * @property {HTMLElement | false} [action]
 */

/** A tip holds the game up, so it goes by itself in the end. This is on top of the reading time. */
const [PATIENCE_MS, RETRY_MS] = [5000, 1000];

/**
 * Notes that the player has met something, and says whether it is for the first time.
 * @param {string} topic
 */
export function meet(topic) {
  const met = recall("tips.met", /** @type {string[]} */ ([]));
  if (!met.includes(topic)) remember("tips.met", [...met, topic]);
  return !met.includes(topic);
}

export const tipsWanted = () => recall("tips.wanted", true);

/** @param {boolean} wanted */
export const wantTips = (wanted) => remember("tips.wanted", wanted);

export class Tips {
  /** The first is on show. @type {Tip[]} */
  #queue = [];
  #timer = 0;
  #on;
  element = el("aside", { class: "tip", hidden: true, "aria-label": t("Tip") });

  /**
   * @param {object} on
   * @param {(open: boolean) => void} on.toggle
   * @param {() => void} on.official
   * @param {(text: string) => void} on.speak
   * @param {() => void} on.refocus
   */
  constructor(on) {
    this.#on = on;
  }

  get open() {
    return this.#queue.length > 0;
  }

  /**
   * @param {Scene} scene
   * @param {number} wait how long the effects take that should be seen first
   */
  show(scene, wait) {
    if (scene.over) return this.clear();
    if (scene.me === null || scene.state.fresh) return;
    const { events } = scene.state;
    if (events.some(({ type, seat }) => seat === scene.me && ["play", "pass"].includes(type))) {
      this.close();
    }
    const idle = !this.open;
    const catching = scene.view.counts.some((count, seat) => count === 1 && seat !== scene.me);
    for (const event of events) {
      if (event.type === "challenge" && event.shown) this.#queue.push(this.#reveal(scene, event));
      if (event.type !== "play") continue;
      // In a lesson the coach does the explaining.
      const wanted = tipsWanted() && !scene.table.lesson;
      if (event.unmatched && wanted && meet("unmatched")) {
        this.#queue.push(this.#rulebook(scene, event.face));
      }
      // Tips never pile up: a card that must wait gets its tip the next time.
      // Nor does one cover a Catch button.
      const text = this.open || catching ? "" : cardEffect(event.face);
      const topic = event.face.includes("blank") ? text : event.face.split("-")[1];
      if (text && meet(topic ?? "wild") && wanted) {
        this.#queue.push(this.#special(scene, event.face, text));
      }
    }
    if (idle && this.open) {
      this.#on.toggle(true);
      this.#timer = setTimeout(() => this.#present(), wait);
    }
  }

  /** Closes the tip on show, which makes way for the next. */
  close() {
    if (!this.#queue.shift()) return;
    clearTimeout(this.#timer);
    const focused = this.element.contains(document.activeElement);
    this.element.hidden = true;
    if (focused) this.#on.refocus();
    if (this.open) this.#present();
    else this.#on.toggle(false);
  }

  clear() {
    this.#queue.splice(1);
    this.close();
  }

  #present() {
    const [{ title, text, picture, action }] = this.#queue;
    const close = button(t("Got it"), () => this.close(), "primary tip-close");
    fill(
      this.element,
      picture,
      el("p", {}, el("b", {}, title), " ", text),
      el("div", { class: "tip-buttons" }, action, close),
    );
    this.element.hidden = false;
    this.#on.speak(`${title} ${text}`);
    this.#expire(readingMs(title + text) + PATIENCE_MS);
  }

  /** @param {number} wait */
  #expire(wait) {
    this.#timer = setTimeout(() => {
      const attended = this.element.matches(":focus-within") || this.element.matches(":hover");
      if (attended || document.hidden) this.#expire(RETRY_MS);
      else this.close();
    }, wait);
  }

  /**
   * @param {Scene} scene
   * @param {string} face
   * @param {string} text
   */
  #special(scene, face, text) {
    const enough = () => {
      wantTips(false);
      this.clear();
    };
    return {
      title: t("{card}:", { card: cardName(face) }),
      text,
      picture: card(face, scene.view.side),
      action: button(t("No more tips"), enough, "quiet"),
    };
  }

  /**
   * @param {Scene} scene
   * @param {string} face
   */
  #rulebook(scene, face) {
    const accept = () => {
      this.close();
      this.#on.official();
    };
    const offer = scene.isHost && scene.rules.rulebook !== "official";
    const label = scene.alone ? t("Restart with official rules") : t("Use official rules");
    return {
      title: t("Not a mistake!"),
      text: t("Here specials play on anything. In the official rulebook they must match."),
      picture: card(face, scene.view.side),
      action: offer && button(label, accept),
    };
  }

  /**
   * @param {Scene} scene
   * @param {import("../protocol.js").GameEvent} event
   */
  #reveal(scene, { target, bluff, shown }) {
    return {
      title: bluff ? t("It was a bluff!") : t("It was no bluff."),
      text: t("Only you see what {name} held.", { name: scene.name(target) }),
      picture: spread(shown, scene.view.side),
    };
  }
}
