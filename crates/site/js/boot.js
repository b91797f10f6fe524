// Starts the app, then the service worker.

// This is read at once, since a browser's page translation changes it.
const LANGUAGE = document.documentElement.lang;

/**
 * The address that a `<meta>` element holds, if any.
 * @param {string} name
 */
function address(name) {
  const path = document.querySelector(`meta[name=${name}]`)?.getAttribute("content");
  return path ? new URL(path, document.baseURI).href : "";
}

/** Resolves once the static page shows. It has a time limit, since a hidden tab never paints. */
function firstPaint() {
  return new Promise((resolve) => {
    setTimeout(resolve, 500);
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
  });
}

/** Fetches the marbles' picture early. The stylesheet would wait until they are on the board. */
function fetchMarbles() {
  const picture = new Image();
  picture.onerror = () => document.documentElement.classList.add("without-pictures");
  picture.src = "marbles.webp";
}

/**
 * Only the front page has the guide in its HTML, but the app can show it after any page.
 * @param {string} app
 */
async function fetchGuide(app) {
  const room = document.getElementById("guide-room");
  if (room) room.innerHTML = (await import(`${app}-guide-${LANGUAGE}.js`)).default;
}

async function startApp() {
  // The app is most of the download, and would hold up the board's wood and the fonts.
  await firstPaint();
  fetchMarbles();
  const [app, laterPages] = [address("kalaha-app"), address("kalaha-later-pages")];
  const [bindings, sentences, wasm] = await Promise.all([
    import(`${app}.js`),
    import(`${app}-${LANGUAGE}.js`),
    fetch(`${app}_bg.wasm`),
    fetchGuide(app),
    // If this page needs the later pages' code, the app will now find it in the cache.
    laterPages && fetch(laterPages).then((response) => response.blob()),
  ]);
  window.kalahaSentences = sentences.default;
  await bindings.default({ module_or_path: wasm });
}

/** @param {unknown} error */
function reportFailure(error) {
  console.error(error);
  // A trap means that the files arrived whole, but this browser cannot run them.
  const isTrap = error instanceof WebAssembly.RuntimeError;
  const message = document.getElementById(isTrap ? "boot-unsupported" : "boot-failed");
  message?.removeAttribute("hidden");
  message?.querySelector("button")?.addEventListener("click", () => location.reload());
}

/**
 * Asks the service worker to check its caches. It answers only if the host no longer has the site.
 * @param {ServiceWorkerRegistration} registration
 */
function reportVisit(registration) {
  registration.active?.postMessage(address("kalaha-worker"));
}

/**
 * Loads whatever the host has at this address now. What the player has stored stays.
 * @param {ServiceWorkerRegistration | undefined} registration
 */
async function leaveOfflineCopy(registration) {
  await registration?.unregister();
  const own = (await caches.keys()).filter((name) =>
    name.startsWith(`kalaha ${registration?.scope} `),
  );
  await Promise.all(own.map((name) => caches.delete(name)));
  location.reload();
}

/** Resolves to nothing where offline play is unavailable, as over plain HTTP. */
async function startServiceWorker() {
  if (!WORKS_OFFLINE) return undefined;
  try {
    navigator.serviceWorker.onmessage = () => dispatchEvent(new Event("kalaha:gone"));
    const registration = await navigator.serviceWorker.register("sw.js", {
      updateViaCache: "none",
    });
    addEventListener("online", () => reportVisit(registration));
    reportVisit(registration);
    // An installed app can stay open for weeks without a page load.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      reportVisit(registration);
      void installNewest(registration);
    });
    return registration;
  } catch {
    return undefined;
  }
}

/**
 * Resolves when the host's newest version has taken over, or could not be fetched.
 * @param {ServiceWorkerRegistration | undefined} registration
 */
async function installNewest(registration) {
  await registration?.update().catch(() => undefined);
  const incoming = registration?.installing ?? registration?.waiting;
  while (incoming && incoming.state !== "activated" && incoming.state !== "redundant") {
    await new Promise((resolve) =>
      incoming.addEventListener("statechange", resolve, { once: true }),
    );
  }
}

// Search engines want whole addresses, and a site built without an origin has only paths.
for (const link of document.querySelectorAll("link")) {
  if (link.hreflang) link.setAttribute("href", link.href);
}

// Safari throws when a page changes its history too often, and the router would panic. The app
// hears of every change, so that it can stay under that limit.
for (const method of /** @type {const} */ (["pushState", "replaceState"])) {
  const change = history[method].bind(history);
  history[method] = (...parameters) => {
    dispatchEvent(new Event("kalaha:history"));
    try {
      change(...parameters);
    } catch {
      // The page goes on, and its next change brings the address up to date.
    }
  };
}

if (!document.documentElement.dataset.boot) {
  const registration = startApp().catch(reportFailure).then(startServiceWorker);
  addEventListener("kalaha:leave", async () => leaveOfflineCopy(await registration));
  addEventListener("kalaha:update", async () => {
    await installNewest(await registration);
    location.reload();
  });
}
