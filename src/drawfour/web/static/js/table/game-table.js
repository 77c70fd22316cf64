// `<game-table>`: draws each state that it is shown, and sends the player's moves. It serves
// players, watchers, replays and, with the attribute `screen`, the shared screen.

import { fill } from "../dom.js";
import { t } from "../i18n.js";
import { refusal } from "../refusals.js";
import { Actions } from "./actions.js";
import { Arena } from "./arena.js";
import { Clocks } from "./clocks.js";
import { Coach } from "./coach.js";
import { runEffects } from "./effects.js";
import { Hand } from "./hand.js";
import { controlOf, tellHint } from "./hints.js";
import { openKeys, pressKey } from "./keys.js";
import { Middle } from "./middle.js";
import { Picker } from "./picker.js";
import { Player } from "./player.js";
import { Scene } from "./scene.js";
import { Scores } from "./scores.js";
import { Seats } from "./seats.js";
import { FLIGHT_MS, Stage } from "./stage.js";
import { Status } from "./status.js";
import { signalTurn } from "./tab-signal.js";
import { Timeline } from "./timeline.js";
import { Tips } from "./tips.js";
import { TopBar } from "./top-bar.js";

/** @import { Send, State } from "../protocol.js" */
/** @import { Hint } from "./hints.js" */

const modalOpen = () => document.querySelector("dialog:modal") !== null;

class GameTable extends HTMLElement {
  /** The page sets this. @type {Send} */
  send = () => Promise.reject({ code: "offline" });

  /** @type {Scene | null} */
  #scene = null;
  /** @type {Hint | null} */
  #hint = null;
  /** @type {State["events"] | null} */
  #shownEvents = null;
  #unanswered = 0;
  #listening = new AbortController();

  #stage = new Stage();
  #status = new Status();
  #speak = (/** @type {string} */ text) => this.#status.speak(text);
  #say = (/** @type {string} */ text) => this.#status.say(text);
  #move = (/** @type {string} */ move) => void this.#player.move(move);

  #hand = new Hand((index) => this.#scene?.replay || this.#player.play(index));
  #seats = new Seats(this.#move);
  #middle = new Middle(() => this.#move("draw"));
  #arena = new Arena(this.#seats.element, this.#middle.element);
  #picker = new Picker(() => this.#guide());
  #coach = new Coach(this.#speak);
  #actions = new Actions({ move: this.#move, uno: () => this.#uno(), hint: () => this.#advise() });
  #clocks = new Clocks({ addTime: () => this.#request("add_time"), speak: this.#speak });
  #topBar = new TopBar(this.#clocks.round, {
    log: () => this.#status.openLog(),
    keys: () => this.#scene && openKeys(this.#scene),
  });
  #tips = new Tips({
    toggle: (open) => this.#emit("table-hold", open),
    official: () => this.#emit("table-official"),
    speak: this.#speak,
    refocus: () => this.#hand.focus(),
  });
  #scores = new Scores({
    send: (type) => this.#request(type),
    home: () => this.#emit("table-home"),
    again: () => this.#emit("table-again"),
    toggle: (open) => this.#cover(open),
  });
  /** @type {Player} */
  #player = new Player({
    send: (message) => this.#send(message),
    picker: this.#picker,
    actions: this.#actions,
    say: this.#say,
    distracted: () => document.hidden || this.#tips.open || modalOpen(),
  });

  /** For the page's own buttons. */
  corner = this.#topBar.corner;
  rewards = this.#scores.rewards;

  connectedCallback() {
    // In the order that they are read, and reached by Tab.
    fill(
      this,
      [this.#topBar.element, this.#arena.element, this.#coach.element],
      [this.#seats.mine, this.#status.element, this.#hand.element, this.#actions.element],
      [this.#picker.element, this.#tips.element, this.#scores.element],
      [this.#status.bubble, this.#status.voice, this.#stage.element],
    );
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    document.addEventListener("visibilitychange", () => this.#signal(), { signal });
    this.#arena.element.addEventListener("click", () => this.#picker.cancel(), { signal });
  }

  disconnectedCallback() {
    this.#listening.abort();
    this.#player.stop();
    this.#clocks.stop();
    this.#tips.clear();
    this.#scores.close();
    this.#stage.clear();
    signalTurn(false);
    delete document.documentElement.dataset.side;
  }

  /** @param {State} state */
  show(state) {
    // The page may show a state again, and then its events are no longer news.
    const again = state.events === this.#shownEvents;
    this.#shownEvents = state.events;
    const scene = new Scene(again ? { ...state, events: [], notices: [], fresh: false } : state);
    const shared = this.hasAttribute("screen");
    const first = this.#scene === null;
    const parts = {
      stage: this.#stage,
      hand: this.#hand,
      seats: this.#seats,
      middle: this.#middle,
    };
    const timeline = new Timeline(scene, parts);
    const focused = this.contains(document.activeElement);
    this.#scene = scene;

    // The room changes as the Flip card lands.
    if (timeline.flips && this.#stage.lively)
      setTimeout(() => this.#light(), FLIGHT_MS * scene.tempo);
    else this.#light();
    this.classList.toggle("watching", scene.me === null);
    this.classList.toggle("lesson", scene.table.lesson !== null);
    this.dataset.theme = scene.theme;
    this.#hand.element.hidden = scene.me === null;
    this.#actions.element.hidden = scene.me === null || scene.replay !== null;
    for (const part of [this.#topBar, this.#seats, this.#middle, this.#hand, this.#actions]) {
      part.show(scene);
    }
    this.#status.show(scene, shared);
    this.#clocks.show(scene);
    const timed = scene.view.turn === null ? this : this.#seats.at(scene.view.turn).element;
    if (this.#clocks.turn.parentElement !== timed) timed.append(this.#clocks.turn);
    this.#coach.follow(scene);
    this.#player.show(scene);
    this.#guide();
    if (first || timeline.deals) this.#measure();
    this.#arena.show(scene);

    runEffects(timeline);
    const wait = timeline.at * scene.tempo;
    if (!scene.replay) {
      this.#tips.show(scene, wait);
      this.#scores.show(scene, wait, shared);
    }
    this.#signal();
    // On the hand and not on a card, whose ring would look like advice.
    if (first && !modalOpen()) this.#hand.element.focus();
    if (focused) this.#keepFocus();
    if (scene.table.lesson && scene.myTurn && this.#hint?.prompt !== state.prompt) {
      // Without a hint the coach still has something to say.
      this.#fetchHint().catch(() => {});
    }
  }

  #light() {
    if (this.isConnected) document.documentElement.dataset.side = this.#scene?.view.side;
  }

  /** A deal flies to where things will be, so it cannot wait for the next frame's sizes. */
  #measure() {
    this.#hand.measure();
    this.#arena.measure();
  }

  /** Gives the focus a new home if what had it has gone. */
  #keepFocus() {
    const active = document.activeElement;
    const lost = !active || active === document.body || !active.getClientRects().length;
    if (!lost || modalOpen() || this.#scores.element.open) return;
    if (this.#scene?.view.hand.length) this.#hand.focus();
    else if (this.#scene?.me !== null) this.#actions.answer.focus();
  }

  /** @param {boolean} covered whether the score screen is over the table */
  #cover(covered) {
    for (const part of [this.#arena, this.#hand, this.#actions, this.#coach]) {
      part.element.inert = covered;
    }
    this.classList.toggle("scored", covered);
    if (!covered && this.isConnected) this.#keepFocus();
  }

  #signal() {
    signalTurn(this.#scene?.myTurn ?? false);
  }

  /** Lets the coach speak, and points at the control that it or a hint suggests. */
  #guide() {
    const scene = /** @type {Scene} */ (this.#scene);
    const hint = this.#hint?.prompt === scene.state.prompt ? this.#hint : null;
    const control =
      this.#coach.show(scene, hint, this.#actions.armed) ?? (hint && controlOf(hint.move));
    const suggested = control ? this.querySelector(control) : null;
    for (const old of this.querySelectorAll(".suggested")) {
      if (old !== suggested) old.classList.remove("suggested");
    }
    suggested?.classList.add("suggested");
    return suggested;
  }

  async #fetchHint() {
    this.#hint = await this.#send({ type: "hint" });
    return this.#guide();
  }

  async #advise() {
    try {
      const suggested = await this.#fetchHint();
      suggested?.scrollIntoView({ block: "nearest" });
      if (this.#hint && this.#scene) this.#say(tellHint(this.#hint, this.#scene));
    } catch (error) {
      this.#refused(error);
    }
  }

  #uno() {
    this.#player.uno();
    this.#guide();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.#scene || modalOpen()) return;
    if (event.key === "Escape") {
      if (this.#picker.element.open) this.#picker.cancel();
      else this.#tips.close();
      return;
    }
    const press = (/** @type {HTMLElement} */ button) => () => {
      if (!button.closest("[hidden], [inert]")) button.click();
    };
    pressKey(event, this.#scene, {
      say: this.#say,
      hand: () => this.#hand.focus(),
      log: () => this.#status.openLog(),
      answer: press(this.#actions.answer),
      uno: press(this.#actions.uno),
      hint: press(this.#actions.hint),
      catch: () => this.#catch(),
    });
  }

  /** With several players on one card, the key walks their buttons and Enter catches. */
  #catch() {
    const buttons = [...this.querySelectorAll("button.catch:not([hidden])")];
    const at = buttons.indexOf(document.activeElement ?? this);
    const next = /** @type {HTMLElement} */ (buttons[(at + 1) % buttons.length]);
    if (!next) this.#say(t("Nobody else is down to one card."));
    else if (buttons.length === 1) next.click();
    else next.focus();
  }

  /** @type {Send} */
  async #send(message) {
    this.toggleAttribute("data-busy", ++this.#unanswered > 0);
    try {
      return await this.send(message);
    } finally {
      this.toggleAttribute("data-busy", --this.#unanswered > 0);
    }
  }

  /** @param {string} type */
  #request(type) {
    this.#send({ type }).catch((error) => this.#refused(error));
  }

  /** @param {any} error */
  #refused(error) {
    if (error instanceof Error) throw error;
    this.#say(refusal(error));
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

customElements.define("game-table", GameTable);
