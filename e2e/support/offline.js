// The service worker and its caches, as a page sees them.

export function cacheNames(page) {
  return page.evaluate(() => caches.keys());
}

/** The path of every file in every cache. */
export function cachedPaths(page) {
  return page.evaluate(async () => {
    const paths = [];
    for (const name of await caches.keys()) {
      const requests = await (await caches.open(name)).keys();
      paths.push(...requests.map((request) => new URL(request.url).pathname));
    }
    return paths;
  });
}

/**
 * Waits until the site is cached, the service worker serves the page, and the page has nothing
 * more to download. A download that is under way would fail when a test stops or changes the host.
 * One that starts just as a new service worker takes over makes Chromium put the takeover off.
 */
export async function readyForOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("later_pages")),
  );
  const engine = page.workers()[0] ?? (await page.waitForEvent("worker"));
  await engine.evaluate(async () => {
    // It listens for requests once its code has arrived.
    while (!self.onmessage) await new Promise((resolve) => setTimeout(resolve, 20));
  });
}
