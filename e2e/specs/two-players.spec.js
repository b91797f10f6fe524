import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play, playToEnd, takeTip } from "../support/game.js";
import { CROSSROADS, replay, START, START_OF_FOUR } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { envelope, openWith, savedGame, savedMoves, store } from "../support/saved.js";
import {
  chooseGame,
  chooseMore,
  closeDialog,
  expectBoard,
  link,
  openDialog,
  reload,
  result,
  TWO_PLAYERS,
} from "../support/table.js";

test("two people play a whole game, saved apart and not counted", async ({ page }) => {
  const puppet = await installPuppet(page);
  await openWith(page, savedGame({ start: START, moves: "1" }));
  await chooseMore(page, "To spillere");
  await chooseGame(page, "4 kugler");
  await expectBoard(page, START_OF_FOUR);
  await playToEnd(page);
  const ending = replay(START_OF_FOUR, await savedMoves(page, "kalaha.two-players"));
  await expectBoard(page, ending, "over");
  await expect(result(page)).toHaveText("Uafgjort 24–24");
  expect(await puppet.queries()).toEqual([]);

  const stats = await openDialog(page, "Statistik");
  await expect(stats.getByText("Ingen spil endnu")).toHaveCount(4);
  await closeDialog(page);
  await link(page, "Gennemgå spillet").click();
  await expect(page).toHaveURL(/gennemgang\/\?.*game=4s-two-/);
  await page.goBack();
  await expectBoard(page, ending, "over");
  await chooseMore(page, "Én spiller");
  await expectBoard(page, replay(START, "1"));
});

test("each plays only their own side, and Fortryd takes back one move", async ({ page }) => {
  const toMove = page.locator(".tally.active");
  await open(page, TWO_PLAYERS);
  await expect(toMove).toHaveText("Spiller 1 Din tur 0");
  await play(page, "s2");
  await expect(toMove).toHaveText("Spiller 2 Din tur 0");
  await pit(page, "s3").click();
  await expect(page.getByRole("log")).toContainText("Det hul er ikke dit.");
  expect(await takeTip(page)).toMatch(/^n/);
  await page.keyboard.press("3");
  await expectBoard(page, replay(START, "23"));

  await reload(page);
  for (const moves of ["2", ""]) {
    await button(page, "Fortryd").click();
    await expectBoard(page, replay(START, moves));
  }
});

test("a win by the upper side is named and celebrated", async ({ page }) => {
  const game = { id: "00000000000000b2", opponent: "person", game: CROSSROADS.game, helped: false };
  await store(page, { "kalaha.two-players": envelope(game) });
  await open(page, TWO_PLAYERS);
  await play(page, CROSSROADS.loss);
  await play(page, "n1");
  await expect(result(page)).toHaveText("Spiller 2 vandt 25–23");
  await expect(page.locator(".confetti")).toHaveCount(1);
});
