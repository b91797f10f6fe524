// The fixtures' promise that a failure can be repeated.
import { expect, test } from "../support/fixtures.js";
import { open, play } from "../support/game.js";
import { KEYS, storedGame } from "../support/saved.js";
import { contextSeeder } from "../support/seed.js";
import { TWO_PLAYERS } from "../support/table.js";

test("game ids repeat from run to run, and differ between loads, tabs and browsers", async ({
  page,
  context,
  browser,
  otherBrowser,
}) => {
  const newGameId = async (tab) => {
    await open(tab, TWO_PLAYERS);
    await play(tab, "s1");
    const { id } = await storedGame(tab, KEYS.twoPlayers);
    await tab.evaluate(() => localStorage.clear());
    await tab.goto("about:blank");
    return id;
  };
  const ids = [];
  for (const tab of [page, page, await context.newPage(), await otherBrowser()]) {
    ids.push(await newGameId(tab));
  }
  expect(new Set(ids).size).toBe(4);

  const nextRun = await browser.newContext();
  contextSeeder()(nextRun);
  expect(await newGameId(await nextRun.newPage())).toBe(ids[0]);
  await nextRun.close();
});
