// A first visit and some turns against Mester, on a phone's screen with a slow processor.
import { board, lastFilledPit, open, pit, position, settled } from "../support/game.js";
import { median } from "./median.js";

const TURNS = 8;
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 };
/** Slow enough that the static page is drawn before the fonts and the app arrive. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200e3, uploadThroughput: 90e3 };

/** Runs in the page, from its start. */
function watchLayout() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) if (!entry.hadRecentInput) window.shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });
}

/** Runs in the page, once the board is there. */
function watchPlay(board) {
  const seen = (window.seen = { taps: [], frames: [], tasks: [] });
  new PerformanceObserver((list) => {
    seen.tasks.push(...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });

  // A tap shows when the first frame with a changed board has been drawn.
  let tapTime;
  addEventListener("pointerup", (event) => (tapTime = event.timeStamp), { capture: true });
  new MutationObserver(() => {
    const start = tapTime;
    tapTime = undefined;
    const note = () => seen.taps.push(performance.now() - start);
    if (start) requestAnimationFrame(() => setTimeout(note));
  }).observe(board, { subtree: true, childList: true, attributes: true });

  let last;
  requestAnimationFrame(function onFrame(now) {
    if (last && board.dataset.state === "busy") seen.frames.push(now - last);
    last = now;
    requestAnimationFrame(onFrame);
  });
}

/** Runs in the page. Playwright's own ways to wait would run scripts there during the sowing. */
function reportRests(board) {
  const report = () => board.dataset.state !== "busy" && console.info("at rest");
  new MutationObserver(report).observe(board, { attributeFilter: ["data-state"] });
}

export async function play(browser, host) {
  const options = { ...PHONE, isMobile: true, hasTouch: true, locale: "da-DK" };
  const page = await browser.newPage({ ...options, baseURL: host.url, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watchLayout);

  await page.goto("./");
  await settled(page);
  const firstTap = await page.evaluate(() => performance.now());
  await page.waitForLoadState("networkidle");
  const shift = await page.evaluate(() => window.shift);

  await open(page, "?position=1,9,0,8,9,2/7/3,10,1,9,0,8/5 s&level=mester", { speed: "normal" });
  await page.waitForLoadState("networkidle");
  await board(page).evaluate(watchPlay);
  await board(page).evaluate(reportRests);
  for (let turn = 0; turn < TURNS && (await settled(page)) === "ready"; turn++) {
    const box = await pit(page, lastFilledPit(await position(page))).boundingBox();
    const rest = page.waitForEvent("console", { timeout: 120_000 });
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await rest;
  }

  const { taps, frames, tasks } = await page.evaluate(() => window.seen);
  const rate = (1000 * frames.length) / frames.reduce((sum, frame) => sum + frame);
  const late = (100 * frames.filter((frame) => frame > 25).length) / frames.length;
  return [
    { name: "Ready for a tap, on slow 4G", value: firstTap / 1000, unit: "s", digits: 1 },
    { name: "Layout shift while loading", value: shift, digits: 3, atMost: 0.02 },
    { name: `Median of ${taps.length} taps`, value: median(taps), unit: "ms", atMost: 100 },
    { name: `Slowest of ${taps.length} taps`, value: Math.max(...taps), unit: "ms", atMost: 100 },
    { name: "Frames while sowing", value: rate, unit: "a second", atLeast: 60 },
    { name: "Frames that came late", value: late, unit: "%", digits: 1 },
    { name: "Main-thread tasks over 50 ms", value: tasks.length, atMost: 0 },
  ];
}
