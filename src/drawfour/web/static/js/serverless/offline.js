// The service worker. Each version of the site has a cache, and the oldest one is served, since
// `caches.match` looks in the order of their making. So an update is the dropping of a cache, and
// does not depend on when a browser sees fit to replace this worker.

/** @type {any} */
const scope = globalThis;
/** Put above this by scripts/build_site.py. @type {{version: string, files: string[]}} */
const { version, files } = scope.built;

// Several sites may share an origin, each in its own folder.
const PREFIX = `drawfour ${scope.registration.scope} `;
const CACHE = PREFIX + version;
/** Stored last, so a cache that has it is whole. */
const LAST = "index.html";
const HOME = /\/(index[^/]*)?$/;

/** @param {string} file */
async function obtain(file) {
  // The names of the files in folders change with their contents.
  const lasting = file.includes("/");
  const kept = lasting && (await caches.match(file));
  if (kept) return kept;
  const response = await fetch(file, { cache: lasting ? "force-cache" : "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  if (lasting) return response;
  const text = await response.text();
  if (!text.includes(version)) throw new Error(`${file} is of another version`);
  // Anew, since some hosts redirect to drop ".html", and a redirected reply cannot be shown later.
  return new Response(text, {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}

const versions = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} cacheName */
const isWhole = async (cacheName) => Boolean(await caches.match(LAST, { cacheName }));

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) => cache.put(file, await obtain(file));
  await Promise.all(files.filter((file) => file !== LAST).map(keep));
  await keep(LAST);
  const names = await versions();
  for (const [index, name] of names.entries()) {
    // A later one has been withdrawn from the host.
    if (index > names.indexOf(CACHE) || !(await isWhole(name))) await caches.delete(name);
  }
}

/** Goes over to the newest whole version, unless a page is open that may hold a round. */
async function update() {
  const names = await versions();
  if (names.length < 2) return;
  /** @type {{url: string}[]} */
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(scope.registration.scope));
  if (!ours.every(({ url }) => HOME.test(new URL(url).pathname))) return;
  const newest = (await Promise.all(names.map(isWhole))).lastIndexOf(true);
  for (const name of names.slice(0, Math.max(newest, 0))) await caches.delete(name);
}

/** @param {Request} request */
async function serve(request) {
  let path = new URL(request.url).pathname;
  if (request.mode === "navigate") {
    if (HOME.test(path)) await update();
    if (!/\.(html|txt)$/.test(path)) path += path.endsWith("/") ? "index.html" : ".html";
  }
  return (await caches.match(path, { ignoreVary: true })) ?? fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(scope.clients.claim());
scope.onfetch = (/** @type {any} */ event) => event.respondWith(serve(event.request));
