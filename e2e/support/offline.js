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

/** Waits for the page's last download. A request can hold up a new service worker's takeover. */
export async function laterPagesLoaded(page) {
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("later_pages")),
  );
}

/** Waits until the site is cached and the service worker serves the page. */
export async function readyForOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}
