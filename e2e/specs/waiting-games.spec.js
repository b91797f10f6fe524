// A game with a move in it disappears only when the player agrees to that.
import { exportBackup, importBackup } from "../support/backups.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, play, position, settled } from "../support/game.js";
import { CROSSROADS, fromPosition, replay, START, START_OF_FOUR } from "../support/positions.js";
import { openAtCrossroads, openWith, savedGame, savedMoves } from "../support/saved.js";
import {
  backToBoard,
  closeDialog,
  discardGame,
  expectBoard,
  goTo,
  link,
  notices,
  openDialog,
  reload,
} from "../support/table.js";
import { JUST_BEGUN, reviewOf } from "../support/teaching.js";

const waiting = (page) => page.getByRole("link", { name: /^Spil videre · / });

async function playOnFromReview(page) {
  await open(page, reviewOf(JUST_BEGUN));
  await page.locator(".play-on").getByRole("link", { name: "Let" }).click();
  await expect(page).toHaveURL(/from=/);
}

for (const [source, arrive] of [
  ["a position link", (page) => open(page, fromPosition(START_OF_FOUR))],
  ["a review", playOnFromReview],
]) {
  test(`a game from ${source} outlives a reload, another page and a change of language`, async ({
    page,
  }) => {
    await openAtCrossroads(page);
    await arrive(page);
    await play(page, "s2");
    const reached = await position(page);

    await reload(page);
    await expectBoard(page, reached);
    await goTo(page, "Lær");
    await backToBoard(page);
    await expectBoard(page, reached);
    await link(page, "English").click();
    await expect(button(page, "Undo")).toBeEnabled();
    await expectBoard(page, reached);
    expect(await savedMoves(page)).toBe(CROSSROADS.game.moves);
  });
}

test("a game from a position waits in Dine spil until it is deleted", async ({ page }) => {
  await open(page, fromPosition(START_OF_FOUR));
  await play(page, "s2");
  const reached = await position(page);
  await open(page, "gennemgang/");
  await waiting(page).click();
  await expectBoard(page, reached);

  await page.goBack();
  await button(page, "Slet").click();
  await button(page.getByRole("dialog"), "Slet").click();
  await expect(waiting(page)).toHaveCount(0);
  await reload(page);
  await expect(waiting(page)).toHaveCount(0);
});

test("a backup's game waits, and changes places with the one on the board", async ({ page }) => {
  await openAtCrossroads(page);
  await openDialog(page, "Indstillinger");
  const backup = await exportBackup(page);
  await page.evaluate(() => localStorage.clear());
  await openWith(page, savedGame({ start: START, moves: "1" }, "let", 7));
  await openDialog(page, "Indstillinger");
  await importBackup(page, backup, /Et igangværende spil venter under Dine spil/);
  await closeDialog(page);
  await expectBoard(page, replay(START, "1"));

  for (const next of [CROSSROADS.position, replay(START, "1")]) {
    await goTo(page, "Mig", "Dine spil");
    await waiting(page).click();
    await expectBoard(page, next);
    await expect(notices(page)).toHaveText([/Dit andet spil venter/]);
  }
});

test("a new game in another tab is told of, and stays", async ({ page, context }) => {
  await open(page);
  await play(page, "s1");
  const other = await context.newPage();
  await open(other);
  await discardGame(other);
  await settled(other);
  await play(other, (await position(other)).at(-1) + "4");
  const moves = await savedMoves(other);

  await expect(notices(page)).toHaveText([/i en anden fane/]);
  await expectBoard(page, await position(other));
  await button(page, "Tip").click();
  await expect(page.locator("[data-hint]")).toBeVisible();
  expect(await savedMoves(page)).toBe(moves);
});

test("the question about one game does not stay for another tab's", async ({ page, context }) => {
  await open(page);
  await play(page, "s1");
  await button(page, "Nyt spil").click();
  const other = await context.newPage();
  await open(other);
  await discardGame(other);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
