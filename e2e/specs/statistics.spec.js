import { expect, test } from "../support/fixtures.js";
import { button, play } from "../support/game.js";
import { CROSSROADS } from "../support/positions.js";
import { openWith, savedGame, savedResults } from "../support/saved.js";
import {
  backToBoard,
  expectResults,
  figures,
  openStatistics,
  reload,
  result,
} from "../support/table.js";

const RESULTS = savedResults([
  { margin: 4 },
  { margin: 20, helped: true },
  { margin: 8 },
  { margin: 0 },
  { margin: -10 },
  { margin: -30, level: "mester" },
  { margin: 2, level: "mellem" },
  { margin: 6 },
]);

test("Statistik has each level's results, streaks and chart", async ({ page }) => {
  await openWith(page, RESULTS);
  await expectResults(page, { losses: 1 }, "mester");
  const stats = await openStatistics(page);
  const easy = stats.locator("[data-level=let]");
  expect(await figures(easy)).toEqual({
    Vundet: 4,
    Uafgjort: 1,
    Tabt: 1,
    "Vundet uden Tip og Fortryd": 3,
    "Sejre i træk": 1,
    "Flest sejre i træk": 3,
  });

  const chart = easy.getByRole("img");
  await expect(chart).toHaveAccessibleName(/seneste 6 spil: \+4, \+20, \+8, \+?0, -10, \+6$/);
  const bars = await chart.locator("rect").all();
  const [small, large, , , lost] = await Promise.all(bars.map((bar) => bar.boundingBox()));
  expect(bars).toHaveLength(6);
  expect(large.height).toBeGreaterThan(small.height);
  expect(lost.y).toBeCloseTo(large.y + large.height, 0);
  await expect(stats.locator("[data-level=svaer]")).toContainText("Ingen spil endnu");
});

test("Statistik is reset only after a confirmation, and stays so", async ({ page }) => {
  await openWith(page, { ...RESULTS, ...savedGame(CROSSROADS.game) });
  await play(page, CROSSROADS.loss);
  for (const [answer, tally] of [
    ["Behold", { wins: 4, unaided: 3, draws: 1, losses: 2 }],
    ["Ja, nulstil", {}],
  ]) {
    const stats = await openStatistics(page);
    await button(stats, "Nulstil").click();
    await button(page, answer).click();
    await expect(stats.locator("[data-level=let] dd").first()).toHaveText(String(tally.wins ?? 0));
    await backToBoard(page);
    await reload(page);
    await expectResults(page, tally);
  }
  await expect(result(page)).toHaveText("Computeren vandt 25–23");
});
