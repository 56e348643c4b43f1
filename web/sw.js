// The service worker: one cache holds one whole version, or does not exist.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin.
const OURS = `purrplex ${scope} `;
const CACHE = OURS + PRECACHE.version;
const HASHED = `${scope}assets/`;
const FILES = new Map(Object.entries(PRECACHE.files).map(([path, integrity]) => [scope + path, integrity]));

/** A host may add to the page, so it is known by the script that it names and not by a hash. */
async function fetchPage() {
  const response = await fetch(scope, { cache: "no-cache" });
  const page = await response.text();
  if (!response.ok || !page.includes(PRECACHE.script)) throw new Error("The page is of another version");
  // A response that was redirected could not answer a navigation.
  return new Response(page, { headers: response.headers });
}

/**
 * @param {string} address
 * @param {string} integrity
 */
async function fetchFile(address, integrity) {
  if (!address.startsWith(HASHED)) return fetch(address, { integrity, cache: "no-cache" });
  // These names carry a hash, so a copy that an older version or the browser holds will do.
  return (
    (await caches.match(address)) ??
    fetch(address, { integrity, cache: "force-cache" }).catch(() =>
      fetch(address, { integrity, cache: "reload" }),
    )
  );
}

async function install() {
  const [page, ...files] = await Promise.all([fetchPage(), ...[...FILES].map((file) => fetchFile(...file))]);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all([...FILES.keys()].map((address, index) => cache.put(address, files[index])));
    await cache.put(scope, page);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** A page of this version has opened. If it is the only page, no game needs an older version any more. */
async function removeOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.filter(({ url }) => plain(url) === scope).length > 1) return;
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {string} url */
const plain = (url) => url.replace(/(index\.html)?([?#].*)?$/, "");

// Waiting for every tab to close would pin a phone to its version. So this worker steps in at once, and
// answers a game that is still open from that game's own cache.
worker.addEventListener("install", (event) => event.waitUntil(install().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const script = scope + PRECACHE.script;
  event.source?.postMessage(script);
  if (event.data === script) event.waitUntil(removeOldVersions());
});
worker.addEventListener("fetch", (event) => {
  const address = plain(event.request.url);
  const hashed = address.startsWith(HASHED);
  if (event.request.method !== "GET" || !(hashed || address === scope || FILES.has(address))) return;
  const cached = caches.match(address, { cacheName: hashed ? undefined : CACHE, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
