// A table's page. The room holds the connection and the latest state, and shows the scene that
// fits them: the welcome, the lobby, the game, or a farewell.

import { FRIENDS, go, hooks, SERVERLESS } from "../net/server.js";
import { NOTICES } from "../table/narrate.js";
import "../site.js";
import { cue } from "../art/sound.js";
import { deckOf, EDITIONS, useDeck } from "../deck.js";
import { Connection } from "../net/connection.js";
import { keepAsked, keepSeat, seatAt } from "../saved/seats.js";
import { keepAwake } from "../ui/awake.js";
import { iconButton } from "../ui/controls.js";
import { find } from "../ui/dom.js";
import { announce, complain, openSheets, redrawSheets, toast } from "../ui/sheet.js";
import { draw } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { Chat } from "./chat.js";
import { farewell, offerSeat, seatOffer, showOnline } from "./door.js";
import { staying } from "./members.js";
import { rememberTable } from "./memory.js";
import { openMenu, openPause } from "./menu.js";
import { play } from "./play.js";

/** @import { Refusal, Send, State } from "../net/protocol.js" */
/** @import { Seat } from "../saved/seats.js" */

/** What the page shows, from the room as it is now. @typedef {() => import("../ui/view.js").Child} Scene */
/** The game table, which must be shown each state just once. @typedef {{element: HTMLElement, update: () => void}} Part */

/**
 * What comes before the deal is fetched when it is needed, since "Play now" needs none of it.
 * @type {Record<string, (room: Room) => Promise<Scene>>}
 */
const SCENES = {
  screen: async (room) => (await import("../lobby/tv-lobby.js")).tvLobby(room),
  welcome: async (room) => (await import("../lobby/welcome.js")).welcome(room),
  host: async (room) => (await import("../lobby/lobby.js")).lobby(room),
  guest: (room) => SCENES.host(room),
  asleep: async (room) => (await import("../lobby/welcome.js")).earlyWelcome(room),
};

/** What the lobby tells of. During play the table does. */
const NEWS = ["joined", "left", "listed", "unlisted", "host"];

export class Room {
  #stage;
  #connection;
  #sceneName = "";
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Part | undefined} */
  #play;
  /** @type {HTMLDialogElement | undefined} */
  #pause;
  #tableHolds = false;
  #held = false;
  /** @type {Promise<boolean> | undefined} */
  #starting;
  #leaving = false;
  #ended = false;
  #cookieTried = false;
  /** Whose view the game table was made for, on a shared device. @type {State["holder"]} */
  #holder;
  /** @type {Promise<unknown> | undefined} */
  #curtain;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#stage = stage;
    this.strangers = "strangers" in stage.dataset;
    this.deck = EDITIONS[0];
    this.code = stage.dataset.code ?? "";
    this.screen = "screen" in stage.dataset;
    /** The shared screen is a watcher, even in a browser that holds a seat. @type {Seat | null} */
    this.seat = this.screen ? null : seatAt(this.code);
    /** No scene is shown before the first. @type {State} */
    this.state = /** @type {any} */ (undefined);
    this.chat = new Chat(this);
    /** Called after each state. @type {Set<() => void>} */
    this.followers = new Set();
    /** The page's own buttons, which the game table takes into its corner. */
    this.controls = document.createElement("div");
    this.controls.className = "room buttons";
    /** Whether a seat has been asked for, and the answer has not come. */
    this.wantsSeat = false;
    /** What the banner says in place of "Connection lost", if anything. */
    this.whyOffline = () => "";
    /** Empty, but on a shared device. */
    this.curtain = document.createElement("div");
    this.#connection = new Connection(this.code, {
      onState: (state) => this.#receive(state),
      onOnline: (online, linkClosed) => showOnline(this, online, linkClosed),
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

  /** The people who play on this device. */
  get sofa() {
    return staying(this.table).filter(({ id, beside }) => (beside ?? id) === this.you);
  }

  /** Whether no person plays on another device. */
  get oneDevice() {
    return staying(this.table).every((player) => player.bot || this.sofa.includes(player));
  }

  /** A browser that holds no seat may still have a way back to one. */
  async arrive() {
    const key = /^#seat=(.+)/.exec(location.hash)?.[1];
    if (!this.screen && FRIENDS && (key || !this.seat)) {
      const { awaitAnswer, findToken } = await import("./return.js");
      const token = await findToken(this, key);
      if (token) return this.sit({ token });
      if (!this.seat) awaitAnswer(this);
    }
    this.connect();
  }

  connect() {
    this.#connection.open(this.seat?.token);
  }

  /** Leaves the table for a while, or comes back. @param {boolean} paused */
  pause(paused) {
    this.#connection.pause(paused);
  }

  /** Says that the table does not answer. @param {boolean} exists whether it is known to be there */
  wait(exists) {
    if (this.#ended) return;
    showOnline(this, false);
    if (exists && !this.state && !this.seat && !this.screen) this.#show("asleep", SCENES.asleep);
  }

  /** @type {Send} */
  send = async (message) => {
    const by = ["move", "hint", "react", "back"].includes(message.type) && this.state.holder;
    try {
      return await this.#connection.send(by ? { by, ...message } : message);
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
      this.refresh();
      return false;
    }
  }

  /**
   * Not sent again after a reconnection, when the device may be in other hands.
   * @param {number | null} player whose cards this shared device is to show
   */
  showCards(player) {
    this.#connection.tell({ type: "show", player });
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
    keepAsked(this.code, null);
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
    for (const { id } of this.sofa) this.act({ type: "leave", by: id });
  }

  /** Draws the scene, the buttons and every dialog as things stand. */
  refresh() {
    if (this.#scene) draw(this.#stage, this.#scene());
    if (this.#ended || !this.state) return;
    const { you, view, table } = this.state;
    draw(
      this.controls,
      you !== null && !this.oneDevice && this.chat.button(),
      you === null &&
        view &&
        seatOffer(table) &&
        iconButton("plus", seatOffer(table), () => offerSeat(this)),
      iconButton("menu", t("Menu"), () => openMenu(this), { "aria-haspopup": "dialog" }),
    );
    redrawSheets();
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
    const deck = state.deck ?? deckOf(state.known_deck ?? "");
    if (deck) {
      this.deck = deck;
      useDeck(deck);
    }
    this.#ended = this.#cookieTried = false;
    const { table, view, you, fresh } = state;
    const changed = table !== before?.table;
    this.chat.hear(state);

    if (this.seat?.deal) {
      if (!view) return void this.#dealAtOnce();
      this.keep({ deal: false });
    }
    const seated = this.isHost ? "host" : "guest";
    const scene = this.screen ? "screen" : you === null ? "welcome" : seated;
    if (view) this.#showPlay();
    else this.#show(scene, SCENES[scene]);
    this.refresh();
    this.#showPause();
    if (fresh) this.#hold({ lapsed: true });
    if (this.seat?.asked) this.keep({ asked: false });
    for (const follow of this.followers) follow();
    if (table.claims.length || before?.table.claims.length) {
      import("./return.js").then(({ askConsent }) => askConsent(this));
    }

    if (!view && !fresh && you !== null) {
      for (const { type, name } of state.notices) {
        // Who comes and goes is there to be seen.
        const tell = type === "joined" || type === "left" ? announce : toast;
        if (NEWS.includes(type)) tell(NOTICES[type]({ name: name ?? "" }, false));
        if (type === "joined") cue("join");
      }
    }
    if (you !== null && changed) rememberTable(this);
    // Guests who drop out are the first sign that the link has died.
    const dropped = staying(table).some(({ bot, here }) => !bot && !here);
    if (changed && this.isHost && !SERVERLESS && dropped) {
      import("../lobby/invitation.js").then(({ watchInvitation }) => watchInvitation(this.code));
    }
    // A watcher is asked on arriving, and again when a round ends.
    const moment = !before || (table.phase === "scores" && before.table.phase === "playing");
    const mayJoin = you === null && !this.screen && !table.locked && !table.full;
    if (moment && view && mayJoin && !openSheets().length) offerSeat(this);
  }

  /** "Play now" shows no lobby, unless the deal is refused. */
  async #dealAtOnce() {
    if (!(await this.start()) && !this.#sceneName) {
      this.keep({ deal: false });
      this.#receive(this.state);
    }
  }

  /** Whether going away now would lose a rated game. */
  get ratingAtStake() {
    const { seat = null, turn = null, out } = this.state.view ?? {};
    return this.table.rated && seat !== null && turn !== null && !out?.includes(seat);
  }

  /** @param {string} name */
  #enter(name) {
    const head = find("#room-head");
    // Dialogs that were about the last scene, such as the rules that another host may now change.
    if (this.#sceneName === "host") for (const sheet of openSheets()) sheet.close();
    this.#sceneName = this.#stage.dataset.scene = name;
    this.#scene = this.#play = undefined;
    this.holdForTable(false);
    head.hidden = name === "play" || name === "screen";
    this.controls.remove();
    if (["welcome", "host", "guest"].includes(name)) head.append(this.controls);
    scrollTo(0, 0);
  }

  #showPlay() {
    const { holder } = this.state;
    // Each holder gets a table of their own, so that nothing of the last one's is left in it.
    if (!this.#play || holder !== this.#holder) {
      this.#enter("play");
      this.#holder = holder;
      this.#play = play(this);
      draw(this.#stage, this.curtain, this.#play.element);
    }
    if (holder !== undefined) {
      this.#curtain ??= import("./curtain.js").then(({ Curtain }) => new Curtain(this));
    }
    this.#play.update();
  }

  /**
   * @param {string} name
   * @param {(room: Room) => Promise<Scene>} build
   */
  async #show(name, build) {
    if (name === this.#sceneName) return;
    const first = !this.#sceneName;
    this.#enter(name);
    const scene = await build(this);
    if (name !== this.#sceneName) return;
    this.#scene = scene;
    this.refresh();
    // What had the focus has gone with the last scene.
    const target = this.#stage.querySelector(first ? "[autofocus]" : "h1[tabindex]");
    if (document.activeElement === document.body)
      /** @type {HTMLElement | null} */ (target)?.focus();
  }

  #showPause() {
    const paused = !this.#ended && this.#sceneName === "play" && this.table.paused;
    if (!paused) this.#pause?.close();
    else if (!openSheets().length) this.#pause = openPause(this);
  }

  /**
   * Signing out spares only the tokens known to be this browser's, but its cookie leads back.
   * @param {Refusal} error
   */
  async #loseToken(error) {
    const { asked } = this.seat ?? {};
    const worthTrying = FRIENDS && !asked && !this.#cookieTried;
    this.#cookieTried = true;
    const token = worthTrying && (await (await import("./return.js")).findToken(this));
    this.sit(token ? { ...this.seat, token } : null);
    if (!token) toast(asked ? t("You were not let in.") : refusal(error));
  }

  /** @param {Refusal} error */
  #end(error) {
    this.#ended = true;
    showOnline(this, true);
    if (error.code === "bad_token") return void this.#loseToken(error);
    if (["removed", "left", "no_such_table"].includes(error.code) && !this.screen) {
      this.seat = null;
      keepSeat(this.code, null);
    }
    for (const sheet of openSheets()) sheet.close();
    if (this.#leaving) return go("/");
    this.#show(`farewell ${error.code}`, (room) => farewell(room, error));
  }
}

keepAwake();
const room = new Room(find("#room"));
hooks.attend(room);
room.arrive();
addEventListener("hashchange", () => room.arrive());
