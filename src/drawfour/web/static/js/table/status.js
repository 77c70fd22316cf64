// The table's voice: the status line, passing messages, the log and what screen readers hear.

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { openSheet } from "../sheet.js";
import { changed, shape } from "./bits.js";
import { tellEvent, tellNotice } from "./narrate.js";
import { prompt, spokenPrompt } from "./prompts.js";

/** @import { Scene } from "./scene.js" */

const [LOG_LINES, SPOKEN_LINES] = [300, 30];

/**
 * How long a text stays up: long enough for a slow reader.
 * @param {string} text
 */
export const readingMs = (text) => 2500 + text.length * 55;

export class Status {
  #prompt = el("p", { class: "prompt" });
  #latest = el("p", { class: "latest" });
  #role = el("p", { class: "chip role" });
  #log = el("ol", { class: "log", reversed: true, tabindex: 0, "aria-label": t("Game log") });
  #timer = 0;
  element = el("div", { class: "status" }, this.#prompt, this.#latest, this.#role);
  /** A passing message. Screen readers get it from `voice`. */
  bubble = el("p", { class: "bubble", "aria-hidden": true, hidden: true });
  voice = el("div", { class: "visually-hidden voice", role: "log", "aria-live": "polite" });

  /**
   * @param {Scene} scene
   * @param {boolean} shared whether this is the shared screen
   */
  show(scene, shared) {
    const { state, me } = scene;
    if (state.fresh || state.events.some(({ type }) => type === "deal")) {
      fill(this.#log);
      fill(this.#latest);
    }
    const asked = changed(this.element, state.prompt);
    if (asked) this.bubble.hidden = true;

    const told = [];
    for (const notice of state.fresh ? [] : state.notices) {
      const text = tellNotice(notice, scene);
      if (notice.type === "reaction") this.speak(text);
      else if (text) {
        this.#record(text);
        this.say(text);
      }
    }
    for (const event of state.events) {
      const text = tellEvent(event, scene);
      if (!text) continue;
      this.#record(text, event.color);
      told.push(text);
      if (!state.fresh) this.speak(text);
    }
    if (told.length) this.#latest.textContent = told.slice(state.fresh ? -1 : -3).join(" ");

    if (asked && (scene.myTurn || scene.plays.length)) this.speak(spokenPrompt(scene));
    this.#prompt.textContent = prompt(scene);
    this.element.classList.toggle("mine", scene.myTurn || scene.plays.length > 0);
    this.#role.hidden = me !== null || shared;
    this.#role.textContent =
      state.you === null ? t("You are watching") : t("You will be dealt in next round");
  }

  /**
   * Shows a message for a moment, and speaks it.
   * @param {string} text
   */
  say(text) {
    this.bubble.textContent = text;
    this.bubble.hidden = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.bubble.toggleAttribute("hidden", true), readingMs(text));
    this.speak(text);
  }

  /** @param {string} text */
  speak(text) {
    this.voice.append(el("p", {}, text));
    if (this.voice.children.length > SPOKEN_LINES) this.voice.firstElementChild?.remove();
  }

  openLog() {
    openSheet(t("Game log"), this.#log);
  }

  /**
   * @param {string} text
   * @param {string} [color]
   */
  #record(text, color) {
    this.#log.prepend(el("li", {}, shape(color ?? ""), text));
    if (this.#log.children.length > LOG_LINES) this.#log.lastElementChild?.remove();
  }
}
