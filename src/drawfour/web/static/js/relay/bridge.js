// In the host's worker: takes what guests send through the relay to the table, and the answers back.

import { Line } from "./line.js";

/** A page pings its table every few seconds. A phone that is locked may never say that it has gone. */
const SILENT_MS = 20_000;

/** What a guest is told first. @typedef {{version: string, protocol: string, holder: string}} Greeting */
/** What the host's page is told. @typedef {{up: boolean, reason: string, guests: number}} Standing */
/**
 * The worker's ways to Python. `guest` is the table's code, the guest's secret, and their address.
 * @typedef {object} Python
 * @property {(request: {method: string, path: string, body: string}, write: (piece: Uint8Array) => void, guest: string[]) => Promise<[number, object]>} answer
 * @property {(path: string, say: (text: string | null) => void, guest: string[]) => (text: string | null) => void} converse
 */
/** @typedef {{name: string, who: string[], socket?: {id: unknown, hear: (text: string | null) => void}, timer?: number}} Guest */

export class Bridge {
  #python;
  #code;
  #greeting;
  #page;
  #line;
  #reason = "";
  /** By the relay's name for them. @type {Map<string, Guest>} */
  #guests = new Map();
  /** @type {[string, string][]} */
  #outbox = [];

  /**
   * @param {Python} python
   * @param {{code: string, url: string, key: string, greeting: Greeting}} table
   * @param {MessagePort} page it sends a new greeting, or null to end this
   */
  constructor(python, { code, url, key, greeting }, page) {
    this.#python = python;
    this.#code = code;
    this.#greeting = greeting;
    this.#page = page;
    this.#line = new Line(url, key, {
      onUp: () => this.#report(),
      onMessage: (message) => (message.type === "guest" ? this.#hear(message) : this.#dropAll()),
      onDown: (reason) => {
        this.#reason = reason;
        // Each further try would count as a wrong code.
        if (reason === "code_taken") this.#line.close();
        this.#dropAll();
      },
    });
    page.onmessage = ({ data }) => {
      this.#greeting = data ?? this.#greeting;
      if (data) return this.#line.wakeUp();
      this.#line.close();
      this.#dropAll();
      page.close();
    };
  }

  #report() {
    const guests = [...this.#guests.values()].filter(({ socket }) => socket).length;
    this.#page.postMessage({ up: this.#line.up, reason: this.#reason, guests });
  }

  #dropAll() {
    for (const name of this.#guests.keys()) this.#drop(name);
    this.#report();
  }

  /** @param {string} name */
  #drop(name) {
    this.#guests.get(name)?.socket?.hear(null);
    this.#guests.delete(name);
  }

  /**
   * All that one change brings leaves as one message, since the relay pays for each.
   * @param {string} name
   * @param {object} message
   */
  #send(name, message) {
    if (this.#outbox.push([name, JSON.stringify(message)]) > 1) return;
    queueMicrotask(() => this.#line.send(this.#outbox.splice(0)));
  }

  /** @param {{name: string, address: string, text: string | null}} message */
  #hear({ name, address, text }) {
    if (text === null) return this.#drop(name);
    const { type, id, ...said } = wordsOf(text);
    if (type === "hello") {
      this.#drop(name);
      this.#guests.set(name, { name, who: [this.#code, said.secret ?? "", address] });
      return this.#send(name, { type, ...this.#greeting });
    }
    const guest = this.#guests.get(name);
    if (!guest) return;
    if (type === "ask") this.#answer(guest, id, said);
    else if (type === "open") this.#open(guest, id);
    else if (id === guest.socket?.id) guest.socket?.hear(type === "say" ? (said.text ?? "") : null);
    clearTimeout(guest.timer);
    guest.timer = setTimeout(() => guest.socket?.hear(null), SILENT_MS);
  }

  /**
   * @param {Guest} guest
   * @param {unknown} id
   * @param {Record<string, string>} request
   */
  async #answer({ name, who }, id, { method = "GET", path = "", body = "" }) {
    const decoder = new TextDecoder();
    let text = "";
    const write = (/** @type {Uint8Array} */ piece) => {
      text += decoder.decode(piece, { stream: true });
    };
    const [status] = await this.#python.answer({ method, path, body }, write, who);
    this.#send(name, { type: "reply", id, status, text });
  }

  /**
   * A guest has one socket at a time.
   * @param {Guest} guest
   * @param {unknown} id
   */
  #open(guest, id) {
    guest.socket?.hear(null);
    /** @param {string | null} text */
    const say = (text) => {
      this.#send(guest.name, { type: text === null ? "close" : "say", id, text });
      if (text !== null) return;
      if (guest.socket === socket) guest.socket = undefined;
      this.#report();
    };
    const socket = { id, hear: this.#python.converse("", say, guest.who) };
    guest.socket = socket;
    this.#report();
  }
}

/**
 * A guest may send anything. Only the parts of an object that are texts are of use.
 * @param {string} text
 * @returns {Record<string, string>}
 */
function wordsOf(text) {
  try {
    const parts = Object.entries(JSON.parse(text));
    return Object.fromEntries(parts.filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}
