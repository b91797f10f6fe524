// A first visit and some turns against Mester, on a phone's screen with a slow processor.
import { setTimeout as pause } from "node:timers/promises";
import { board, lastFilledPit, pit, position, settled } from "../support/game.js";
import { START } from "../support/positions.js";
import { openWith, savedGame } from "../support/saved.js";
import { holdFinger } from "../support/touch.js";
import { median } from "./median.js";

const TURNS = 8;
/** Past the opening book, so that Mester has to think. */
const GAME = { start: START, moves: "263415" };
/** How long a finger stays on the screen in a tap. */
const TAP_MILLIS = 80;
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
  const seen = (window.seen = { touches: [], lifts: [], frames: [], tasks: [] });
  new PerformanceObserver((list) => {
    seen.tasks.push(...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });

  // From the event until the next frame is on the screen. The browser reports none under 16 ms.
  new PerformanceObserver((list) => {
    seen.touches.push(...list.getEntriesByName("pointerdown").map((event) => event.duration));
    seen.lifts.push(...list.getEntriesByName("touchend").map((event) => event.duration));
  }).observe({ type: "event", durationThreshold: 16 });

  let last;
  requestAnimationFrame(function onFrame(now) {
    const isBusy = board.dataset.state === "busy";
    if (last && isBusy) seen.frames.push(now - last);
    last = isBusy && now;
    requestAnimationFrame(onFrame);
  });

  // Playwright's own ways to wait would run scripts in the page during the sowing.
  const report = () => board.dataset.state !== "busy" && console.info("at rest");
  new MutationObserver(report).observe(board, { attributeFilter: ["data-state"] });
}

async function playTurn(page) {
  const predicate = (message) => message.text() === "at rest";
  const rest = page.waitForEvent("console", { predicate, timeout: 120_000 });
  const lift = await holdFinger(page, pit(page, lastFilledPit(await position(page))));
  await pause(TAP_MILLIS);
  await lift();
  await rest;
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

  await openWith(page, savedGame(GAME, "mester"), { speed: "normal" });
  await page.waitForLoadState("networkidle");
  await board(page).evaluate(watchPlay);
  for (let turn = 0; turn < TURNS && (await settled(page)) === "ready"; turn++) {
    await playTurn(page);
  }

  const { touches, lifts, frames, tasks } = await page.evaluate(() => window.seen);
  const rate = (1000 * frames.length) / frames.reduce((sum, frame) => sum + frame);
  const late = (100 * frames.filter((frame) => frame > 25).length) / frames.length;
  const delays = (name, times) => [
    { name: `${name}, median of ${times.length}`, value: median(times), unit: "ms", atMost: 100 },
    { name: `${name}, slowest`, value: Math.max(...times), unit: "ms", atMost: 100 },
  ];
  return [
    { name: "Ready for a tap, on slow 4G", value: firstTap / 1000, unit: "s", digits: 1 },
    { name: "Layout shift while loading", value: shift, digits: 3, atMost: 0.02 },
    ...delays("From touching to a marked pit", touches),
    ...delays("From lifting to flying stones", lifts),
    { name: "Frames while sowing", value: rate, unit: "a second", atLeast: 60 },
    { name: "Frames that came late", value: late, unit: "%", digits: 1 },
    { name: "Main-thread tasks over 50 ms", value: tasks.length, atMost: 0 },
  ];
}
