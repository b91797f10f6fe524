import { expect, test } from "../support/fixtures.js";
import { board, open, position } from "../support/game.js";
import { expectMarbles } from "../support/marbles.js";
import { monkey } from "../support/monkey.js";
import { replay } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { stored, storedData } from "../support/saved.js";

const ACTIONS = Number(process.env.KALAHA_ACTIONS ?? 150);
const SEED = Number(process.env.KALAHA_SEED ?? 1);
const BETWEEN_CHECKS = 50;

test.use({ hasTouch: true });

/** Any board that is on the page comes to rest, with every stone where the position says. */
async function expectSoundBoard(page) {
  const isAtRest = async () => {
    await page.clock.runFor(1000);
    return (await page.locator("[data-state=busy]").count()) === 0;
  };
  await expect.poll(isAtRest, { intervals: [0], timeout: 60_000 }).toBe(true);
  if (await board(page).isVisible()) {
    const check = async () => expectMarbles(page, await position(page));
    // A lesson or a puzzle may go on by itself.
    await expect(check).toPass();
  }
}

/** Gives the pages and positions that have been played on, which grow as the test runs. */
async function recordPositions(page) {
  const seen = { paths: new Set(), positions: new Set() };
  await page.exposeFunction("see", (path, position) => {
    seen.paths.add(path);
    seen.positions.add(position);
  });
  await page.addInitScript(() => {
    new MutationObserver(([{ target }]) => {
      window.see(location.pathname, target.dataset.position);
    }).observe(document, { subtree: true, attributeFilter: ["data-position"] });
  });
  return seen;
}

test(`${ACTIONS} random actions from seed ${SEED} break nothing`, async ({ page }) => {
  test.setTimeout(180_000 + ACTIONS * 2000);
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  const seen = await recordPositions(page);
  await page.clock.install();
  // Or the hurried clock would use up the app's patience with a worker that is only slow.
  await installPuppet(page);
  await open(page, "", { speed: "fast" });
  const act = monkey(page, SEED);
  for (let done = 1; done <= ACTIONS; done++) {
    await test.step(`action ${done}`, act);
    if (done % BETWEEN_CHECKS === 0) await expectSoundBoard(page);
  }

  console.log(`${seen.positions.size} positions on`, ...seen.paths);
  expect(seen.positions.size).toBeGreaterThan(ACTIONS / 50);

  await page.locator(".brand").dispatchEvent("click");
  await expectSoundBoard(page);
  const { game } = await storedData(page, "kalaha.game");
  expect(await position(page)).toBe(replay(game.start, game.moves));
  expect(Object.keys(await stored(page)).filter((key) => key.includes("damaged"))).toEqual([]);
});
