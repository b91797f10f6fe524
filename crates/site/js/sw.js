// The service worker. Each build has a cache of its own, which is filled whole or not at all.
//
// A new build takes over as soon as it is cached, but reloads nothing: an open page plays on with
// the engine that it names, from the old cache, and the next page load is of the new build.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = service.registration.scope;
// Other sites on the same origin share the cache storage.
const CACHE_PREFIX = `kalaha ${ROOT} `;
const CACHE = CACHE_PREFIX + BUILD.version;

async function cacheBuild() {
  const files = { ...BUILD.files, ...BUILD.engines[engineVariant()] };
  // The digests refuse a file from another build, as a host may serve in mid-upload.
  const requests = Object.entries(files).map(
    ([path, integrity]) => new Request(ROOT + path, { integrity, cache: "no-cache" }),
  );
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(requests);
  } catch (error) {
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
  await service.skipWaiting();
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** @param {string} url */
async function fromCache(url, cacheName = CACHE) {
  return caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
}

/** @param {Request} request */
async function file(request) {
  for (const cacheName of [CACHE, ...(await otherCaches())]) {
    const response = await fromCache(request.url, cacheName);
    if (response) return response;
  }
  return fetch(request);
}

/** @param {Request} request */
async function page(request) {
  const { origin, pathname, search } = new URL(request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  const cached = await fromCache(url);
  if (cached) return cached;
  if (await fromCache(`${url}/`)) return Response.redirect(`${url}/${search}`);
  // Offline, an unknown address leads to the game.
  return fetch(request).catch(() => (url === ROOT ? Response.error() : Response.redirect(ROOT)));
}

/**
 * Deletes the other builds once the only open page uses this build's engine.
 * @param {unknown} engine The worker address of a page that has just started.
 */
async function dropOldBuilds(engine) {
  const pages = await service.clients.matchAll({ type: "window" });
  const old = await otherCaches();
  const { installing, waiting } = service.registration;
  if (engine !== ROOT + BUILD.worker || pages.length > 1 || installing || waiting) return;
  await Promise.all(old.map((name) => caches.delete(name)));
}

service.addEventListener("install", (event) => event.waitUntil(cacheBuild()));
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("message", (event) => event.waitUntil(dropOldBuilds(event.data)));
service.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const respond = request.mode === "navigate" ? page : file;
  event.respondWith(respond(request).catch(() => fetch(request)));
});
