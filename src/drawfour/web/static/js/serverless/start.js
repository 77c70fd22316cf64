// The first module of every page of the site with no server, but for a guest's.

import { Holder } from "../relay/holder.js";
import { recall, remember, wipe } from "../saved/storage.js";
import { copyProfile, forgetGuestRound, guestRounds, keyTo, visitTo } from "../saved/visits.js";
import { pageId, RELAY, ROOT, switchTo } from "./addresses.js";
import "./page.js";
import { askWorker, hooks, useWorker, ways } from "./server.js";
import { offerDownload, showStanding, tellOfHosting } from "./standing.js";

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

/** It needs HTTPS and storage. */
const keepOffline = () =>
  navigator.serviceWorker?.register(new URL("offline.js", ROOT)).catch(() => {});

/** @param {boolean} shared so that the next page finds Python running */
function startWorker(shared) {
  const options = /** @type {const} */ ({ type: "module", extendedLifetime: true });
  const worker = shared ? new SharedWorker(WORKER, options) : new Worker(WORKER, options);
  const port = "port" in worker ? worker.port : worker;
  let [ready, saving] = [false, true];
  worker.onerror = () => {
    if (shared) startWorker(false);
    else if (!ready) show({ loaded: 0, failed: "The worker did not start." });
  };
  port.onmessage = (/** @type {MessageEvent<Status>} */ { data }) => {
    show(data);
    saving = !data.trouble;
    if (!(data.ready || data.failed) || ready) return;
    // Only now, so that it finds the large files in the browser's cache, and replaces wrong ones.
    keepOffline();
    if (data.failed) return;
    ready = true;
    if (RELAY) remember("fetched", true);
    creditGuestRounds(port, () => saving).finally(() => useWorker(port));
    // Only at a table, since Firefox asks the player.
    if (new URLSearchParams(location.search).has("id"))
      navigator.storage?.persist().catch(() => {});
  };
  port.postMessage({ type: "hello", carried: carried.unsaved });
  addEventListener("pagehide", () =>
    worker instanceof Worker ? worker.terminate() : port.postMessage({ type: "bye" }),
  );
}

/**
 * Counts the rounds that this browser has played as a guest, before anything else is asked.
 * @param {Worker | MessagePort} worker
 * @param {() => boolean} isSaving
 */
async function creditGuestRounds(worker, isSaving) {
  for (const round of guestRounds()) {
    const post = { method: "POST", body: JSON.stringify(round) };
    const reply = await askWorker("/api/guest-rounds", post, worker);
    const { code } = await reply.json().catch(() => ({}));
    // One from a newer version waits for this one's update.
    if ((reply.ok && isSaving()) || code === "damaged_export") forgetGuestRound(round.id);
  }
}

let begun = false;

function begin() {
  if (begun) return;
  begun = true;
  show({ loaded: 0 });
  try {
    startWorker(sharedWorkersLast());
  } catch {
    startWorker(false);
  }
}

/** @type {typeof ways.ask} */
async function askPython(path, options) {
  if (waitsForPlayer && options?.method === "POST") begin();
  if (waitsForPlayer && !begun) throw new Error("Python has not been fetched.");
  return askWorker(path, options);
}

/** @type {typeof ways.ask} */
async function askWithRelay(path, options) {
  const [, code = ""] = /^\/api\/tables\/(\w+)\/invitation/.exec(path) ?? [];
  // The home page asks whether a table has expired, which only its host knows.
  if (visitTo(code)) return new Response("{}");
  const reply = await askPython(path, options);
  if (reply.ok && /^\/api\/profile(\/open)?$/.test(path)) copyProfile(await reply.clone().json());
  else if (path === "/api/profile/delete") wipe("profile_copy");
  else if (reply.ok && /\/rewards$|^\/api\/tables$/.test(path)) await askWithRelay("/api/profile");
  return reply;
}

// With a relay, a visitor may be a guest who needs no Python. It is fetched once they want it.
const unfetched = Boolean(RELAY) && !recall("fetched", false);
const waitsForPlayer = Boolean(document.querySelector(`.guide, .pad${unfetched ? ", .home" : ""}`));
const atTable = Boolean(document.querySelector("#room"));

// These need no Python. But a guest who only looks up a rule is spared the download.
if (document.querySelector(unfetched ? ".pad" : ".guide, .pad")) keepOffline();

ways.ask = RELAY ? askWithRelay : askPython;
if (RELAY) {
  hooks.prepare = begin;
  hooks.attend = (room) => new Holder(room);
} else tellOfHosting();

if (atTable && RELAY && visitTo(pageId()) && !keyTo(pageId())) switchTo("join");
else if (unfetched && !waitsForPlayer && !atTable && recall("guest", false)) offerDownload(begin);
else if (!waitsForPlayer) begin();
