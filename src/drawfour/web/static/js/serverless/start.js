// The first module of every page of the site with no server.

import { remember } from "../saved/storage.js";
import { fillInId, ROOT } from "./addresses.js";
import { useWorker } from "./server.js";
import { showStanding, tellOfHosting } from "./standing.js";

/** @import { Unsaved } from "./mirror.js" */
/** @import { Status } from "./worker.js" */

const WORKER = new URL("worker.js", import.meta.url);

/**
 * What could not be saved goes to the next page in the tab's name, which needs no storage.
 * @type {{root?: string, unsaved?: Unsaved, dismissed?: boolean}}
 */
const carried = (() => {
  try {
    const found = JSON.parse(window.name);
    return found.root === ROOT.href ? found : {};
  } catch {
    return {};
  }
})();

/** @param {Status} status */
function show(status) {
  const { unsaved, trouble, ready } = status;
  if (status.failed) console.error(status.failed);
  if (ready) {
    carried.dismissed &&= Boolean(trouble);
    window.name = unsaved ? JSON.stringify({ ...carried, root: ROOT.href, unsaved }) : "";
  }
  showStanding({ ...status, trouble: carried.dismissed ? undefined : trouble }, () => {
    carried.dismissed = true;
    show(status);
  });
}

/** Whether a shared worker can be asked to outlast its page. A browser reads only what it knows. */
function sharedWorkersLast() {
  let known = false;
  const options = {
    get extendedLifetime() {
      known = true;
      return true;
    },
  };
  try {
    new SharedWorker("https://", /** @type {any} */ (options));
  } catch {
    // As meant: that is no address.
  }
  return known;
}

/** @param {boolean} shared so that the next page finds Python running */
function startWorker(shared) {
  const options = /** @type {const} */ ({ type: "module", extendedLifetime: true });
  const worker = shared ? new SharedWorker(WORKER, options) : new Worker(WORKER, options);
  const port = "port" in worker ? worker.port : worker;
  let ready = false;
  worker.onerror = () => {
    if (shared) startWorker(false);
    else if (!ready) show({ loaded: 0, failed: "The worker did not start." });
  };
  port.onmessage = (/** @type {MessageEvent<Status>} */ { data }) => {
    show(data);
    if (!(data.ready || data.failed) || ready) return;
    // Only now, so that it finds the large files in the browser's cache, and replaces wrong ones.
    // It needs HTTPS and storage.
    navigator.serviceWorker?.register(new URL("offline.js", ROOT)).catch(() => {});
    if (data.failed) return;
    ready = true;
    useWorker(port);
    // Only at a table, since Firefox asks the player.
    if (new URLSearchParams(location.search).has("id"))
      navigator.storage?.persist().catch(() => {});
  };
  port.postMessage({ type: "hello", carried: carried.unsaved });
  addEventListener("pagehide", () =>
    worker instanceof Worker ? worker.terminate() : port.postMessage({ type: "bye" }),
  );
}

addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  if (!link?.hreflang) return;
  remember("language", link.hreflang);
  link.search = location.search;
  link.hash = location.hash;
});
// A page that comes back from the browser's history has lost its worker.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

fillInId();
tellOfHosting();
show({ loaded: 0 });
try {
  startWorker(sharedWorkersLast());
} catch {
  startWorker(false);
}
