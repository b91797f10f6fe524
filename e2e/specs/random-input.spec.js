import { advanceUntil, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { board, open, position } from "../support/game.js";
import { expectMarbles } from "../support/marbles.js";
import { arrived, monkey } from "../support/monkey.js";
import { replay } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { gamesIn, KEYS, stored, storedGame } from "../support/saved.js";
import { SEED } from "../support/seed.js";

const ACTIONS = Number(process.env.KALAHA_ACTIONS ?? 80);
const BETWEEN_CHECKS = 40;

test.use({ hasTouch: true });

/** Any board that is on the page comes to rest, with every stone where the position says. */
async function expectSoundBoard(page) {
  const isAtRest = async () => {
    // The end of a game waits for the answer to a question about it.
    if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    // A change of language waits for the dialog too.
    await arrived(page);
    return (await page.locator("[data-state=busy]").count()) === 0;
  };
  await advanceUntil(page, isAtRest, 1000);
  if (await board(page).isVisible()) await expectMarbles(page, await position(page));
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

/** The ids of the games that were under way in one state of storage, and are gone in the next. */
function lostGames(before, after) {
  const { open, finishedIds } = gamesIn(after);
  const found = [...open.map(({ id }) => id), ...finishedIds];
  // Where North starts, the only move may be the computer's opening.
  const underWay = gamesIn(before).open.filter(({ start, moves }) => moves && start.endsWith("s"));
  return underWay.map(({ id }) => id).filter((id) => !found.includes(id));
}

/** Gives a list that grows by the games that went each time the player agreed to lose one. */
async function recordAgreements(context) {
  const agreements = [];
  await context.exposeFunction("agree", (before, after) => {
    agreements.push(lostGames(before, after));
  });
  await context.addInitScript(() => {
    let before;
    const noteStorage = ({ target }) => {
      const label = target.closest?.("dialog button")?.textContent.trim();
      const agrees = /^(Start nyt spil|Slet|Start new game|Delete)$/.test(label);
      before = agrees && { ...localStorage };
    };
    // The app handles the click between these two listeners.
    addEventListener("click", noteStorage, { capture: true });
    addEventListener("click", () => before && window.agree(before, { ...localStorage }));
  });
  return agreements;
}

test(`${ACTIONS} random actions in two tabs from seed ${SEED} break and lose nothing`, async ({
  page,
  context,
}) => {
  test.setTimeout(180_000 + ACTIONS * 2000);
  await context.addInitScript(() => delete Element.prototype.requestFullscreen);
  const [seen, agreements] = [await recordPositions(context), await recordAgreements(context)];
  await stopTime(page);
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await installPuppet(tab);
    await open(tab, "", { speed: "fast" });
  }
  // It has no app, so no act leads it away.
  const observer = await context.newPage();
  await installPuppet(observer);
  await observer.goto("./404.html");

  const act = monkey(tabs, SEED);
  let before = await stored(observer);
  const lost = [];
  for (let done = 1; done <= ACTIONS; done++) {
    await test.step(`action ${done}`, act);
    const after = await stored(observer);
    lost.push(...lostGames(before, after).map((id) => ({ id, action: done })));
    before = after;
    if (done % BETWEEN_CHECKS === 0) for (const tab of tabs) await expectSoundBoard(tab);
  }

  const agreed = agreements.flat();
  console.log(
    `${agreed.length} games discarded, ${seen.positions.size} positions on`,
    ...seen.paths,
  );
  expect(
    lost.filter(({ id }) => !agreed.includes(id)),
    "games lost without a question",
  ).toEqual([]);
  expect(
    agreements.filter((games) => games.length > 1),
    "more than one game for a yes",
  ).toEqual([]);
  expect(seen.positions.size, "positions that were played").toBeGreaterThan(ACTIONS / 10);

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
