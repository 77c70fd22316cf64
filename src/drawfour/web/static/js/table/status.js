// The table's voice: the prompt, passing messages, the log and what screen readers hear.

import { openSheet } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { build, shape } from "./bits.js";
import { tellEvent, tellNotice } from "./narrate.js";
import { dangerSentence, pointsSentence, prompt, spokenPrompt } from "./prompts.js";

/** @import { Scene } from "./scene.js" */

/** About so many letters of a prompt fit across a phone, and beside the hint while Catch has its place. */
const [ONE_LINE, BESIDE_HINT, TWO_LINES] = [28, 22, 64];

const [LOG_LINES, SPOKEN_LINES] = [300, 30];

/**
 * How long a text stays up: long enough for a slow reader.
 * @param {string} text
 */
export const readingMs = (text) => 2500 + text.length * 55;

/** As many whole sentences as the two lines under the prompt hold. @param {string[]} told */
function whatFits(told) {
  const sentences = told.join(" ").split(/(?<=[.!?”]) (?=\p{Lu})/u);
  while (sentences.length > 1 && sentences.join(" ").length > TWO_LINES) sentences.pop();
  return sentences.join(" ");
}

/** The page's own title, while ours stands in for it. @type {string | null} */
let usual = null;

/** Says so in the title of a tab in the background. @param {boolean} myTurn */
export function signalTurn(myTurn) {
  if (myTurn && document.hidden) {
    usual ??= document.title;
    document.title = `● ${t("Your turn")} · ${usual}`;
  } else if (usual !== null) {
    document.title = usual;
    usual = null;
  }
}

export class Status {
  /** The latest first. @type {{text: string, color: string}[]} */
  #log = [];
  #latest = "";
  /** The first sentence of the last move. */
  #story = "";
  #caption = "";
  #captionTimer = 0;
  #lastSeconds = false;
  /** @type {Scene | undefined} */
  #drawn;
  #prompt = -1;
  #timer = 0;
  element = build(h("div.status"));
  /** A passing message. Screen readers get it from `voice`. */
  bubble = build(h("p.status.bubble", { "aria-hidden": true, hidden: true }));
  voice = build(h("div.visually-hidden.voice", { role: "log", "aria-live": "polite" }));

  /** @param {Scene} scene */
  follow(scene) {
    const { state } = scene;
    if (state.fresh || state.events.some(({ type }) => type === "deal")) {
      this.#log = [];
      this.#latest = "";
    }
    const asked = state.prompt !== this.#prompt;
    this.#prompt = state.prompt;
    // What was said of the last position may be untrue of this one.
    if (asked || state.events.length) this.bubble.hidden = true;

    const told = [];
    for (const notice of state.notices) {
      if (state.fresh && !notice.played) continue;
      const text = tellNotice(notice, scene);
      if (notice.type === "reaction") this.speak(text);
      else if (text) {
        this.#log.unshift({ text, color: "" });
        this.say(text);
      }
    }
    for (const event of state.events) {
      const text = tellEvent(event, scene);
      if (!text) continue;
      this.#log.unshift({ text, color: ("color" in event && event.color) || "" });
      told.push(text);
    }
    this.#log.splice(LOG_LINES);
    for (const text of state.fresh ? [] : told.slice(-SPOKEN_LINES)) this.speak(text);
    if (told.length) this.#latest = whatFits(state.fresh ? told.slice(-1) : told);
    if (told.length) this.#story = state.fresh ? "" : told[0];

    if (asked && (scene.myTurn || scene.plays.length)) this.speak(spokenPrompt(scene));
  }

  /** The scene is the one that the table shows, which may be a card's flight behind. */
  draw(scene = this.#drawn) {
    if (!scene) return;
    this.#drawn = scene;
    const { state, me, shared, view } = scene;
    const mine = !this.#caption && (scene.myTurn || scene.plays.length > 0);
    // On the shared screen a lamp says whose turn it is, and the words tell what happened.
    const story = shared && !view.penalty && view.decision !== "roulette" && this.#story;
    const peril = scene.replay || (scene.myTurn && scene.fatal) ? "" : dangerSentence(scene);
    const danger = this.#lastSeconds ? pointsSentence(scene) : peril;
    const role = state.you === null ? t("You are watching") : t("You will be dealt in next round");
    const narrow = scene.myTurn && scene.table.hints && scene.catchable.length > 0;
    const line = (/** @type {string} */ text) =>
      h("span", { class: { long: text.length > (narrow ? BESIDE_HINT : ONE_LINE) } }, text);
    this.element.classList.toggle("beside-hint", narrow);
    draw(
      this.element,
      h(
        "p.prompt.lettered",
        { key: this.#caption || (mine && state.prompt), class: { mine, caption: this.#caption } },
        line(this.#caption || story || prompt(scene)),
      ),
      danger ? h("p.danger", {}, line(danger)) : h("p.latest", {}, line(this.#latest)),
      me === null && !shared && state.holder !== null && h("p.role", {}, line(role)),
    );
  }

  /** @param {boolean} lastSeconds whether the round's clock is about to run out */
  countPoints(lastSeconds) {
    if (lastSeconds === this.#lastSeconds) return;
    this.#lastSeconds = lastSeconds;
    this.draw();
    if (this.#drawn && lastSeconds) this.speak(pointsSentence(this.#drawn));
  }

  /**
   * Says who did what to whom, in the prompt's place.
   * @param {string} text
   * @param {number} ms
   */
  caption(text, ms) {
    clearTimeout(this.#captionTimer);
    if (text) this.#captionTimer = setTimeout(() => this.caption("", 0), ms);
    this.#caption = text;
    this.draw();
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
    this.voice.append(build(h("p", {}, text)));
    if (this.voice.children.length > SPOKEN_LINES) this.voice.firstElementChild?.remove();
  }

  openLog() {
    openSheet(t("Game log"), () =>
      h(
        "ol.status.log",
        { reversed: true, tabindex: 0, "aria-label": t("Game log") },
        this.#log.map(({ text, color }) => h("li", {}, shape(color), text)),
      ),
    );
  }
}
