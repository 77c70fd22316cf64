// The service worker. Each version of the site has a cache, and the oldest one is served, since
// `caches.match` looks in the order of their making. So an update is the dropping of a cache, and
// does not depend on when a browser sees fit to replace this worker.

/** @type {any} */
const scope = globalThis;
/**
 * Put above this by scripts/build_site.py: each file with the start of its SHA-256, but for pages.
 * @type {{version: string, files: Record<string, string | null>}}
 */
const { version, files } = scope.built;

// Several sites may share an origin, each in its own folder.
const PREFIX = `drawfour ${scope.registration.scope} `;
const CACHE = PREFIX + version;
/** Stored last, so a cache that has it is whole. */
const LAST = "index.html";
/** Reading every file would slow the start of the game, so it comes after that. */
const STARTING_MS = 4000;
const HOME = /\/(index[^/]*)?$/;

/**
 * A host may answer a missing file with its home page, and a cache may have kept that.
 * @param {string} file
 * @param {Response} [response]
 */
async function isAsBuilt(file, response) {
  if (!response?.ok) return false;
  try {
    if (!files[file]) return (await response.clone().text()).includes(`${version}:${file}:`);
    const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
    return new DataView(digest).getBigUint64(0) === BigInt(`0x${files[file]}`);
  } catch {
    return false;
  }
}

/** @param {string} file */
async function obtain(file) {
  const sources = [() => caches.match(file), () => fetch(file, { cache: "force-cache" })];
  // The names of the files in folders change with their contents, so old copies may serve.
  const lasting = file.includes("/");
  for (const source of [...(lasting ? sources : []), () => fetch(file, { cache: "reload" })]) {
    const response = await source();
    if (!response || !(await isAsBuilt(file, response))) continue;
    if (lasting) return response;
    // Anew, since some hosts redirect to drop ".html", and a redirected reply cannot be shown later.
    return new Response(await response.text(), {
      headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
    });
  }
  throw new Error(`The host does not have ${file} as it was built.`);
}

/** Gets each file of this version that is missing from its cache, or wrong there. */
async function fill() {
  const cache = await caches.open(CACHE);
  /** @param {string} file */
  async function keep(file) {
    if (await isAsBuilt(file, await cache.match(file, { ignoreVary: true }))) return;
    await cache.delete(file, { ignoreVary: true });
    await cache.put(file, await obtain(file));
  }
  const others = Object.keys(files).filter((file) => file !== LAST);
  await Promise.all(others.map(keep));
  await keep(LAST);
}

const versions = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} cacheName */
const isWhole = async (cacheName) => Boolean(await caches.match(LAST, { cacheName }));

async function install() {
  await fill();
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

/** Not a version that has given way to a newer one, which would then take its place again. */
async function mend() {
  await new Promise((resolve) => setTimeout(resolve, STARTING_MS));
  const names = await versions();
  if (names.length === 0 || names.includes(CACHE)) await fill();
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
scope.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const served = serve(request);
  event.respondWith(served);
  if (request.mode !== "navigate" || !HOME.test(new URL(request.url).pathname)) return;
  // With no connection it fails, and is tried at the next visit.
  event.waitUntil(served.then(mend).catch(() => {}));
};
