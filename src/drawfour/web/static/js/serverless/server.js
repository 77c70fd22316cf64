// Takes the place of js/net/server.js in the site with no server: the same ways, to a worker.

import { address, RELAY, ROOT } from "./addresses.js";

export { address };

/** @type {typeof import("../net/server.js").SERVERLESS} */
export const SERVERLESS = true;

/** @type {typeof import("../net/server.js").FRIENDS} */
export const FRIENDS = Boolean(RELAY);

/** @type {typeof import("../net/server.js").hooks} */
export const hooks = { attend() {}, share() {}, prepare() {} };

/** @type {typeof import("../net/server.js").FOLDER} */
export const FOLDER = ROOT.pathname;

/** Lets through all that has been waiting. @type {(ready: Worker | MessagePort) => void} */
export let useWorker;
/** @type {Promise<Worker | MessagePort>} */
const worker = new Promise((resolve) => {
  useWorker = resolve;
});

/**
 * @param {object} message
 * @param {Worker | MessagePort} [early] a worker that is asked ahead of all that waits for it
 * @returns {MessagePort} where the answers come
 */
export function call(message, early) {
  const { port1, port2 } = new MessageChannel();
  Promise.resolve(early ?? worker).then((ready) => ready.postMessage(message, [port2]));
  return port1;
}

/** @param {string} path */
export async function go(path) {
  if (!ways.mayLeave || (await ways.mayLeave())) location.assign(address(path));
}

/** @type {typeof import("../net/server.js").ask} */
export const ask = (path, options) => ways.ask(path, options);

/** @type {typeof import("../net/server.js").openSocket} */
export const openSocket = (path) => ways.openSocket(path);

/**
 * It never times out: the first visit's download may be slow, and shows its own progress.
 * @type {(path: string, options?: RequestInit, early?: Worker | MessagePort) => Promise<Response>}
 */
export const askWorker = (path, { method = "GET", body = "" } = {}, early = undefined) =>
  new Promise((resolve) => {
    const port = call({ type: "request", method, path, body }, early);
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const pieces = [];
    port.onmessage = ({ data }) => {
      if (!Array.isArray(data)) return void pieces.push(data);
      port.close();
      const [status, headers] = data;
      resolve(new Response(pieces.length > 1 ? new Blob(pieces) : pieces[0], { status, headers }));
    };
  });

/**
 * As much of a WebSocket as js/net/connection.js uses.
 * @type {typeof import("../net/server.js").openSocket}
 */
function socketToWorker(path) {
  const port = call({ type: "socket", path });
  /** @type {any} */
  const socket = {
    readyState: WebSocket.OPEN,
    send: (/** @type {string} */ text) => port.postMessage(text),
    close: () => port.postMessage(null),
  };
  port.onmessage = (event) => (event.data === null ? socket.onclose : socket.onmessage)?.(event);
  worker.then(() => socket.onopen?.());
  return socket;
}

/**
 * They lead to this device's own worker, until a page at a table with guests puts others here.
 * @type {{ask: typeof ask, openSocket: typeof openSocket, mayLeave?: () => Promise<boolean>}}
 */
export const ways = { ask: askWorker, openSocket: socketToWorker };
