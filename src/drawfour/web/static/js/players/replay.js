// A finished round, stepped through in the table's own renderer.

import "../site.js";
import "../table/game-table.js";
import { request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t, tc } from "../i18n.js";
import { refusal } from "../refusals.js";
import { icon, iconButton, openSheets } from "../sheet.js";
import { openSeats, openSharing, seatName } from "./replay-sheets.js";
import { openReview } from "./review.js";

/** @import { State, Table } from "../protocol.js" */
/** @import { Replay } from "../protocol.js" */

const STEP_MS = 1300;

/**
 * The table that the round would have been played at. A seat's number serves as its player's id.
 * @param {Replay} replay
 * @returns {Table}
 */
function tableOf(replay) {
  const players = replay.players.map(({ look, bot, back, theme }, id) => ({
    id,
    name: seatName(replay, id),
    look,
    bot,
    here: true,
    stand_in: false,
    left: false,
    rounds_won: 0,
    matches_won: 0,
    profile: back && theme ? { level: 1, back, theme } : null,
  }));
  const settings = {
    turn_seconds: 0,
    round_seconds: 0,
    hints: false,
    first: null,
    blank_words: [],
  };
  return {
    code: "",
    host: null,
    locked: true,
    paused: false,
    phase: "playing",
    round: replay.number,
    players,
    seats: players.map(({ id }) => id),
    rules: replay.rules,
    changes: {},
    settings: { ...settings, pace: "normal", auto_uno: true },
    hints: false,
    lesson: null,
    rival: null,
    listed: false,
    rated: replay.rated,
    chat: false,
  };
}

export class Viewer {
  step = 0;
  open = false;
  #timer = 0;
  #table;
  #game = /** @type {import("../room/play.js").GameTable} */ (el("game-table", { replay: true }));
  #slider = el("input", { type: "range", min: 0, "aria-label": t("Move") });
  #count = el("span", { class: "replay-count", "aria-hidden": true });
  #advice = el("p", { class: "replay-advice", role: "status" });
  #toggle = iconButton("play", tc("replay", "Play"), () => this.#run(!this.#timer));

  /**
   * @param {string} id
   * @param {Replay} replay
   */
  constructor(id, replay) {
    this.path = `/api/rounds/${id}`;
    this.replay = replay;
    this.#table = tableOf(replay);
    this.#slider.max = String(this.last);
    this.#slider.oninput = () => this.goTo(this.#slider.valueAsNumber);
    const popup = { "aria-haspopup": "dialog" };
    fill(
      find("#replay"),
      this.#game,
      this.#advice,
      el(
        "div",
        { class: "replay-bar", role: "group", "aria-label": t("Replay") },
        iconButton("previous", t("Previous move"), () => this.goTo(this.step - 1)),
        this.#toggle,
        iconButton("next", t("Next move"), () => this.goTo(this.step + 1)),
        this.#slider,
        this.#count,
      ),
    );
    fill(
      this.#game.corner,
      iconButton("eye", t("Seat and hands"), () => openSeats(this), popup),
      replay.you !== null && iconButton("hint", t("Review"), () => openReview(this), popup),
      iconButton("share", t("Share or download"), () => openSharing(this), popup),
      replay.you === null
        ? el(
            "a",
            { class: "icon-button", href: "/", "aria-label": t("Home"), title: t("Home") },
            icon("home"),
          )
        : el(
            "a",
            {
              class: "icon-button",
              href: "/profile",
              "aria-label": t("Profile"),
              title: t("Profile"),
            },
            icon("close"),
          ),
    );
    document.addEventListener("keydown", (event) => this.#key(event));
    document.addEventListener("sheet-change", () => this.#run(false));
    this.#show(0);
    this.#toggle.focus();
  }

  get last() {
    return this.replay.frames.length - 1;
  }

  /**
   * @param {number} step
   * @param {string} [advice] stays up until the next step
   */
  goTo(step, advice = "") {
    this.#run(false);
    if (step >= 0 && step <= this.last) this.#show(step, advice);
  }

  /** @param {number} seat */
  async sitAt(seat) {
    this.wanted = seat;
    if (seat === this.replay.seat) return;
    const replay = await request(`${this.path}?seat=${seat}`);
    if (this.wanted !== seat) return;
    this.replay = replay;
    this.#show(this.step);
  }

  /** @param {boolean} open */
  openHands(open) {
    this.open = open;
    this.#show(this.step);
  }

  /** @param {boolean} running */
  #run(running) {
    clearInterval(this.#timer);
    this.#timer = 0;
    if (running) {
      const advance = () => (this.step < this.last ? this.#show(this.step + 1) : this.#run(false));
      this.#show(this.step < this.last ? this.step + 1 : 0);
      this.#timer = setInterval(advance, STEP_MS);
    }
    this.#toggle.title = running ? t("Pause") : tc("replay", "Play");
    this.#toggle.setAttribute("aria-label", this.#toggle.title);
    find("ui-icon", this.#toggle).setAttribute("name", running ? "pause" : "play");
  }

  /**
   * One step forward is news, and is animated. Any other position is history.
   * @param {number} step
   */
  #show(step, advice = "") {
    const { frames, rules, you } = this.replay;
    const fresh = step !== this.step + 1;
    const { view, hands } = frames[step];
    this.step = step;
    /** @type {State} */
    const state = {
      type: "state",
      seq: step,
      prompt: step,
      view: { ...view, rules, exposed: [], jump_in: false, moves: [] },
      moves: [],
      events: frames.slice(fresh ? 0 : step, step + 1).flatMap(({ events }) => events),
      fresh,
      you,
      table: this.#table,
      notices: [],
      clock: { running: false, turn_ms: null, round_ms: null, round_floor_ms: 0 },
      replay: { hands: this.open ? hands : null },
    };
    this.#game.show(state);
    this.#advice.textContent = advice;
    this.#slider.valueAsNumber = step;
    this.#slider.setAttribute(
      "aria-valuetext",
      t("{done} of {all}", { done: step, all: this.last }),
    );
    this.#count.textContent = `${step}/${this.last}`;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // The hand and the slider have their own use for the arrows.
    const taken = event.target === this.#slider || event.defaultPrevented;
    if (by && !taken && !event.altKey && !event.metaKey && !openSheets().length)
      this.goTo(this.step + by);
  }
}

const id = find("#replay").dataset.round ?? "";
request(`/api/rounds/${encodeURIComponent(id)}`).then(
  (replay) => {
    const viewer = new Viewer(id, replay);
    const wanted = location.hash === "#review" && replay.you !== null;
    history.replaceState(null, "", location.pathname + location.search);
    if (wanted) openReview(viewer);
  },
  (error) =>
    fill(
      find("#replay"),
      el(
        "section",
        { class: "panel narrow centered" },
        el("h1", { class: "small" }, refusal(error)),
        el("a", { class: "button primary", href: "/" }, t("Home")),
      ),
    ),
);
