// Runs drawfour.server.serverless in Pyodide. Each request and each socket comes with its own port.

import { Bridge } from "../relay/bridge.js";
import { alarmFor } from "./alarm.js";
import { Mirror } from "./mirror.js";
import { avoidWasmGc, isWebKit, onWasmFailure } from "./wasm.js";

/** @import { Trouble, Unsaved } from "./mirror.js" */
/**
 * @typedef {object} Status
 * @property {number} loaded the share of the download, from 0 to 1
 * @property {boolean} [ready]
 * @property {string} [failed] why it could not start
 * @property {boolean} [wasm] whether it was WebAssembly that failed
 * @property {Trouble} [trouble]
 * @property {Unsaved} [unsaved]
 */

const ROOT = new URL("../../../", import.meta.url);
const PIECE_BYTES = 512 * 1024;

/** @type {Set<{postMessage: (status: Status) => void}>} */
const pages = new Set();
/** @type {Status} */
const status = { loaded: 0 };
/** @type {Promise<any> | undefined} */
let started;

/** @param {Partial<Status>} news */
function tell(news) {
  Object.assign(status, news);
  for (const page of pages) page.postMessage(status);
}

/**
 * Pyodide fetches its own files, and tells of no progress.
 * @param {number} total bytes
 */
function watchDownloads(total) {
  const unwatched = fetch;
  let bytes = 0;
  /** @param {ReadableStreamDefaultReader<Uint8Array>} reader */
  const count = async (reader) => {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes += part.value.length;
      if (bytes / total - status.loaded > 0.01) tell({ loaded: bytes / total });
    }
  };
  globalThis.fetch = async (url, options) => {
    const response = await unwatched(url, options).catch(fail);
    if (!response.ok) fail(new Error(`${url}: ${response.status}`));
    count(/** @type {ReadableStream} */ (response.clone().body).getReader()).catch(fail);
    return response;
  };
}

/**
 * Ends this worker, so that the next page to ask starts a new one.
 * @param {unknown} error
 * @returns {never}
 */
function fail(error) {
  tell({ failed: String(error) });
  close();
  throw error;
}

/** @param {Unsaved} [carried] */
async function start(carried) {
  onWasmFailure((error) => {
    if (status.ready || status.failed) return;
    status.wasm = true;
    fail(error);
  });
  if (isWebKit(navigator.userAgent)) avoidWasmGc();
  const built = await (await fetch(new URL("built.json", import.meta.url))).json();
  const [indexURL, stdLibURL, packagesURL] = [built.pyodide, built.stdlib, built.packages].map(
    (path) => new URL(path, ROOT).href,
  );
  watchDownloads(built.bytes);
  const [pyodide, packages] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) =>
      loadPyodide({ indexURL, stdLibURL }),
    ),
    fetch(packagesURL).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(packages, "zip", { extractDir: pyodide.runPython(SITE_PACKAGES) });
  // Several sites may share an origin, each in its own folder.
  const mirror = new Mirror(pyodide.FS, `drawfour ${ROOT.pathname}`, (trouble, unsaved) =>
    tell({ trouble, unsaved }),
  );
  await mirror.open(carried);
  const server = pyodide
    .pyimport("drawfour.server.serverless")
    .Serverless(mirror, alarmFor(pyodide));
  await server.tables.start();
  tell({ ready: true });
  return server;
}

const SITE_PACKAGES = "import site; site.getsitepackages()[0]";

/**
 * @param {string | Blob} body
 * @returns {AsyncGenerator<Uint8Array, void, void>}
 */
async function* piecesOf(body) {
  if (typeof body === "string") return yield new TextEncoder().encode(body);
  for (let at = 0; at < body.size; at += PIECE_BYTES) {
    yield new Uint8Array(await body.slice(at, at + PIECE_BYTES).arrayBuffer());
  }
}

/**
 * @param {any} server
 * @returns {import("../relay/bridge.js").Python}
 */
const waysTo = (server) => ({
  async answer({ method, path, body }, write, guest) {
    const pieces = piecesOf(body);
    const read = async () => (await pieces.next()).value;
    const written = (/** @type {any} */ bytes) => write(bytes.toJs());
    try {
      const reply = await server.request(method, path, read, written, ...guest);
      const head = reply.toJs({ dict_converter: Object.fromEntries });
      reply.destroy();
      return head;
    } catch (error) {
      reportError(error);
      return [500, {}];
    }
  },

  // Texts go both ways, and null closes.
  converse(path, say, guest) {
    /** @type {ReadableStreamDefaultController<string | null>} */
    let queue;
    const heard = new ReadableStream({
      start(controller) {
        queue = controller;
      },
    }).getReader();
    let open = true;
    server
      .socket(path, async () => (await heard.read()).value, say, ...guest)
      .finally(() => {
        open = false;
        say(null);
      });
    return (text) => open && queue.enqueue(text);
  },
});

/**
 * @param {import("../relay/bridge.js").Python} python
 * @param {any} asked
 * @param {MessagePort} port
 */
async function take(python, asked, port) {
  if (asked.type === "bridge") new Bridge(python, asked, port);
  else if (asked.type === "socket") {
    /** @param {string | null} text */
    function say(text) {
      port.postMessage(text);
      if (text === null) port.close();
    }
    const hear = python.converse(asked.path, say, []);
    port.onmessage = ({ data }) => hear(data);
  } else {
    // The reply's body goes in pieces, and its status and headers last.
    const write = (/** @type {Uint8Array} */ piece) => port.postMessage(piece, [piece.buffer]);
    port.postMessage(await python.answer(asked, write, []));
  }
}

/** @param {any} page the worker's own scope, or a shared worker's port */
function serve(page) {
  page.onmessage = async (/** @type {MessageEvent} */ { data, ports: [port] }) => {
    if (data.type === "hello") {
      pages.add(page);
      started ??= start(data.carried).catch(fail);
      page.postMessage(status);
    } else if (data.type === "bye") pages.delete(page);
    else take(waysTo(await started), data, port);
  };
}

if ("onconnect" in globalThis) {
  addEventListener("connect", (event) => serve(/** @type {MessageEvent} */ (event).ports[0]));
} else serve(globalThis);
