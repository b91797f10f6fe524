// The service worker. Each build has a cache of its own, which gets all of its code or none.
//
// A new build takes over as soon as it is cached, but reloads nothing. An open page keeps its own
// engine from the old cache, and the next page load gets the new build.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = service.registration.scope;
// Other sites on the same origin share the cache storage. Keep this constant's name: installed
// service workers look for it in `isSiteGone`.
const CACHE_PREFIX = `kalaha ${ROOT} `;
const CACHE = CACHE_PREFIX + BUILD.version;

/** @param {string} path */
const download = (path, integrity = "") => fetch(ROOT + path, { integrity, cache: "no-cache" });

/**
 * A host may rewrite HTML, so a page is checked by its mark and not by a digest. The response is
 * copied, since a browser refuses to navigate to one that was redirected. A missing page is skipped.
 * @param {string} path
 * @param {string} mark
 */
async function downloadPage(path, mark) {
  const response = await download(path);
  if (response.status === 404) return undefined;
  const html = await response.text();
  if (!response.ok || !html.includes(mark)) throw new Error(`${path} is not of this build`);
  return new Response(html, { headers: response.headers });
}

/**
 * Play goes on without a picture or a font, so a file that the host does not serve is left out.
 * @param {string} path
 */
async function downloadExtra(path) {
  const response = await download(path);
  const isPage = response.headers.get("content-type")?.includes("html");
  return response.ok && !isPage ? response : undefined;
}

/** Fetches what the cache lacks. The digests refuse code from another build, as in mid-upload. */
async function fillCache() {
  const code = { ...BUILD.code, ...BUILD.engines[engineVariant()] };
  /** @type {(files: Digests, get: Downloader) => [string, () => ReturnType<Downloader>][]} */
  const jobs = (files, get) =>
    Object.entries(files).map(([path, check]) => [ROOT + path, () => get(path, check)]);
  const all = [
    ...jobs(code, download),
    ...jobs(BUILD.pages, downloadPage),
    ...jobs(BUILD.extras, downloadExtra),
  ];
  const fetched = await Promise.all(
    all.map(async ([url, get]) => {
      const response = (await fromCache(url)) ? undefined : await get();
      // A body that is left unread would keep its connection from the other files.
      return response && { url, response: new Response(await response.blob(), response) };
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map((file) => file && cache.put(file.url, file.response)));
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
  const response = await fetch(request);
  // A browser with faulty SIMD switches to the other engine, which must then be cached too.
  const isOwnEngine = Object.values(BUILD.engines).some(
    (files) => request.url.slice(ROOT.length) in files,
  );
  if (isOwnEngine && response.ok)
    await (await caches.open(CACHE)).put(request.url, response.clone());
  return response;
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

/** Whether the host answers, but no longer serves Kalaha. A host that is down has not gone. */
async function isSiteGone() {
  const response = await fetch(`${ROOT}sw.js`, { cache: "no-store", redirect: "manual" });
  if (response.ok) return !(await response.text()).includes("CACHE_PREFIX");
  return response.type === "opaqueredirect" || [404, 410].includes(response.status);
}

/**
 * A browser may have emptied the caches, and the site may have moved.
 * @param {ExtendableMessageEvent} visit
 */
async function maintainCaches(visit) {
  await dropOldBuilds(visit.data);
  if (await isSiteGone()) visit.source?.postMessage("gone");
  else await fillCache();
}

service.addEventListener("install", (event) =>
  event.waitUntil(fillCache().then(() => service.skipWaiting())),
);
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("message", (event) =>
  event.waitUntil(maintainCaches(event).catch(() => undefined)),
);
service.addEventListener("fetch", (event) => {
  const { request } = event;
  // A browser may stop this worker at any time, and a relay's stream must outlast that.
  const isStream = request.headers.get("accept") === "text/event-stream";
  if (request.method !== "GET" || !request.url.startsWith(ROOT) || isStream) return;
  const respond = request.mode === "navigate" ? page : file;
  event.respondWith(respond(request).catch(() => fetch(request)));
});
