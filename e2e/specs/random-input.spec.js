import { expect, test } from "../support/fixtures.js";
import { board, open, position } from "../support/game.js";
import { expectMarbles } from "../support/marbles.js";
import { monkey } from "../support/monkey.js";
import { replay } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { gamesIn, KEYS, stored, storedGame } from "../support/saved.js";
import { SEED } from "../support/seed.js";

const ACTIONS = Number(process.env.KALAHA_ACTIONS ?? 150);
const BETWEEN_CHECKS = 50;

test.use({ hasTouch: true });

/** Any board that is on the page comes to rest, with every stone where the position says. */
async function expectSoundBoard(page) {
  // A lesson or a puzzle may go on by itself, and so may a change of language.
  await expect(async () => {
    // The end of a game waits for the answer to a question about it.
    if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    await page.clock.runFor(1000);
    expect(await page.locator("[data-state=busy], #shell").count()).toBe(0);
    if (await board(page).isVisible()) await expectMarbles(page, await position(page));
  }).toPass({ intervals: [0], timeout: 120_000 });
}

/** Gives the pages and positions that have been played on, which grow as the test runs. */
async function recordPositions(context) {
  const seen = { paths: new Set(), positions: new Set() };
  await context.exposeFunction("see", (path, position) => {
    seen.paths.add(path);
    seen.positions.add(position);
  });
  await context.addInitScript(() => {
    new MutationObserver(([{ target }]) => {
      window.see(location.pathname, target.dataset.position);
    }).observe(document, { subtree: true, attributeFilter: ["data-position"] });
  });
  return seen;
}

/** The ids of the stored games under way, and of all that can still be found. */
async function storedGames(page) {
  const { open, finishedIds } = gamesIn(await stored(page));
  // Where North starts, the only move may be the computer's opening.
  const underWay = open.filter(({ start, moves }) => moves && start.endsWith("s"));
  return { underWay, found: [...open.map(({ id }) => id), ...finishedIds] };
}

/** Gives a function that tells whether the player has agreed to lose a game since it was last called. */
async function recordAgreements(context) {
  let hasAgreed = false;
  await context.exposeFunction("agree", () => (hasAgreed = true));
  await context.addInitScript(() => {
    addEventListener(
      "click",
      ({ target }) => {
        const label = target.closest?.("dialog button")?.textContent.trim();
        if (/^(Start nyt spil|Slet|Start new game|Delete)$/.test(label)) window.agree();
      },
      true,
    );
  });
  return () => [hasAgreed, (hasAgreed = false)][0];
}

test(`${ACTIONS} random actions in two tabs from seed ${SEED} break and lose nothing`, async ({
  page,
  context,
}) => {
  test.setTimeout(180_000 + ACTIONS * 2000);
  await context.addInitScript(() => delete Element.prototype.requestFullscreen);
  const [seen, hasAgreed] = [await recordPositions(context), await recordAgreements(context)];
  await page.clock.install();
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    // Or the hurried clock would use up the app's patience with a worker that is only slow.
    await installPuppet(tab);
    await open(tab, "", { speed: "fast" });
  }
  // It has no app, so no act leads it away.
  const observer = await context.newPage();
  await installPuppet(observer);
  await observer.goto("./404.html");

  const act = monkey(tabs, SEED);
  let [before, graceUntil] = [await storedGames(observer), 0];
  for (let done = 1; done <= ACTIONS; done++) {
    await test.step(`action ${done}`, act);
    const after = await storedGames(observer);
    // Another process hears of a write a little later.
    if (hasAgreed()) graceUntil = done + 1;
    const gone = before.underWay.filter(({ id }) => !after.found.includes(id));
    if (done > graceUntil) expect(gone, `games lost in action ${done}`).toEqual([]);
    before = after;
    if (done % BETWEEN_CHECKS === 0) for (const tab of tabs) await expectSoundBoard(tab);
  }

  console.log(`${seen.positions.size} positions on`, ...seen.paths);
  expect(seen.positions.size).toBeGreaterThan(ACTIONS / 50);

  await tabs[1].close();
  await page.close();
  await observer.goto("./", { waitUntil: "commit" });
  await expect(observer.locator("[role=log]")).toBeAttached();
  await expectSoundBoard(observer);
  const game = await storedGame(observer);
  expect(await position(observer)).toBe(replay(game.start, game.moves, game.rules));
  expect(
    Object.keys(await stored(observer)).filter((key) => key.startsWith(KEYS.damagedPrefix)),
  ).toEqual([]);
});
