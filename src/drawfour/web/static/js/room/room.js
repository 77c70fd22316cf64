// A table's page. The room holds the connection and the latest state, and shows the scene that
// fits them: the welcome, the lobby, the game, or a farewell.

import { go } from "../server.js";
import "../site.js";
import { fetchOffer } from "../api.js";
import { keepAwake } from "../awake.js";
import { useDeck } from "../deck.js";
import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { refusal } from "../refusals.js";
import { forgetLastTable, keepLastTable, keepSeat, seatAt } from "../seats.js";
import { complain, iconButton, openSheet, openSheets, toast } from "../sheet.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { farewell, offerSeat } from "./door.js";
import { lobby, screenLobby, welcome } from "./lobby.js";
import { openMenu, openPause } from "./menu.js";
import { play } from "./play.js";
import { staying } from "./players.js";

/** @import { Notice, Refusal, Send, State } from "../protocol.js" */
/** @import { Seat } from "../seats.js" */

/**
 * A piece of the page, and the way to bring it up to date from the room.
 * @typedef {{element: HTMLElement, update: () => void}} Part
 */

/** A connection that comes back this quickly is not worth a word. */
const BANNER_DELAY_MS = 700;

/** In the lobby. During play the table tells of these. @type {Record<string, (notice: any) => string>} */
const NEWS = {
  joined: ({ name }) => t("{name} has joined the table.", { name }),
  left: ({ name }) => t("{name} has left the table.", { name }),
  listed: () => t("This table is now listed publicly."),
  unlisted: () => t("This table is no longer listed."),
  host: ({ name }) => t("{name} is the host now.", { name }),
};

export class Room {
  #stage;
  #connection;
  /** @type {{name: string, part: Part} | undefined} */
  #scene;
  /** The parts of open dialogs. @type {Set<Part>} */
  #parts = new Set();
  /** @type {HTMLDialogElement | undefined} */
  #pause;
  #tableHolds = false;
  #held = false;
  /** @type {Promise<boolean> | undefined} */
  #starting;
  #leaving = false;
  #bannerTimer = 0;
  #ended = false;

  /**
   * @param {HTMLElement} stage
   * @param {import("../api.js").Offer} offer
   */
  constructor(stage, offer) {
    this.#stage = stage;
    this.offer = offer;
    this.code = stage.dataset.code ?? "";
    this.screen = "screen" in stage.dataset;
    /** The shared screen is a watcher, even in a browser that holds a seat. @type {Seat | null} */
    this.seat = this.screen ? null : seatAt(this.code);
    /** No scene is shown before the first. @type {State} */
    this.state = /** @type {any} */ (undefined);
    this.chat = new Chat(this);
    this.joinButton = iconButton("plus", t("Take a seat"), () => offerSeat(this));
    this.controls = el(
      "div",
      { class: "room-controls" },
      this.chat.button,
      this.joinButton,
      iconButton("menu", t("Menu"), () => openMenu(this), { "aria-haspopup": "dialog" }),
    );
    this.#connection = new Connection(this.code, {
      onState: (state) => this.#receive(state),
      onOnline: (online) => this.#showOnline(online),
      onFatal: (error) => this.#end(error),
    });
    document.addEventListener("visibilitychange", () => this.#hold());
    document.addEventListener("sheet-change", () => {
      this.#showPause();
      this.#hold();
    });
  }

  get table() {
    return this.state.table;
  }

  get you() {
    return this.state.you;
  }

  get isHost() {
    return this.you !== null && this.you === this.table.host;
  }

  /** Whether the only other players are bots. */
  get alone() {
    return staying(this.table).every(({ id, bot }) => bot || id === this.you);
  }

  connect() {
    this.#connection.open(this.seat?.token);
  }

  /** @type {Send} */
  send = async (message) => {
    try {
      return await this.#connection.send(message);
    } finally {
      // A move ends a hold, and the table makes some moves by itself.
      if (message.type === "move") this.#hold({ lapsed: true });
    }
  };

  /**
   * Sends a message, and tells the player if it is refused.
   * @param {Parameters<Send>[0]} message
   * @returns {Promise<boolean>} whether it was accepted
   */
  async act(message) {
    try {
      await this.send(message);
      return true;
    } catch (error) {
      complain(error);
      // The control that asked still shows what was refused.
      if (this.#scene?.name !== "play") this.#scene?.part.update();
      for (const part of this.#parts) part.update();
      return false;
    }
  }

  /** Asks for the deal once, however often it is called before the answer. */
  start() {
    this.#starting ??= this.act({ type: "start" }).finally(() => {
      this.#starting = undefined;
    });
    return this.#starting;
  }

  /** @param {Seat | null} seat */
  sit(seat) {
    this.seat = seat;
    keepSeat(this.code, seat);
    for (const sheet of openSheets()) sheet.close();
    this.connect();
  }

  /** @param {Partial<Seat>} changes */
  keep(changes) {
    if (!this.seat) return;
    this.seat = { ...this.seat, ...changes };
    keepSeat(this.code, this.seat);
  }

  /** The server answers by closing the connection. */
  leave() {
    this.#leaving = true;
    this.act({ type: "leave" });
  }

  /**
   * Opens a dialog whose parts follow the table.
   * @param {string} title
   * @param {...(Element | Part | false)} content
   */
  open(title, ...content) {
    const parts = content.flatMap((item) => (item && "update" in item ? [item] : []));
    for (const part of parts) {
      this.#parts.add(part);
      part.update();
    }
    const dialog = openSheet(
      title,
      content.map((item) => (item && "update" in item ? item.element : item)),
    );
    dialog.addEventListener("close", () => {
      for (const part of parts) this.#parts.delete(part);
    });
    return dialog;
  }

  /** @param {boolean} held */
  holdForTable(held) {
    this.#tableHolds = held;
    this.#hold();
  }

  /** Bots and clocks wait for a player who is not looking. */
  #hold({ lapsed = false } = {}) {
    if (lapsed) this.#held = false;
    const held = document.hidden || this.#tableHolds || openSheets().length > 0;
    if (this.seat && held !== this.#held) this.#connection.tell({ type: "hold", held });
    this.#held = held;
  }

  /**
   * @param {State} state
   * @returns {void}
   */
  #receive(state) {
    const before = this.state;
    this.state = state;
    if (state.deck) useDeck(state.deck);
    this.#ended = false;
    const { table, view, you, fresh } = state;
    const changed = table !== before?.table;
    this.chat.hear(state);
    this.chat.button.hidden = you === null;
    this.joinButton.hidden = you !== null || !view;

    if (this.seat?.deal) {
      if (!view) return void this.#dealAtOnce();
      this.keep({ deal: false });
    }
    if (view) this.#show("play", play);
    else if (this.screen) this.#show("screen", screenLobby);
    else if (you === null) this.#show("welcome", welcome);
    else this.#show(this.isHost ? "host" : "guest", lobby);
    for (const part of this.#parts) part.update();
    this.#showPause();
    if (fresh) this.#hold({ lapsed: true });

    if (!view && !fresh && you !== null) {
      for (const notice of state.notices) {
        if (notice.type in NEWS) toast(NEWS[notice.type](notice));
      }
    }
    if (you !== null && changed) this.#rememberTable();
    // A watcher is asked on arriving, and again when a round ends.
    const moment = !before || (table.phase === "scores" && before.table.phase === "playing");
    if (moment && view && you === null && !this.screen && !table.locked && !openSheets().length) {
      offerSeat(this);
    }
  }

  /** "Play now" shows no lobby, unless the deal is refused. */
  async #dealAtOnce() {
    if (!(await this.start()) && !this.#scene) {
      this.keep({ deal: false });
      this.#receive(this.state);
    }
  }

  #rememberTable() {
    const finished = (this.alone || this.table.rated) && (this.state.view?.winner ?? null) !== null;
    if (finished) forgetLastTable(this.code);
    else keepLastTable({ code: this.code, edition: this.table.rules.edition, alone: this.alone });
  }

  /**
   * @param {string} name
   * @param {(room: Room) => Part} build
   */
  #show(name, build) {
    const arriving = this.#scene?.name !== name;
    if (!this.#scene || arriving) {
      const first = !this.#scene;
      const head = find("#room-head");
      this.#scene = { name, part: build(this) };
      this.holdForTable(false);
      head.hidden = name === "play";
      this.controls.remove();
      if (["welcome", "host", "guest"].includes(name)) head.append(this.controls);
      document.body.dataset.scene = name;
      fill(this.#stage, this.#scene.part.element);
      scrollTo(0, 0);
      this.#scene.part.update();
      // What had the focus has gone with the last scene.
      if (!first && document.activeElement === document.body) {
        /** @type {HTMLElement | null} */ (this.#stage.querySelector("h1[tabindex]"))?.focus();
      }
    } else {
      this.#scene.part.update();
    }
  }

  #showPause() {
    const paused = !this.#ended && this.#scene?.name === "play" && this.table.paused;
    if (!paused) this.#pause?.close();
    else if (
      !openSheets().includes(/** @type {HTMLDialogElement} */ (this.#pause)) &&
      !openSheets().length
    ) {
      this.#pause = openPause(this);
    }
  }

  /** @param {boolean} online */
  #showOnline(online) {
    const banner = find("#banner");
    if (online) {
      clearTimeout(this.#bannerTimer);
      this.#bannerTimer = 0;
      fill(banner);
    } else {
      this.#bannerTimer ||= setTimeout(
        () => fill(banner, el("p", {}, t("Connection lost. Reconnecting…"))),
        BANNER_DELAY_MS,
      );
    }
  }

  /** @param {Refusal} error */
  #end(error) {
    this.#ended = true;
    this.#showOnline(true);
    if (error.code === "bad_token") {
      this.sit(null);
      return toast(refusal(error));
    }
    if (["removed", "left", "no_such_table"].includes(error.code) && !this.screen) {
      this.seat = null;
      keepSeat(this.code, null);
    }
    for (const sheet of openSheets()) sheet.close();
    if (this.#leaving) return go("/");
    this.#show(`farewell ${error.code}`, (room) => farewell(room, error));
  }
}

const stage = find("#room");
keepAwake();
fetchOffer().then((offer) => new Room(stage, offer).connect());
