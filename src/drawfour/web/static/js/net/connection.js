// The socket to one table. It mends itself, and no message is lost or takes effect twice.

import { worded } from "./api.js";
import { editions } from "./offer.js";
import { ask, openSocket } from "./server.js";

/** @import { Refusal, State, Table } from "./protocol.js" */

const HEARTBEAT_MS = 4000;
const CONNECT_MS = 8000;
const WAKE_UP_MS = 2000;
const STATE_AFTER_ACK_MS = 300;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const QUICK_TUNNEL = /\.trycloudflare\.com$/;

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} onState
 * @property {(online: boolean, linkClosed?: boolean) => void} onOnline
 * @property {(error: Refusal) => void} onFatal
 */

/** crypto.randomUUID is withheld from pages on a home network, which have no HTTPS. */
const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");

export class Connection {
  #path;
  #listener;
  /** @type {string | undefined} */
  #token;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Table | undefined} */
  #table;
  /** @type {Map<string, {text: string, resolve: (reply: any) => void, reject: (error: Refusal) => void}>} */
  #unanswered = new Map();
  /** Acks that came ahead of the state that shows their change. @type {(() => void)[]} */
  #acked = [];
  #wanted = false;
  #paused = false;
  #greeted = false;
  #failures = 0;
  #attempt = 0;
  /** The one thing due next: a retry, a ping, or giving up on an answer. */
  #timer = 0;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.#path = `/api/tables/${code}/socket`;
    this.#listener = listener;
    addEventListener("online", () => this.#wakeUp());
    addEventListener("pageshow", () => this.#wakeUp());
    addEventListener("pagehide", () => this.#hangUp());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wakeUp());
  }

  /** @param {string} [token] without one, as a watcher */
  open(token) {
    this.#token = token;
    [this.#wanted, this.#paused] = [true, false];
    this.#connect();
  }

  /** Hangs up, or connects again. Meanwhile messages wait. @param {boolean} paused */
  pause(paused) {
    if (!this.#wanted || paused === this.#paused) return;
    this.#paused = paused;
    if (!paused) return this.#connect();
    this.#hangUp();
    this.#listener.onOnline(false);
  }

  /**
   * Resolves with the answer, however many reconnections that takes, and once its change is on
   * show, so that the next message is never built on the state before it.
   * @type {import("./protocol.js").Send}
   */
  send = (message) =>
    new Promise((resolve, reject) => {
      if (!this.#wanted) return reject({ code: "offline" });
      const id = newId();
      const text = JSON.stringify({ ...message, id });
      this.#unanswered.set(id, { text, resolve, reject });
      this.#write(text);
    });

  /**
   * Sends what matters only to this connection, and only if there is one.
   * @param {object} message
   */
  tell(message) {
    this.#write(JSON.stringify(message));
  }

  /** @param {string} text */
  #write(text) {
    if (this.#greeted && this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #connect() {
    this.#hangUp();
    const socket = openSocket(this.#path);
    this.#socket = socket;
    const hello = {
      type: "hello",
      token: this.#token,
      decks: editions(),
      offers: true,
      dares: true,
    };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#after(CONNECT_MS, () => this.#retry());
  }

  /** A dead socket can take minutes to close, so it is no longer listened to. */
  #hangUp() {
    clearTimeout(this.#timer);
    this.#attempt++;
    this.#greeted = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #retry() {
    this.#hangUp();
    this.#listener.onOnline(false);
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#knock());
  }

  /** Firefox makes each failed socket delay the next, by up to a minute. Requests cost nothing. */
  async #knock() {
    const attempt = this.#attempt;
    const signal = AbortSignal.timeout(CONNECT_MS);
    const reply = await ask("/healthz", { method: "POST", signal }).catch(() => null);
    // A browser does not tell why a socket was turned away, but this is turned away alike.
    const refused = reply?.status === 403 && (await reply.json().catch(() => null));
    if (attempt !== this.#attempt) return;
    // Cloudflare's answer for a tunnel that is gone. In time its name goes too, and nothing answers.
    const unnamed =
      !reply && this.#failures > 10 && navigator.onLine && QUICK_TUNNEL.test(location.hostname);
    if (reply?.status === 530 || unnamed) this.#listener.onOnline(false, true);
    if (reply?.ok) this.#connect();
    else if (refused?.code) this.#end(refused);
    else this.#retry();
  }

  /** After sleep or a change of network, a socket that looks open may be dead. */
  #wakeUp() {
    if (!this.#wanted || this.#paused) return;
    this.#failures = 0;
    if (this.#greeted) this.#ping(WAKE_UP_MS);
    else if (!this.#socket) this.#connect();
    else this.#after(WAKE_UP_MS, () => this.#retry());
  }

  /** @param {number} patience */
  #ping(patience) {
    this.tell({ type: "ping" });
    this.#after(patience, () => this.#retry());
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** @param {any} message */
  #receive(message) {
    if (message.fatal) return this.#end(message);
    if (this.#greeted || message.type === "state") {
      this.#after(HEARTBEAT_MS, () => this.#ping(HEARTBEAT_MS));
    }
    if (message.type === "state") return this.#receiveState(message);
    const waiting = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    if (!waiting) return;
    const resolve = () => waiting.resolve(message);
    if (message.type === "error") return worded(message).then(waiting.reject);
    if (message.type !== "ack") return resolve();
    this.#acked.push(resolve);
    // A message that changed nothing is followed by no state.
    setTimeout(resolve, STATE_AFTER_ACK_MS);
  }

  /** @param {any} state */
  #receiveState(state) {
    this.#table = state.table ?? this.#table;
    if (!this.#greeted) {
      this.#greeted = true;
      this.#failures = 0;
      for (const { text } of this.#unanswered.values()) this.#write(text);
      this.#listener.onOnline(true);
    }
    for (const resolve of this.#acked.splice(0)) resolve();
    this.#listener.onState({ notices: [], ...state, table: this.#table });
  }

  /** @param {Refusal} error */
  #end(error) {
    this.#wanted = false;
    this.#hangUp();
    for (const { reject } of this.#unanswered.values()) reject(error);
    this.#unanswered.clear();
    this.#listener.onFatal(error);
  }
}
