// The relay: it passes texts between a table's host and its guests, and knows nothing of the game.
// docs/relay.md has its messages and limits.

import { DurableObject } from "cloudflare:workers";

/** @typedef {{TABLES: DurableObjectNamespace<Table>, ADDRESSES: DurableObjectNamespace<Address>, FILES?: Fetcher}} Env */
/** What stays with a socket while its object sleeps. @typedef {{name: string, address: string, since: number}} Caller */

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const CODE_KEPT_MS = 30 * DAY;
/** Pages ping every few seconds. A phone that is locked may never say that it has gone. */
const SILENT_MS = MINUTE;
const HOSTS = 4;
const GUESTS = 60;
const GUESTS_OF_AN_ADDRESS = 30;
/** In characters. A message counts once more for each `UNIT` of them. */
const UNIT = 4096;
const SENDING = {
  guest: { longest: 200_000, perSecond: 20, atOnce: 200 },
  host: { longest: 4_000_000, perSecond: 500, atOnce: 5000 },
};
/** For each address: how many, in how long. */
const ALLOWED = {
  connections: [240, MINUTE],
  wrong_codes: [30, 10 * MINUTE],
  tables: [60, HOUR],
};

const PATH = /^\/relay\/([\w-]{1,64})$/;
const KEY = /^[\w-]{32,64}$/;
const REFUSED = 4000;
const NEW_HOST = '{"type":"new_host"}';

/** @param {string} text */
async function hashed(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** One IPv6 home has a whole /64, so it is counted as one address. @param {string} address */
function household(address) {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((part) => (part ? part.split(":") : []));
  const zeros = Array(Math.max(8 - head.length - tail.length, 0)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** A host sends its key as the subprotocol, which no log of addresses holds. @param {Request} request */
const keyOf = (request) => request.headers.get("Sec-WebSocket-Protocol");

/**
 * @param {Request} request
 * @param {WebSocket} webSocket the caller's end
 * @param {string} [outcome]
 */
function upgraded(request, webSocket, outcome = "") {
  const headers = new Headers({ Outcome: outcome });
  const key = keyOf(request);
  if (key) headers.set("Sec-WebSocket-Protocol", key);
  return new Response(null, { status: 101, webSocket, headers });
}

/**
 * A page is never told why a socket did not open, so it opens, and is closed with the reason.
 * @param {Request} request
 * @param {string} reason
 */
function refused(request, reason) {
  const { 0: theirs, 1: ours } = new WebSocketPair();
  ours.accept();
  ours.close(REFUSED, reason);
  return upgraded(request, theirs, reason);
}

/**
 * @param {Request} request
 * @param {Env} env
 * @param {string} code
 */
async function connect(request, env, code) {
  const home = household(request.headers.get("CF-Connecting-IP") ?? "");
  const address = env.ADDRESSES.getByName(await hashed(home));
  const spent = await address.arrive();
  if (spent.includes("connections")) return refused(request, "too_many_connections");
  const headers = new Headers(request.headers);
  headers.set("Spent", spent.join());
  headers.set("Address", (await hashed(`${code} ${home}`)).slice(0, 16));
  const response = await env.TABLES.getByName(code).fetch(request.url, { headers });
  const outcome = response.headers.get("Outcome");
  if (outcome === "made") await address.spend("tables");
  if (outcome === "no_such_table" || outcome === "code_taken") await address.spend("wrong_codes");
  return response;
}

/**
 * Cloudflare serves the site's files itself, for free, and compresses them. `workerd` does not
 * compress, so a preview sends them through here.
 * @param {Request} request
 * @param {Fetcher} files
 */
async function previewFile(request, files) {
  const file = await files.fetch(request.url, { headers: request.headers, redirect: "manual" });
  const isText = /text|json|svg|font/.test(file.headers.get("Content-Type") ?? "");
  if (!isText || !request.headers.get("Accept-Encoding")?.includes("gzip")) return file;
  const compressed = new Response(file.body, file);
  compressed.headers.set("Content-Encoding", "gzip");
  return compressed;
}

/** @type {ExportedHandler<Env>} */
export default {
  async fetch(request, env) {
    const code = PATH.exec(new URL(request.url).pathname)?.[1];
    if (!code && env.FILES) return previewFile(request, env.FILES);
    if (!code) return new Response("There is nothing at this address.\n", { status: 404 });
    if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket") {
      return new Response("This address takes a WebSocket.\n", { status: 426 });
    }
    // Past the account's allowance for the day, calls to its objects fail.
    return connect(request, env, code).catch(() => refused(request, "relay_busy"));
  },
};

/** What one address has used. It is named by a hash, and forgotten after an hour. @extends {DurableObject<Env>} */
export class Address extends DurableObject {
  /** Not stored: whoever comes near the limit keeps this object in memory. */
  #connections = { count: 0, until: 0 };

  /** @param {keyof typeof ALLOWED} kind */
  #tally(kind) {
    const tally = /** @type {{count: number, until: number} | undefined} */ (
      kind === "connections" ? this.#connections : this.ctx.storage.kv.get(kind)
    );
    const now = Date.now();
    return tally && tally.until > now ? tally : { count: 0, until: now + ALLOWED[kind][1] };
  }

  /** Counts a connection, and gives the kinds of which no more are allowed. */
  arrive() {
    const kinds = /** @type {(keyof typeof ALLOWED)[]} */ (Object.keys(ALLOWED));
    const spent = kinds.filter((kind) => this.#tally(kind).count >= ALLOWED[kind][0]);
    this.#connections = this.#tally("connections");
    this.#connections.count++;
    return spent;
  }

  /** @param {"tables" | "wrong_codes"} kind */
  async spend(kind) {
    const { count, until } = this.#tally(kind);
    this.ctx.storage.kv.put(kind, { count: count + 1, until });
    await this.ctx.storage.setAlarm(Date.now() + HOUR);
  }

  alarm() {
    return this.ctx.storage.deleteAll();
  }
}

/** @param {WebSocket} socket @returns {Caller} */
const callerOf = (socket) => socket.deserializeAttachment();

/** One table's code. It stores the hash of its host's key, and nothing else. @extends {DurableObject<Env>} */
export class Table extends DurableObject {
  /** What each socket may still send. A pause long enough to lose this has refilled it. @type {WeakMap<WebSocket, {left: number, at: number}>} */
  #buckets = new WeakMap();

  /**
   * @param {DurableObjectState} ctx
   * @param {Env} env
   */
  constructor(ctx, env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** The oldest first. @param {string} tag */
  #open(tag) {
    return this.ctx
      .getWebSockets(tag)
      .filter((socket) => socket.readyState === WebSocket.OPEN)
      .sort((one, other) => callerOf(one).since - callerOf(other).since);
  }

  /** Of several tabs on the host's device, the latest serves everyone, and the others stand by. */
  get #host() {
    return this.#open("host").at(-1);
  }

  /** @param {Request} request */
  async fetch(request) {
    const [key, address] = [keyOf(request), request.headers.get("Address") ?? ""];
    const spent = request.headers.get("Spent")?.split(",") ?? [];
    const hash = key && (await hashed(key));
    const known = this.ctx.storage.kv.get("hash");
    const own = Boolean(hash) && hash === known;
    // A right code is refused too, or the refusal would tell it from a wrong one.
    if (spent.includes("wrong_codes") && !own) return refused(request, "too_many_wrong_codes");
    if (key === null) {
      const why = known ? this.#noRoomFor(address) : "no_such_table";
      return why ? refused(request, why) : upgraded(request, this.#accept("guest", address));
    }
    if (!KEY.test(key) || (known && !own)) return refused(request, "code_taken");
    if (!known && spent.includes("tables")) return refused(request, "too_many_tables");
    if (!known) this.ctx.storage.kv.put("hash", hash);
    await this.ctx.storage.setAlarm(Date.now() + CODE_KEPT_MS);

    for (const old of this.#open("host").slice(0, 1 - HOSTS)) old.close(REFUSED, "replaced");
    this.#host?.send(NEW_HOST);
    const theirs = this.#accept("host", address);
    this.#startOver();
    return upgraded(request, theirs, known ? "" : "made");
  }

  /** @param {string} address */
  #noRoomFor(address) {
    for (const guest of this.#open("guest")) {
      const pinged = this.ctx.getWebSocketAutoResponseTimestamp(guest)?.getTime();
      if (Date.now() - (pinged ?? callerOf(guest).since) > SILENT_MS) this.#end(guest, "silent");
    }
    const guests = this.#open("guest").map(callerOf);
    const neighbors = guests.filter((guest) => guest.address === address);
    return (
      (guests.length >= GUESTS || neighbors.length >= GUESTS_OF_AN_ADDRESS) && "too_many_guests"
    );
  }

  /**
   * @param {"host" | "guest"} role
   * @param {string} address
   */
  #accept(role, address) {
    const { 0: theirs, 1: ours } = new WebSocketPair();
    const name = crypto.randomUUID().slice(0, 13);
    const latest = this.#host ? callerOf(this.#host).since : 0;
    this.ctx.acceptWebSocket(ours, [role, name]);
    ours.serializeAttachment({ name, address, since: Math.max(Date.now(), latest + 1) });
    return theirs;
  }

  /** What guests had going with the last host is over. They greet the next. */
  #startOver() {
    for (const guest of this.#open("guest")) guest.send(NEW_HOST);
  }

  /**
   * @param {WebSocket} socket
   * @param {string | ArrayBuffer} text
   */
  webSocketMessage(socket, text) {
    if (socket.readyState !== WebSocket.OPEN) return;
    const role = this.ctx.getTags(socket)[0] === "host" ? "host" : "guest";
    const { longest, perSecond, atOnce } = SENDING[role];
    if (typeof text !== "string" || text.length > longest) return this.#end(socket, "too_large");
    const now = Date.now();
    const { left = atOnce, at = now } = this.#buckets.get(socket) ?? {};
    const cost = 1 + Math.floor(text.length / UNIT);
    const bucket = {
      left: Math.min(left + ((now - at) * perSecond) / 1000, atOnce) - cost,
      at: now,
    };
    this.#buckets.set(socket, bucket);
    if (bucket.left < 0) this.#end(socket, "slow_down");
    else if (role === "guest") this.#tellHost(socket, text);
    else if (socket === this.#host) this.#passOn(socket, text);
  }

  /**
   * @param {WebSocket} guest
   * @param {string | null} text null once the guest has gone
   */
  #tellHost(guest, text) {
    const { name, address } = callerOf(guest);
    this.#host?.send(JSON.stringify({ type: "guest", name, address, text }));
  }

  /**
   * @param {WebSocket} host
   * @param {string} text a list of guests' names, each with a text
   */
  #passOn(host, text) {
    const guests = new Map(this.#open("guest").map((guest) => [callerOf(guest).name, guest]));
    try {
      for (const [name, said] of JSON.parse(text)) guests.get(name)?.send(String(said));
    } catch {
      this.#end(host, "bad_request");
    }
  }

  /**
   * @param {WebSocket} socket
   * @param {string} [reason]
   */
  #end(socket, reason) {
    const [caller, others] = [callerOf(socket), this.#open("host").map(callerOf)];
    if (socket.readyState !== WebSocket.CLOSED) socket.close(reason ? REFUSED : 1000, reason);
    if (this.ctx.getTags(socket)[0] === "guest") this.#tellHost(socket, null);
    else if (others.every(({ since }) => since <= caller.since)) this.#startOver();
  }

  /** @param {WebSocket} socket */
  webSocketClose(socket) {
    this.#end(socket);
  }

  /** @param {WebSocket} socket */
  webSocketError(socket) {
    this.#end(socket);
  }

  async alarm() {
    if (this.#host) return this.ctx.storage.setAlarm(Date.now() + CODE_KEPT_MS);
    for (const guest of this.#open("guest")) guest.close(REFUSED, "no_such_table");
    await this.ctx.storage.deleteAll();
  }
}
