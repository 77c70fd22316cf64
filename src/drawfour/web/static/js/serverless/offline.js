// The service worker. It keeps one whole version of the site, and serves nothing else.

/** @type {any} */
const scope = globalThis;
/** Put above this by scripts/build_site.py. @type {{version: string, files: string[]}} */
const { version, files } = scope.built;

// Several sites may share an origin, each in its own folder.
const PREFIX = `drawfour ${scope.registration.scope} `;
const CACHE = PREFIX + version;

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

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(async (file) => cache.put(file, await obtain(file))));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  let path = new URL(request.url).pathname;
  if (request.mode === "navigate" && !/\.(html|txt)$/.test(path)) {
    path += path.endsWith("/") ? "index.html" : ".html";
  }
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** Not while another tab is open, which may be in a round. */
async function takeOverIfAlone() {
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((/** @type {any} */ tab) =>
    tab.url.startsWith(scope.registration.scope),
  );
  if (ours.length <= 1) await scope.skipWaiting();
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOverIfAlone());
scope.onfetch = (/** @type {any} */ event) => event.respondWith(serve(event.request));
