// The curtain of a shared device. While it is closed the page is sent no hand, and the table shows.

import { cue } from "../art/sound.js";
import { build } from "../table/bits.js";
import { penaltyMark } from "../table/narrate.js";
import { button, icon, iconButton } from "../ui/controls.js";
import { complain, openSheet, openSheets } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { labelled, t, tc } from "../words/i18n.js";
import { avatar, playerOf } from "./members.js";
import { inPlay, openCalls, STAY_MS, stayMs } from "./passing.js";

/** @import { Player, State } from "../net/protocol.js" */
/** @import { Room } from "./room.js" */

/** A tap or a key that was meant for the last person's cards must not show the next one's. */
const DEAF_MS = 700;
const READING_MS = 500;
const LONG_NAME = 8;
/** Somebody else was quicker. */
const TOO_LATE = ["no_uno_due", "not_exposed", "stale"];
/** What is in the dialogs that tell of the holder's cards. */
const OF_THE_HOLDER = ".log, .keys";

// Its styles come with it, since few visits need them.
const href = new URL("curtain.css", import.meta.url);
const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
const styled = new Promise((resolve) => {
  styles.onload = styles.onerror = resolve;
});
document.head.append(styles);

export class Curtain {
  #room;
  /** Closed on this page already, whether or not the server has heard. */
  #closing = false;
  /** When it closes by itself, and how long before that was settled. */
  #stay = { until: Infinity, ms: 0 };
  #timer = 0;
  /** Whom the closed curtain names. @type {number | undefined} */
  #named;
  #deaf = false;
  #deafTimer = 0;
  #onTurn = false;
  #holds = false;
  /** @type {State | undefined} */
  #followed;
  /** It stands among the table's own buttons. */
  #hider = build(h("div.curtain.hider"));

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    document.addEventListener("visibilitychange", () => document.hidden && this.#close());
    document.addEventListener("sheet-change", () => this.#closeUnderDialog());
    styled.then(() => {
      room.followers.add(() => this.#follow());
      this.#follow();
    });
  }

  /** The player whose cards are on show, or `null`. */
  get #holder() {
    return this.#closing ? null : (this.#room.state.holder ?? null);
  }

  #follow() {
    const { state } = this.#room;
    const { holder, view, table } = state;
    if (state === this.#followed) return;
    if (holder !== this.#followed?.holder) {
      this.#closing = false;
      this.#stayFor(Infinity);
      if (holder) setTimeout(() => this.#repeatPrompt(), READING_MS);
      for (const sheet of openSheets()) if (sheet.querySelector(OF_THE_HOLDER)) sheet.close();
    }
    this.#followed = state;
    if (this.#holder !== null && view) {
      const ms = stayMs(state) ?? (this.#stay.until === Infinity ? STAY_MS.moved : null);
      if (ms !== null) this.#stayFor(ms);
      if (table.paused) this.#close();
    }
    // Whoever has taken the device to jump in gets the time to find the card.
    const jumps = view?.turn !== view?.seat && state.offers.some(({ face }) => face);
    const holds = jumps && this.#holder !== null && (state.fresh || this.#holds);
    if (holds !== this.#holds) this.#room.holdForTable(holds);
    this.#holds = holds;
    this.#draw();
    this.#closeUnderDialog();
  }

  /** The menu, the chat and the like are for everyone, who may all be looking. */
  #closeUnderDialog() {
    if (openSheets().some((sheet) => !sheet.querySelector(OF_THE_HOLDER))) this.#close();
  }

  /** A screen reader passes over what a new table's live region holds from the start. */
  #repeatPrompt() {
    const line = document.querySelector("game-table .voice > :only-child");
    line?.replaceWith(line.cloneNode(true));
  }

  /** @param {number} ms */
  #stayFor(ms) {
    clearTimeout(this.#timer);
    this.#stay = { until: performance.now() + ms, ms };
    if (ms < Infinity) this.#timer = setTimeout(() => this.#closeUnlessReading(), ms);
  }

  #closeUnlessReading() {
    if (document.querySelector(".peek:not([hidden]), .picker[open], dialog:modal")) {
      this.#timer = setTimeout(() => this.#closeUnlessReading(), READING_MS);
    } else this.#close();
  }

  #close() {
    if (this.#holder === null || !this.#hider.isConnected) return;
    this.#closing = true;
    this.#stayFor(Infinity);
    this.#draw();
    cue("hurry");
    this.#room.showCards(null);
  }

  /** @param {number} player */
  #open(player) {
    cue("tap");
    // The closing may have been refused.
    if (this.#closing) this.#room.showCards(null);
    this.#room.showCards(player);
  }

  #draw() {
    const { state, curtain } = this.#room;
    const shared = state.holder !== undefined && state.table.phase === "playing";
    const closed = shared && this.#holder === null;
    const wasClosed = curtain.classList.contains("closed");
    const table = /** @type {HTMLElement | null} */ (curtain.nextElementSibling);
    curtain.className = shared ? "curtain stagefront" : "";
    curtain.classList.toggle("closed", closed);
    if (table) table.inert = shared && this.#closing;
    const drapes = shared && h("div.drapes", {}, h("i"), h("i"), h("b"));
    draw(curtain, drapes, closed && this.#front(state));
    if (!closed) [this.#named, this.#onTurn] = [undefined, false];
    const unfocused = !wasClosed || document.activeElement === document.body;
    if (closed && unfocused && !openSheets().length) curtain.querySelector("h2")?.focus();
    if (shared && !closed) this.#drawHider(state, table);
    else this.#hider.remove();
  }

  /**
   * @param {State} state
   * @param {Element | null} table
   */
  #drawHider({ table: { players }, view, holder }, table) {
    const name = players.find(({ id }) => id === holder)?.name ?? "";
    const { until, ms } = this.#stay;
    const done = ms < Infinity;
    const label = done ? null : t("Hide {name}’s cards", { name });
    const fuse = h("span.fuse", { key: until, style: { "animation-duration": `${ms}ms` } });
    this.#hider.classList.toggle("done", done);
    const content = done
      ? [h("span", {}, t("Hide my cards")), fuse]
      : [icon("eye"), h("bdi.holder", {}, name)];
    const props = { class: { primary: done && view?.turn !== view?.seat }, "aria-label": label };
    const hide = button(content, () => this.#close(), props);
    draw(this.#hider, hide);
    if (this.#hider.parentNode !== table) table?.append(this.#hider);
  }

  /** @param {State} state */
  #front(state) {
    const people = inPlay(state);
    const [next] = people;
    const onTurn = next !== undefined && next.seat === state.view?.turn;
    if (onTurn && (!this.#onTurn || next.id !== this.#named)) cue("turn");
    if (next?.id !== this.#named) this.#deafen();
    [this.#named, this.#onTurn] = [next?.id, onTurn];
    const skip = () => this.#room.act({ type: "skip" });
    const ahead = onTurn ? t("Pass the device to") : t("Next on this device");
    const title = next
      ? [h("small", {}, ahead), " ", h("bdi", {}, next.name)]
      : h("small", {}, t("You will be dealt in next round"));
    const live = { id: "curtain-title", tabindex: -1, "aria-live": "polite", "aria-atomic": true };
    const owed = onTurn && state.view?.penalty;
    return h(
      "section.front",
      { "aria-labelledby": "curtain-title" },
      next &&
        h(
          "div.peeper",
          { key: next.id, class: { lit: onTurn }, "aria-hidden": true },
          avatar(next, owed ? "sweat" : onTurn ? "cheer" : "idle"),
          owed && h("b", {}, penaltyMark(owed)),
        ),
      h("h2", { ...live, class: { long: next && next.name.length > LONG_NAME } }, title),
      h(
        "div.ways",
        {},
        next &&
          button(t("Show my cards"), () => this.#deaf || this.#open(next.id), {
            class: { lift: true, primary: onTurn },
            "aria-disabled": this.#deaf,
            "aria-describedby": "curtain-title",
          }),
        people.length > 1 && this.#others(state),
        state.clock.skippable && button(t("Skip to the end"), skip, { class: "second" }),
      ),
      this.#calls(state),
    );
  }

  #deafen() {
    this.#deaf = true;
    clearTimeout(this.#deafTimer);
    this.#deafTimer = setTimeout(() => {
      this.#deaf = false;
      this.#draw();
    }, DEAF_MS);
  }

  /** It takes a second tap, so that no slip shows somebody's cards. @param {State} state */
  #others({ view }) {
    const ask = () => {
      /** @param {Player} player */
      const choice = (player) => {
        const look = () => {
          dialog.close();
          this.#open(player.id);
        };
        return button([avatar(player), h("bdi", {}, player.name)], look, { key: player.id });
      };
      const people = () => inPlay(this.#room.state).sort((a, b) => a.seat - b.seat);
      const dialog = openSheet(t("Who is looking?"), () =>
        h("div.curtain.people", {}, people().map(choice)),
      );
    };
    const props = { "aria-haspopup": "dialog", class: "other" };
    return view?.jump_in
      ? button(tc("button", "Jump in"), ask, { ...props, class: "other second" })
      : iconButton("people", t("Someone else"), ask, props);
  }

  /** With the device in the middle, a missed Uno is a race between two buttons. @param {State} state */
  #calls(state) {
    const { table, prompt, clock } = state;
    const calls = this.#closing ? [] : openCalls(state);
    const buttons = calls.map(({ move, by, seat }) => {
      const player = /** @type {Player} */ (playerOf(table, table.seats[seat]));
      const { name } = player;
      const own = move === "uno";
      const make = () =>
        this.#room
          .send({ type: "move", prompt, move, by })
          .catch((error) => TOO_LATE.includes(error.code) || complain(error));
      return button([avatar(player), own ? t("Uno!") : tc("button", "Catch!")], make, {
        key: `${move} ${seat}`,
        class: own ? "primary" : "catcher",
        "aria-label": own ? labelled(name, t("Uno!")) : t("Catch {name}", { name }),
        // No catch is promised before the server takes one.
        onmount: (/** @type {HTMLElement} */ element) =>
          own || element.animate({ visibility: ["hidden", "hidden"] }, clock.catch_ms ?? 0),
      });
    });
    return h("div.calls", {}, buttons);
  }
}
