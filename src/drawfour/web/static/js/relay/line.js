// One WebSocket to the relay, from a guest's page or the host's worker. It mends itself.

const [PING_MS, PATIENCE_MS, CONNECT_MS] = [3000, 4000, 8000];
/** The longest wait is well within the time for which a table keeps a seat from the bots. */
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [400, 10_000];
const REFUSED = 4000;

/**
 * @typedef {object} Listener
 * @property {() => void} onUp
 * @property {(message: any) => void} onMessage
 * @property {(reason: string) => void} onDown with the relay's reason, if it gave one
 */

/** 192 random bits, as text. */
export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export class Line {
  up = false;
  #url;
  #key;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #wanted = true;
  /** The one thing due next: a retry, a ping, or giving up on an answer. */
  #timer = 0;

  /**
   * @param {string} url
   * @param {string | undefined} key the host's
   * @param {Listener} listener
   */
  constructor(url, key, listener) {
    this.#url = url;
    this.#listener = listener;
    this.#key = key;
    this.#connect();
  }

  /** It is lost if the line is down. @param {unknown} message */
  send(message) {
    if (this.up) this.#socket?.send(JSON.stringify(message));
  }

  /** After sleep or a change of network, a socket that looks open may be dead. */
  wakeUp() {
    if (!this.#wanted) return;
    this.#failures = 0;
    if (this.up) this.#ping();
    else this.#connect();
  }

  close() {
    this.#wanted = false;
    this.#hangUp();
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.#url, this.#key);
    this.#socket = socket;
    // A refused socket opens too, so only an answer shows that the line is up.
    socket.onopen = () => this.#ping();
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ code, reason }) => this.#retry(code === REFUSED ? reason : "");
    this.#after(CONNECT_MS, () => this.#retry(""));
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.up = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /** @param {string} reason */
  #retry(reason) {
    this.#hangUp();
    const wait = reason ? LONGEST_RETRY_MS : FIRST_RETRY_MS * 1.5 ** this.#failures++;
    const spread = 0.5 + Math.random() / 2;
    this.#after(Math.min(wait, LONGEST_RETRY_MS) * spread, () => this.#connect());
    this.#listener.onDown(reason);
  }

  /** The relay answers this without waking, and so at no cost. */
  #ping() {
    this.#socket?.send("ping");
    this.#after(PATIENCE_MS, () => this.#retry(""));
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** @param {string} text */
  #receive(text) {
    if (text === "pong") this.#after(PING_MS, () => this.#ping());
    if (!this.up) {
      [this.up, this.#failures] = [true, 0];
      this.#listener.onUp();
    }
    if (text !== "pong") this.#listener.onMessage(JSON.parse(text));
  }
}
