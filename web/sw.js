// The service worker: one cache holds one whole version, or does not exist.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin.
const OURS = `purrplex ${scope} `;
const CACHE = OURS + PRECACHE.version;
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
  if (!address.startsWith(`${scope}assets/`)) return fetch(address, { integrity, cache: "no-cache" });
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

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** An open game keeps its version, so this one steps in only when the page that asks is alone. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => stored(url) === scope).length <= 1) await worker.skipWaiting();
}

/**
 * The address under which the cache holds this one, if it does.
 * @param {string} url
 */
function stored(url) {
  const address = url.replace(/(index\.html)?([?#].*)?$/, "");
  return address === scope || FILES.has(address) ? address : undefined;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.method === "GET" && stored(event.request.url);
  if (!address) return;
  const cached = caches.match(address, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
