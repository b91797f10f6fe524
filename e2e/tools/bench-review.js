// The review of a long game, opened from its link.
import { LONG_GAME, reviewOf, storyOf } from "../support/teaching.js";
import { median } from "./median.js";

const ROUNDS = 5;

/** Runs in the page, from its start. */
function watchFor(selectors) {
  const timeOf = (selector) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now() / 1000);
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  window.times = Promise.all(selectors.map(timeOf));
}

/** The median time until each selector matches, in a browser that has kept nothing. */
async function timesUntil(browser, host, address, selectors, prepare = () => {}) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const page = await browser.newPage({ baseURL: host.url, serviceWorkers: "block" });
    await page.addInitScript(prepare);
    await page.addInitScript(watchFor, selectors);
    await page.goto(address);
    rounds.push(await page.evaluate(() => window.times));
    await page.close();
  }
  return selectors.map((_, index) => median(rounds.map((times) => times[index])));
}

export async function review(browser, host) {
  const [first] = await timesUntil(browser, host, reviewOf(LONG_GAME), [".badge"]);
  const inStory = [".comment .line", "[data-analysed]"];
  const [turning, all] = await timesUntil(browser, host, storyOf(LONG_GAME), inStory);
  const withOneCore = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
  const [, alone] = await timesUntil(browser, host, storyOf(LONG_GAME), inStory, withOneCore);
  const seconds = { unit: "s", digits: 1 };
  return [
    { name: "First values on the board", value: first, ...seconds, atMost: 1 },
    { name: "The story's turning point", value: turning, ...seconds, atMost: 10 },
    { name: `All ${LONG_GAME.moves.length} moves`, value: all, ...seconds, atMost: 15 },
    { name: "The same with one worker", value: alone, ...seconds },
    { name: "Times as fast with all cores", value: alone / all, digits: 2, atLeast: 1.7 },
  ];
}
