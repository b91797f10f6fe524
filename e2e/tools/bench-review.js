// The review of a long game, opened from its link.
import { LONG_GAME, reviewOf } from "../support/teaching.js";
import { median } from "./median.js";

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
  const [first, all] = [0, 1].map((index) => median(rounds.map((times) => times[index])));
  const seconds = { unit: "s", digits: 1 };
  return [
    { name: "First values on the board", value: first, ...seconds, atMost: 1 },
    { name: `All ${LONG_GAME.moves.length} moves`, value: all, ...seconds, atMost: 15 },
  ];
}
