// `<game-table>`: draws each state that it is shown, and sends the player's moves. It serves
// players, watchers, replays and, with the attribute `screen`, the shared screen.

import { prepareMoods } from "../art/avatar.js";
import { prepareFace } from "../art/card.js";
import { cue } from "../art/sound.js";
import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { actions, answerOf, catchButtons, unoButton } from "./actions.js";
import { build, nextFrame } from "./bits.js";
import { Clocks } from "./clocks.js";
import { Hand } from "./hand/hand.js";
import { Advice } from "./help/advice.js";
import { tellHint } from "./help/hints.js";
import { lesson } from "./help/lesson.js";
import { Peek } from "./help/peek.js";
import { openKeys, pressKey } from "./keys.js";
import { actOut } from "./moments/moments.js";
import { Redraws } from "./moments/redraws.js";
import { Timeline } from "./moments/timeline.js";
import { Picker } from "./picker.js";
import { Player } from "./player.js";
import { race } from "./results/race.js";
import { Scores } from "./results/scores.js";
import { Scene } from "./scene.js";
import { Arena } from "./stage/arena.js";
import { Stage } from "./stage/stage.js";
import { Status, signalTurn } from "./status.js";
import { topBar } from "./top-bar.js";

/** @import { Send, State } from "../net/protocol.js" */

/** A finger that is hurrying the bots must not go on to draw when the turn comes. */
const HURRYING_MS = 700;
const DEAL_MS = 1400;

/** A hand of more cards takes some of the table's room. */
const LADEN = 17;

const modalOpen = () => document.querySelector("dialog:modal") !== null;

/** @param {string[]} faces */
const inPairs = (faces) => faces.flatMap((_, i) => (i % 2 ? [] : [faces.slice(i, i + 2)]));

/** It has the whole page styled and painted anew. @param {Scene} scene */
function showSide({ view }) {
  document.documentElement.dataset.side = view.side;
}

class GameTable extends HTMLElement {
  /** The page sets this. @type {Send} */
  send = () => Promise.reject({ code: "offline" });

  /** No part asks for it before the first state. @type {Scene} */
  #scene = /** @type {any} */ (null);
  /** @type {State["events"] | null} */
  #shownEvents = null;
  /** The states that wait while the table is being set. @type {State[] | null} */
  #backlog = null;
  #hurriedAt = -Infinity;
  #unanswered = 0;
  #listening = new AbortController();

  #stage = new Stage();
  #redraws = new Redraws(this.#stage);
  #status = new Status();
  #speak = (/** @type {string} */ text) => this.#status.speak(text);
  #say = (/** @type {string} */ text) => this.#status.say(text);
  #move = (/** @type {string} */ move) => void this.#player.move(move);
  #explain = (/** @type {string} */ face) => this.#peek.explain(face, this.#scene);
  #redraw = () => this.#draw();

  #hand = new Hand({
    play: (index) => this.#play(index),
    explain: this.#explain,
    back: () => this.#back(),
  });
  #clocks = new Clocks({
    addTime: () => this.#request({ type: "add_time" }),
    speak: this.#speak,
    lastSeconds: (last) => this.#status.countPoints(last),
    tick: () => {
      if (!this.#redraws.waiting) this.#arena.showSeats(this.#scene);
      this.#scores.redraw();
    },
  });
  #arena = new Arena({
    draw: () => performance.now() - this.#hurriedAt > HURRYING_MS && this.#move("draw"),
    catch: (seat) => this.#move(`catch @${seat}`),
    tap: (seat) => this.#react(seat),
    explain: this.#explain,
    timer: this.#clocks.turn,
  });
  #advice = new Advice({ table: this, armed: () => this.#player.armed, speak: this.#speak });
  #picker = new Picker(this.#redraw);
  #peek = new Peek({
    toggle: (open) => this.#emit("table-hold", open),
    speak: this.#speak,
    refocus: () => (this.#picker.element.open ? this.#picker : this.#hand).focus(),
  });
  #scores = new Scores({
    send: (type) => this.#request({ type }),
    home: () => this.#emit("table-home"),
    again: () => this.#emit("table-again"),
    toggle: (open) => {
      this.classList.toggle("scored", open);
      if (!open && this.isConnected) this.#keepFocus();
    },
  });
  /** @type {Player} */
  #player = new Player({
    send: (message) => this.#send(message),
    picker: this.#picker,
    say: this.#say,
    changed: this.#redraw,
    distracted: () => document.hidden || this.#peek.open || modalOpen(),
  });

  /** For the page's own buttons. @type {HTMLElement} */
  corner = build(h("div.corner"));
  /** For what the page has to say above the table. @type {HTMLElement} */
  notes = build(h("div.page-notes"));
  rewards = this.#scores.rewards;

  connectedCallback() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    document.addEventListener("visibilitychange", () => signalTurn(this.#scene?.myTurn), {
      signal,
    });
    addEventListener("resize", () => this.#scene && this.#draw(), { signal });
    this.addEventListener("pointerdown", (event) => this.#touch(event), { signal, capture: true });
  }

  disconnectedCallback() {
    this.#listening.abort();
    this.#player.stop();
    this.#clocks.stop();
    this.#peek.close();
    this.#scores.close();
    this.#stage.clear();
    signalTurn(false);
    delete document.documentElement.dataset.side;
  }

  /** @param {State} state */
  show(state) {
    if (this.#backlog) return void this.#backlog.push(state);
    const types = state.events.map(({ type }) => type);
    const dealt = types.includes("deal") && !types.includes("play") && !types.includes("draw");
    const first = dealt && !(/** @type {Scene | null} */ (this.#scene));
    const scene = first && new Scene(state, null, this.hasAttribute("screen"));
    if (scene && scene.tempo > 0 && !scene.replay && this.#stage.lively) this.#setTable(scene);
    else this.#show(state);
  }

  /** Builds the stage a part in each frame, and only then deals. @param {Scene} scene */
  async #setTable(scene) {
    const [arena, backlog] = [this.#arena, [scene.state]];
    const view = { ...scene.view, counts: scene.seats.map(() => 0) };
    const bare = new Scene({ ...scene.state, view }, null, scene.shared);
    [this.#backlog, this.#scene] = [backlog, bare];
    this.classList.add("setting");
    // Its height decides the table's, which is costly to paint twice.
    this.#status.draw(bare);
    const steps = [
      this.#redraw,
      () => arena.seatAll(bare),
      ...[null, view.top].map((face) => () => prepareFace(face, view.side, null)),
      () => this.#showTable(bare),
      this.#redraw,
      ...scene.seats.map((seat) => () => arena.seat(seat).show(bare)),
      ...inPairs(view.hand).map(
        (faces) => () => faces.map((face) => prepareFace(face, view.side, null)),
      ),
      () => this.#hand.show(scene),
      () => modalOpen() || this.#restFocus(),
      () => {
        [this.#backlog, this.#scene] = [null, /** @type {any} */ (null)];
        for (const state of backlog) this.#show(state, true);
      },
      () => this.classList.remove("setting"),
    ];
    for (const step of steps) {
      await nextFrame();
      if (!this.isConnected) return;
      step();
    }
  }

  /**
   * @param {State} state
   * @param {boolean} [set] whether the stage stands already, measured and with the focus
   */
  #show(state, set = false) {
    // The page may show a state again, and then its events are no longer news.
    const again = state.events === this.#shownEvents;
    this.#shownEvents = state.events;
    const news = again ? { ...state, events: [], notices: [], fresh: false } : state;
    // A state without events, such as a chat line, does not cut a card's flight short.
    if (news.events.length || news.fresh) this.#redraws.catchUp();
    const before = this.#scene;
    const scene = new Scene(news, before, this.hasAttribute("screen"));
    const [stage, hand, arena] = [this.#stage, this.#hand, this.#arena];
    const current = () => this.#scene.state.prompt === state.prompt;
    const parts = { stage, hand, arena, status: this.#status, current };
    const timeline = new Timeline(scene, before, parts);
    const [focused, shape] = [this.contains(document.activeElement), this.#shape];
    this.#scene = scene;
    if (!scene.over) this.#scores.close();
    const reseated = arena.seatAll(scene);
    if (reseated) arena.showSeats(scene);
    if (!before) setTimeout(() => prepareMoods(scene.table.players), DEAL_MS);
    // A played card changes the table as it lands, and nothing gives away how a suspense ends.
    const waits = stage.lively && !reseated && timeline.waits;
    const handWaits = waits && timeline.holdsHand;
    const pending = this.#redraws.waiting;
    const showHand = () => this.#showHand(scene);
    const showSeats = () => arena.showSeats(scene);

    this.#advice.follow(scene);
    this.#status.follow(scene);
    this.#player.show(scene);
    this.#draw();
    if (focused) this.#keepFocus();
    if (pending) {
      this.#redraws.append([
        showHand,
        () => this.#showTable(scene),
        showSeats,
        () => this.#tell(scene),
      ]);
    } else {
      if (!handWaits) showHand();
      if (!waits) this.#showTable(scene);
    }
    // Cards fly to where things will be, so they cannot wait for the next frame's sizes.
    if (reseated || (before ? before.over : !set) || shape !== this.#shape) {
      timeline.spots.forget();
      arena.measure();
    }

    actOut(timeline);
    if (waits) {
      const { landing, reveal, hush, handed } = timeline.turningPoints;
      const takeCards = () => {
        showHand();
        for (const fly of timeline.afterHand) fly();
      };
      this.classList.toggle("hushed", hush > landing);
      this.#redraws.defer([
        { at: landing, draw: () => arena.show(scene) },
        { at: landing, draw: () => showSide(scene) },
        { at: hush, draw: () => this.#tell(scene) },
        ...(handWaits ? [{ at: handed, draw: takeCards }] : []),
        ...scene.seats.map((seat) => ({ at: reveal, draw: () => arena.seat(seat).show(scene) })),
      ]);
    } else if (!pending) {
      // After the moments, which know what is still in the air and need not be drawn yet.
      showSeats();
      this.#tell(scene);
    }
    const wait = timeline.at * scene.tempo;
    this.#clocks.show(scene);
    this.#peek.show(scene, stage.lively);
    if (scene.over && !scene.replay && !scene.table.puzzle)
      this.#scores.show(scene, wait, stage.lively && !state.fresh);
    signalTurn(scene.myTurn);
    if (!before && (!set || this.#picker.element.open) && !modalOpen()) this.#restFocus();
    if (scene.table.lesson && scene.myTurn && !this.#advice.hintFor(scene)) {
      // Without a hint the lesson still has something to say.
      this.#fetchHint().catch(() => {});
    }
  }

  /** What the sizes of the table's parts depend on, beside the screen. */
  get #shape() {
    return ["laden", "large", "taught"].map((name) => this.classList.contains(name)).join();
  }

  /** @param {Scene} scene */
  #showTable(scene) {
    showSide(scene);
    this.#arena.show(scene);
  }

  /** @param {Scene} scene */
  #tell(scene) {
    this.classList.remove("hushed");
    this.#status.draw(scene);
    this.#advice.point(this.#scene);
  }

  /** @param {Scene} scene */
  #showHand(scene) {
    const focused = this.contains(document.activeElement);
    this.#hand.show(scene);
    this.#advice.point(this.#scene);
    if (focused) this.#keepFocus();
  }

  #draw() {
    const scene = this.#scene;
    const { me, replay, nearUno } = scene;
    const { step } = this.#advice.next(scene);
    const focused = this.contains(document.activeElement);
    this.dataset.theme = scene.theme;
    this.classList.toggle("lively", this.#stage.lively);
    this.classList.toggle("watching", me === null);
    this.classList.toggle("taught", scene.table.lesson !== null);
    this.classList.toggle("laden", scene.view.hand.length > LADEN);
    this.classList.toggle("large", scene.help.includes("large_cards"));
    this.classList.toggle("crowded", nearUno && scene.view.hand.length > 2);
    // In the order that they are read, and reached by Tab.
    draw(
      this,
      topBar(scene, {
        clock: this.#clocks.round,
        corner: this.corner,
        rules: (all) => (scene.replay ? this.#say(all) : this.#emit("table-rules")),
        log: () => this.#status.openLog(),
        keys: () => openKeys(this.#scene),
        redraw: this.#redraw,
      }),
      [race(scene), step && lesson(this.#advice.news, step), this.notes, this.#arena.element],
      [me !== null && this.#arena.seat(me)?.element, this.#status.element],
      me !== null && this.#hand.element,
      me !== null &&
        !replay &&
        actions(scene, {
          move: this.#move,
          hint: () => this.#advise(),
          skip: () => this.#request({ type: "skip" }),
        }),
      catchButtons(scene, this.#move),
      nearUno && unoButton(scene, this.#player.armed, () => this.#player.uno()),
      [this.#picker.element, this.#peek.element, this.#scores.element],
      [this.#status.bubble, this.#status.voice, this.#stage.element],
    );
    if (focused) this.#keepFocus();
    this.#advice.point(this.#scene);
    this.#advice.read(scene, step);
  }

  /** Gives the focus a new home if what had it has gone. */
  #keepFocus() {
    const active = document.activeElement;
    // A dialog that has just closed still holds it, if it had nowhere to give it back.
    const gone = !active || active === document.body || active.closest("dialog:not([open])");
    if (gone && !modalOpen() && !this.#scores.element.open) this.#restFocus();
  }

  /** On a choice that waits, or else on the hand: a card's ring would look like advice. */
  #restFocus() {
    (this.#picker.element.open ? this.#picker : this.#hand.element).focus();
  }

  /** @param {PointerEvent} event */
  #touch(event) {
    const target = /** @type {Element} */ (event.target);
    if (!target.closest(".picker, .hand button, .uno, .catch, .forgot")) this.#picker.cancel();
    if (!target.closest(".peek")) this.#peek.close();
    if (target.closest(".hand button")) this.#redraws.catchUp();
    else if (!target.closest(".top-bar, dialog, aside, button:not(.draw-pile)")) this.#hurry();
  }

  #hurry() {
    const { waitsForBot, alone, state } = this.#scene;
    const now = performance.now();
    const hushed = this.classList.contains("hushed");
    if (hushed) this.#redraws.catchUp();
    if (waitsForBot || hushed || now - this.#hurriedAt < HURRYING_MS / 2) this.#hurriedAt = now;
    if (!waitsForBot || !alone || state.clock.hurried) return;
    cue("hurry");
    this.send({ type: "hurry" }).catch(() => {});
  }

  /** @param {number} index */
  #play(index) {
    if (this.#scene.replay) return this.#explain(this.#scene.view.hand[index]);
    this.#picker.aim(this.#hand.button(index));
    this.#player.play(index);
  }

  /** @param {number} seat */
  async #react(seat) {
    // A color that the player owes comes first.
    if (this.#picker.element.open) return;
    const { me, table } = this.#scene;
    const reaction = await this.#picker.reaction(seat, this.#scene);
    const at = seat === me ? {} : { target: table.seats[seat] };
    if (reaction) this.#request({ type: "react", reaction, ...at });
  }

  async #back() {
    this.#picker.aim();
    const seat = await this.#picker.seat(this.#scene.stillIn, this.#scene);
    if (seat !== null) this.#request({ type: "back", seat });
  }

  async #fetchHint() {
    this.#advice.hint = await this.#send({ type: "hint" });
    this.#draw();
  }

  async #advise() {
    try {
      await this.#fetchHint();
      if (this.#hand.scrolls)
        this.querySelector(".hand .suggested")?.scrollIntoView({ block: "nearest" });
      if (this.#advice.hint) this.#say(tellHint(this.#advice.hint, this.#scene));
    } catch (error) {
      this.#refused(error);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const scene = this.#scene;
    if (!scene || modalOpen()) return;
    this.#redraws.catchUp();
    if (event.key === "Escape") {
      if (this.#picker.element.open) this.#picker.cancel();
      else this.#peek.close();
      return;
    }
    const plays = scene.me !== null && !scene.replay && !scene.over;
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    pressKey(event, scene, {
      say: this.#say,
      hand: () => this.#hand.focus(),
      log: () => this.#status.openLog(),
      explain: () => this.#explain(focused?.dataset.face ?? scene.view.top),
      hurry: () => this.#hurry(),
      answer: () => plays && this.#move(answerOf(scene)),
      uno: () => plays && scene.callsUno && this.#player.uno(),
      hint: () => plays && scene.table.hints && this.#advise(),
      catch: () => {
        const move = scene.catching()?.move;
        if (move) this.#move(move);
        else this.#say(t("Nobody can be caught now."));
      },
    });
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

  /** @param {Parameters<Send>[0]} message */
  #request(message) {
    this.#send(message).catch((error) => this.#refused(error));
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
