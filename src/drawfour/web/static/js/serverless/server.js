// Takes the place of js/net/server.js in the site with no server: the same ways, to a worker.

import { address, ROOT } from "./addresses.js";

export { address };

/** @type {typeof import("../net/server.js").SERVERLESS} */
export const SERVERLESS = true;

/** @type {typeof import("../net/server.js").FOLDER} */
export const FOLDER = ROOT.pathname;

/** @type {(port: Worker | MessagePort) => void} */
let arrive;
/** @type {Promise<Worker | MessagePort>} */
const worker = new Promise((resolve) => {
  arrive = resolve;
});

/** Lets through all that has been waiting. @param {Worker | MessagePort} ready */
export const useWorker = (ready) => arrive(ready);

/**
 * @param {object} message
 * @returns {MessagePort} where the answers come
 */
function call(message) {
  const { port1, port2 } = new MessageChannel();
  worker.then((ready) => ready.postMessage(message, [port2]));
  return port1;
}

/** @type {typeof import("../net/server.js").go} */
export const go = (path) => location.assign(address(path));

/**
 * It never times out: the first visit's download may be slow, and shows its own progress.
 * @type {typeof import("../net/server.js").ask}
 */
export const ask = (path, { method = "GET", body = "" } = {}) =>
  new Promise((resolve) => {
    const port = call({ type: "request", method, path, body });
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
export function openSocket(path) {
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
