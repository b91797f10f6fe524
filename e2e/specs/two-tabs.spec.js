import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play, position } from "../support/game.js";
import { CROSSROADS } from "../support/positions.js";
import {
  expectSavedMoves,
  openAtCrossroads,
  openWith,
  savedGame,
  savedMoves,
} from "../support/saved.js";
import { expectBoard, expectResults, reload, result } from "../support/table.js";

/** A tab that hears nothing of the others, like one that the browser has frozen. */
async function openDeafTab(context) {
  const tab = await context.newPage();
  await tab.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });
  await open(tab);
  return tab;
}

test("a second tab follows the game, which counts once", async ({ page, context }) => {
  await openAtCrossroads(page);
  const other = await context.newPage();
  await open(other);
  await play(page, CROSSROADS.loss);
  await expect(result(other)).toHaveText("Computeren vandt 25–23");
  await expectResults(other, { losses: 1 });
});

test("the same game finished in two tabs counts once", async ({ page, context }) => {
  await openAtCrossroads(page);
  const other = await openDeafTab(context);
  await play(page, CROSSROADS.win);
  await expectSavedMoves(other, await savedMoves(page));
  await play(other, CROSSROADS.win);
  await expectResults(other, { wins: 1, unaided: 1 });
});

test("two tabs each finish a game of their own, and both count", async ({ page, context }) => {
  await openAtCrossroads(page);
  await play(page, CROSSROADS.loss);
  await button(page, "Fortryd").click();

  const other = await context.newPage();
  await openWith(other, savedGame(CROSSROADS.game, "let", 2));
  await play(other, CROSSROADS.draw);
  await expectBoard(page, CROSSROADS.position);
  await play(page, CROSSROADS.win);
  await expectResults(page, { wins: 1, draws: 1 });
  await expectResults(other, { wins: 1, draws: 1 });
});

test("an idle tab never overwrites newer progress", async ({ page, context }) => {
  await open(page);
  const idle = await openDeafTab(context);
  await play(page, "s1");
  await play(page, "s2");
  const [moves, latest] = [await savedMoves(page), await position(page)];
  await expectSavedMoves(idle, moves);

  await pit(idle, "s4").click();
  await expectBoard(idle, latest);
  await idle.close({ runBeforeUnload: true });
  await reload(page);
  await expectBoard(page, latest);
  expect(await savedMoves(page)).toBe(moves);
});
