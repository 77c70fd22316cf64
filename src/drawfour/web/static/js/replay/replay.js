// A finished round, stepped through in the table's own renderer.

import "../site.js";
import "../table/game-table.js";
import { useDeck } from "../deck.js";
import { request } from "../net/api.js";
import { address, go, SERVERLESS } from "../net/server.js";
import { button, dropDown, icon, iconButton, radios, setting, toggle } from "../ui/controls.js";
import { complain, openSheet, openSheets, redrawSheets } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t, tc } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { seatName, stateAt, tableOf } from "./replayed.js";
import { openReview } from "./review.js";
import { openSharing } from "./sharing.js";

/** @import { Replay } from "../net/protocol.js" */

const STEP_MS = 1300;

const root = /** @type {HTMLElement} */ (document.getElementById("replay"));

/** @param {Event} event */
function backToProfile(event) {
  // Going back keeps the place in the history of rounds.
  if (history.length < 2 || document.referrer !== new URL(address("/profile"), location.href).href)
    return;
  event.preventDefault();
  history.back();
}

export class Viewer {
  #step = 0;
  #open;
  #advice = "";
  #timer = 0;
  #wantedSeat;
  #table;
  #game = /** @type {any} */ (document.createElement("game-table"));

  /**
   * @param {string} path
   * @param {Replay} replay
   */
  constructor(path, replay) {
    this.path = path;
    this.replay = replay;
    this.#wantedSeat = replay.seat;
    this.#open = replay.file !== null;
    this.#table = tableOf(replay);
    if (replay.deck) useDeck(replay.deck);
    this.#game.toggleAttribute("replay");
    this.#draw();
    draw(this.#game.corner, this.#tools());
    document.addEventListener("keydown", (event) => this.#key(event));
    document.addEventListener("sheet-change", () => this.#run(false));
    this.#show(replay.file?.forfeit ? this.#last : 0);
    /** @type {HTMLElement | null} */ (root.querySelector(".replay-play"))?.focus();
  }

  get #last() {
    return this.replay.frames.length - 1;
  }

  /**
   * @param {number} step
   * @param {string} [advice] stays up until the next step
   */
  goTo(step, advice = "") {
    this.#run(false);
    if (step >= 0 && step <= this.#last) this.#show(step, advice);
  }

  /** @param {number} seat */
  async sitAt(seat) {
    this.#wantedSeat = seat;
    try {
      if (seat === this.replay.seat) return;
      const replay = await request(`${this.path}?seat=${seat}`);
      if (this.#wantedSeat !== seat) return;
      this.replay = replay;
      this.#show(this.#step);
    } catch (error) {
      this.#wantedSeat = this.replay.seat;
      complain(error);
    } finally {
      redrawSheets();
    }
  }

  #tools() {
    const popup = { "aria-haspopup": "dialog" };
    const [played, file] = [this.replay.you !== null, this.replay.file];
    const handOn = SERVERLESS ? t("Download") : t("Share or download");
    const [href, picture, label] = played
      ? ["/profile", "close", t("Profile")]
      : ["/", "home", t("Home")];
    const way = { href, "aria-label": label, title: label, onclick: backToProfile };
    return [
      iconButton("eye", t("Seat and hands"), () => this.#chooseSeat(), popup),
      (played || file) && iconButton("hint", t("Review"), () => openReview(this), popup),
      !file && [
        iconButton(SERVERLESS ? "download" : "share", handOn, () => openSharing(this), popup),
        h("a.icon-button.quiet", way, icon(picture)),
      ],
    ];
  }

  #chooseSeat() {
    const { players } = this.replay;
    /** @param {number} seat */
    const figure = (seat) => [
      h("player-avatar", { look: players[seat].look, bot: players[seat].bot !== null }),
      h("bdi", {}, seatName(this.replay, seat)),
    ];
    /** @param {boolean} open */
    const openHands = (open) => {
      this.#open = open;
      this.#show(this.#step);
    };
    const sit = (/** @type {number} */ seat) => this.sitAt(seat);
    const seats = [...players.keys()];
    const dialog = openSheet(
      t("Seat and hands"),
      () => setting(t("Show all hands"), null, toggle(this.#open, openHands)),
      () =>
        radios(t("Watch from the seat of"), seats, this.#wantedSeat, figure, sit, {
          style: "parts rack",
        }),
      h(
        "div.sheet-actions",
        {},
        button(t("Done"), () => dialog.close(), { class: "primary" }),
      ),
    );
  }

  /** @param {boolean} running */
  #run(running) {
    clearInterval(this.#timer);
    this.#timer = 0;
    if (!running) return this.#draw();
    const advance = () => (this.#step < this.#last ? this.#show(this.#step + 1) : this.#run(false));
    this.#timer = setInterval(advance, STEP_MS);
    this.#show(this.#step < this.#last ? this.#step + 1 : 0);
  }

  /**
   * One step forward is news, and is animated. Any other position is history.
   * @param {number} step
   */
  #show(step, advice = "") {
    const how = { fresh: step !== this.#step + 1, open: this.#open };
    const automatic = this.replay.frames[step].automatic;
    const lost = step === this.#last && this.replay.file?.forfeit;
    const name = lost ? seatName(this.replay, lost.seat) : "";
    if (lost) advice ||= t("{name} forfeits here: {cause}", { name, cause: lost.cause });
    this.#step = step;
    this.#advice = advice || (automatic ? t("The timer or a stand-in made this move.") : "");
    this.#game.show(stateAt(this.replay, this.#table, step, how));
    this.#draw();
  }

  #draw() {
    const { seat, you } = this.replay;
    const [step, last, repeats] = [this.#step, this.#last, { "data-repeats": true }];
    const [picture, label] = this.#timer ? ["pause", t("Pause")] : ["play", tc("replay", "Play")];
    const slider = h("input", {
      type: "range",
      min: 0,
      max: last,
      value: step,
      "aria-label": t("Move"),
      "aria-valuetext": t("{done} of {all}", { done: step, all: last }),
      oninput: (/** @type {any} */ event) => this.goTo(event.target.valueAsNumber),
    });
    const rounds = Array.from({ length: this.replay.file?.rounds ?? 0 }, (_, index) => index + 1);
    const chooseRound = dropDown(
      rounds,
      Number(root.dataset.round),
      (number) => t("Round {number}", { number }),
      (number) => go(`/r/${number}?seat=${seat}`),
    );
    const whose =
      seat === you ? t("Your seat") : t("Seat of {name}", { name: seatName(this.replay, seat) });
    draw(
      root,
      this.#game,
      h("p.replay-advice", { role: "status" }, this.#advice),
      h(
        "div.replay-bar",
        { role: "group", "aria-label": t("Replay") },
        iconButton("previous", t("Previous move"), () => this.goTo(this.#step - 1), repeats),
        iconButton(picture, label, () => this.#run(!this.#timer), { class: "replay-play" }),
        iconButton("next", t("Next move"), () => this.goTo(this.#step + 1), repeats),
        h(
          "div.replay-track",
          {},
          h("p", {}, h("span", {}, whose), h("span", { "aria-hidden": true }, `${step}/${last}`)),
          slider,
        ),
        rounds.length > 1 && chooseRound({ "aria-label": t("Round") }),
      ),
    );
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // The hand and the slider have their own use for the arrows.
    const taken = event.target instanceof HTMLInputElement || event.defaultPrevented;
    if (by && !taken && !event.altKey && !event.metaKey && !openSheets().length)
      this.goTo(this.#step + by);
  }
}

const path = `/api/rounds/${encodeURIComponent(root.dataset.round ?? "")}`;
const seat = new URLSearchParams(location.search).get("seat")?.match(/^\d/);
request(seat ? `${path}?seat=${seat}` : path).then(
  (replay) => {
    const viewer = new Viewer(path, replay);
    const wanted = location.hash === "#review" && replay.you !== null;
    history.replaceState(null, "", location.pathname + location.search);
    if (wanted) openReview(viewer);
  },
  (error) =>
    draw(
      root,
      h(
        "section.panel.narrow.centered",
        {},
        h("h1.small", {}, refusal(error)),
        h("a.button.primary", { href: "/" }, t("Home")),
      ),
    ),
);
