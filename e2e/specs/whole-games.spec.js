import { expect, test } from "../support/fixtures.js";
import { board, button, lastFilledPit, open, play, position, settled } from "../support/game.js";
import { expectMarbles } from "../support/marbles.js";
import { counts, CROSSROADS, fromPosition, replay, START } from "../support/positions.js";
import { openAtCrossroads, storedGame } from "../support/saved.js";
import {
  chooseGame,
  chooser,
  expectBoard,
  expectResults,
  reload,
  result,
} from "../support/table.js";

/** The board, the marbles, the words and Statistik all tell of the game that was played. */
async function expectTrueEnding(page) {
  const game = await storedGame(page);
  const ending = replay(game.start, game.moves);
  await expectBoard(page, ending, "over");
  await expectMarbles(page, ending);

  const { 6: own, 13: other } = counts(ending);
  const [words, tally] = {
    1: [`Du vandt ${own}–${other}!`, { wins: 1, unaided: 1 }],
    0: [`Uafgjort ${own}–${other}`, { draws: 1 }],
    "-1": [`Computeren vandt ${other}–${own}`, { losses: 1 }],
  }[Math.sign(own - other)];
  await expect(result(page)).toHaveText(words);
  await expectResults(page, tally);
}

test("a whole game by pointer, as a first visit sets it up", async ({ page }) => {
  await open(page);
  await expectBoard(page, START);
  await expect(chooser(page)).toContainText("Let");
  while ((await settled(page)) === "ready") await play(page, lastFilledPit(await position(page)));
  await expectTrueEnding(page);
});

test("a whole game by keyboard, with 3 stones", async ({ page }) => {
  await open(page);
  await chooseGame(page, "3 kugler");
  while ((await settled(page)) === "ready") {
    const before = await position(page);
    await page.keyboard.press(lastFilledPit(before)[1]);
    await expect(board(page)).not.toHaveAttribute("data-position", before);
  }
  await expectTrueEnding(page);
});

test("a last move into the store ends the game, and gives no extra move", async ({ page }) => {
  await open(page, fromPosition("0,0,0,0,0,1/24/1,2,0,0,0,0/20 s"));
  await play(page, "s6");
  await expectBoard(page, "0,0,0,0,0,0/25/0,0,0,0,0,0/23 -", "over");
  await expect(result(page)).toHaveText("Du vandt 25–23!");
  await expect(page.locator("[data-callout]")).toHaveCount(0);
});

for (const [outcome, words, tally] of [
  ["win", "Du vandt 35–13!", { wins: 1, unaided: 1 }],
  ["draw", "Uafgjort 24–24", { draws: 1 }],
  ["loss", "Computeren vandt 25–23", { losses: 1 }],
]) {
  test(`a ${outcome} is told and counted, and offers a new game and Fortryd`, async ({ page }) => {
    await openAtCrossroads(page);
    await play(page, CROSSROADS[outcome]);
    await expect(result(page)).toHaveText(words);
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Fortryd")).toBeEnabled();
    await expect(button(page, "Prøv Mellem")).toHaveCount(outcome === "win" ? 1 : 0);
    await expect(page.locator(".confetti")).toHaveCount(outcome === "win" ? 1 : 0);
    await expectResults(page, tally);

    await button(page, "Nyt spil").click();
    expect(await settled(page)).toBe("ready");
    await expect(result(page)).toHaveCount(0);
  });
}

test("a win offers the next level, and is celebrated only once", async ({ page }) => {
  await openAtCrossroads(page, { level: "svaer" });
  await play(page, CROSSROADS.win);
  await reload(page);
  await expect(result(page)).toHaveText("Du vandt 35–13!");
  await expect(page.locator(".confetti")).toHaveCount(0);

  await button(page, "Prøv Mester").click();
  await expect(chooser(page)).toContainText("Mester");
  expect(await settled(page)).toBe("ready");
});
