import { expect, test } from "../support/fixtures.js";
import { open, pit, play, position } from "../support/game.js";
import { CROSSROADS } from "../support/positions.js";
import { expectSavedMoves, openAtCrossroads, savedMoves } from "../support/saved.js";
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
