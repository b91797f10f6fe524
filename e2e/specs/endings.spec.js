// Giv op, and a decided game finished at speed.
import { expect, test } from "../support/fixtures.js";
import { board, button, open, play } from "../support/game.js";
import { fromPosition, replay, START } from "../support/positions.js";
import { openWith, savedGame } from "../support/saved.js";
import {
  chooseMore,
  closeDialog,
  dialog,
  expectBoard,
  expectResults,
  note,
  openDialog,
  reload,
  result,
} from "../support/table.js";
import { analysed } from "../support/teaching.js";

/** Pit 6 puts South's 25th stone of 48 in the store. */
const NEARLY_DECIDED = "2,1,3,0,2,2/24/1,2,0,3,1,2/5 s";

test("a decided game says so, and can be finished at speed or by hand", async ({ page }) => {
  const rush = button(page, "Spil hurtigt færdig");
  await open(page, fromPosition(NEARLY_DECIDED));
  await expect(rush).toHaveCount(0);
  await play(page, "s6");
  await expect(note(page)).toContainText("Spillet er afgjort");
  await expect(page.getByRole("log")).toContainText("Spillet er afgjort");
  await button(page, "Fortryd").click();
  await expect(rush).toHaveCount(0);

  await play(page, "s6");
  await rush.press("Enter");
  await expect(board(page)).toHaveAttribute("data-state", "over");
  await expect(result(page)).toContainText("Du vandt");
  await expect(page.locator(":focus")).toBeVisible();
});

test("Giv op asks first, counts as one loss, and leads to the review", async ({ page }) => {
  await openWith(page, savedGame({ start: START, moves: "1" }));
  await chooseMore(page, "Giv op");
  await button(dialog(page, "Vil du give op?"), "Spil videre").click();
  await closeDialog(page);
  await expectBoard(page, replay(START, "1"));

  await chooseMore(page, "Giv op");
  await button(page, "Ja, giv op").click();
  await expect(page).toHaveURL(/gennemgang\/\?.*game=6s-let-m1s$/);
  await reload(page);
  await analysed(page);
  await expect(page.getByRole("main")).toContainText("Du gav op");

  await page.goBack();
  await expectResults(page, { losses: 1 });
  await expect(button(await openDialog(page, "Mere"), "Giv op")).toHaveCount(0);
});

test("a game that is given up in another tab takes its question with it", async ({
  page,
  context,
}) => {
  await openWith(page, savedGame({ start: START, moves: "1" }));
  await chooseMore(page, "Giv op");
  const other = await context.newPage();
  await open(other);
  await chooseMore(other, "Giv op");
  await button(other, "Ja, giv op").click();
  await expect(dialog(page, "Vil du give op?")).toBeHidden();
  await closeDialog(page);
  await expectResults(page, { losses: 1 });
});
