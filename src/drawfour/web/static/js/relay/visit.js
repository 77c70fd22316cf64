// A guest's requests and socket, carried over the relay to the worker that holds the table.

import { Line } from "./line.js";

/** @import { Greeting } from "./bridge.js" */

/**
 * @typedef {object} Listener
 * @property {(greeting: Greeting) => Promise<boolean>} onGreeting whether this page can talk to it
 * @property {() => void} onChange
 */

export class Visit {
  /** Why the relay last turned this guest away, if it did. */
  reason = "";
  greeted = false;
  #listener;
  /** While it is up the relay answers, though the host may still be asleep. */
  line;
  #ids = 0;
  /** A greeting counts only if no other host has come while it was being weighed. */
  #hosts = 0;
  /** The code of the refusal that has ended this visit. */
  #ended = "";
  /** Sent again to each new host, so each must be safe to repeat. @type {Map<string, {message: object, resolve: (reply: Response) => void}>} */
  #asked = new Map();
  /** @type {any} */
  #socket;

  /**
   * @param {string} url
   * @param {string} secret what the table knows this browser by
   * @param {Listener} listener
   */
  constructor(url, secret, listener) {
    this.#listener = listener;
    const greet = () => {
      this.reason = "";
      this.#startOver();
      this.line.send({ type: "hello", secret });
    };
    this.line = new Line(url, undefined, {
      onUp: greet,
      onMessage: (message) => (message.type === "new_host" ? greet() : this.#receive(message)),
      onDown: (reason) => {
        this.reason = reason;
        if (reason === "no_such_table") this.#end(reason);
        else this.#startOver();
      },
    });
  }

  /**
   * It waits for as long as the host sleeps.
   * @type {typeof import("../net/server.js").ask}
   */
  ask = (path, { method = "GET", body = "" } = {}) =>
    new Promise((resolve) => {
      const id = String(++this.#ids);
      const message = { type: "ask", id, method, path, body };
      this.#asked.set(id, { message, resolve });
      if (this.#ended) this.#end(this.#ended);
      else if (this.greeted) this.line.send(message);
    });

  /**
   * As much of a WebSocket as js/net/connection.js uses.
   * @type {typeof import("../net/server.js").openSocket}
   */
  openSocket = () => {
    const id = String(++this.#ids);
    /** @type {any} */
    const socket = {
      id,
      readyState: WebSocket.CONNECTING,
      send: (/** @type {string} */ text) => this.line.send({ type: "say", id, text }),
      close: () => {
        if (this.#socket !== socket) return;
        this.#socket = undefined;
        if (socket.readyState === WebSocket.OPEN) this.line.send({ type: "close", id });
      },
    };
    this.#socket = socket;
    queueMicrotask(() => (this.#ended ? this.#end(this.#ended) : this.#open()));
    return socket;
  };

  #open() {
    const socket = this.#socket;
    if (!this.greeted || socket?.readyState !== WebSocket.CONNECTING) return;
    socket.readyState = WebSocket.OPEN;
    this.line.send({ type: "open", id: socket.id });
    socket.onopen?.();
  }

  #startOver() {
    this.greeted = false;
    this.#hosts++;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.onclose?.();
    this.#listener.onChange();
  }

  /** @param {string} code */
  #end(code) {
    this.#ended = code;
    this.line.close();
    const text = JSON.stringify({ type: "error", code, fatal: true });
    for (const { resolve } of this.#asked.values()) resolve(new Response(text, { status: 403 }));
    this.#asked.clear();
    this.#socket?.onmessage?.({ data: text });
  }

  /** @param {any} message */
  #receive(message) {
    const { type, id, text, status } = message;
    if (type === "hello") this.#meet(message);
    else if (type === "reply") {
      this.#asked.get(id)?.resolve(new Response(text, { status }));
      this.#asked.delete(id);
    } else if (id !== this.#socket?.id) return;
    else if (type === "say") this.#socket.onmessage?.({ data: text });
    else this.#socket.onclose?.();
  }

  /** @param {Greeting} greeting */
  async #meet(greeting) {
    const host = this.#hosts;
    const suits = await this.#listener.onGreeting(greeting);
    if (host !== this.#hosts || this.greeted) return;
    if (!suits) return this.#end("other_version");
    this.greeted = true;
    for (const { message } of this.#asked.values()) this.line.send(message);
    this.#open();
    this.#listener.onChange();
  }
}
