import { brotliCompressSync, gzipSync } from "node:zlib";
import { sizer } from "./contents.js";
import { board, open } from "./game.js";
import { cachedPaths, readyForOffline } from "./offline.js";

/** Bytes with brotli. */
export const BUDGETS = { start: 450_000, worker: 450_000, offline: 1_300_000 };

/** The front page plays without these, as `boot.spec.js` shows. */
export const LATER_PAGES = /\/(split_later_pages|chunk_\w+)\.wasm$/;

/** Makes a first visit, and adds up what it took. The page must allow service workers. */
export async function measureSizes(page, host) {
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url())));
  await open(page);
  await board(page).and(page.locator("[data-state=ready]")).waitFor();
  await readyForOffline(page);

  const isWorker = (path) => path.startsWith("/engine-");
  const fetched = asked.filter((url) => url.protocol === "http:").map((url) => url.pathname);
  const cached = await cachedPaths(page);
  const start = fetched.filter((path) => !isWorker(path) && !LATER_PAGES.test(path));
  const size = sizer(host.folder, brotliCompressSync);
  return {
    start: size(start),
    startWithGzip: sizer(host.folder, gzipSync)(start),
    worker: size(cached.filter(isWorker)),
    offline: size([...cached, "/sw.js"]),
  };
}
