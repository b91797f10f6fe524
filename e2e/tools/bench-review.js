// The review of a long game, opened from its link.
import { LONG_GAME, reviewOf } from "../support/teaching.js";

const ROUNDS = 3;

/** Runs in the page, from its start. */
function watchReview() {
  const timeOf = (selector) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now() / 1000);
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  window.times = Promise.all([timeOf(".badge"), timeOf("[data-analysed]")]);
}

export async function review(browser, host) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const page = await browser.newPage({ baseURL: host.url, serviceWorkers: "block" });
    await page.addInitScript(watchReview);
    await page.goto(reviewOf(LONG_GAME));
    rounds.push(await page.evaluate(() => window.times));
    await page.close();
  }
  const median = (index) => rounds.map((times) => times[index]).sort((a, b) => a - b)[ROUNDS >> 1];
  const seconds = { unit: "s", digits: 1 };
  return [
    { name: "First values on the board", value: median(0), ...seconds, atMost: 1 },
    { name: `All ${LONG_GAME.moves.length} moves`, value: median(1), ...seconds, atMost: 15 },
  ];
}
