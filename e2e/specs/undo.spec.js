import { A_MOMENT, reachMidSowing, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play } from "../support/game.js";
import { expectMarbles } from "../support/marbles.js";
import { CROSSROADS, forNorth, replay, START } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import {
  expectSavedMoves,
  openAtCrossroads,
  openWith,
  savedGame,
  savedMoves,
} from "../support/saved.js";
import {
  discardGame,
  expectBoard,
  expectResults,
  reload,
  result,
  tally,
} from "../support/table.js";

test("Fortryd repeats back to the player's first move, also after a reload", async ({ page }) => {
  await installPuppet(page, { moves: [6, 5] });
  await openWith(page, savedGame({ start: forNorth(START), moves: "2" }));
  await expect(button(page, "Fortryd")).toBeDisabled();
  await play(page, "s3");
  await play(page, "s4");
  await reload(page);
  await expectBoard(page, replay(forNorth(START), "23645"));

  for (const moves of ["236", "2"]) {
    await button(page, "Fortryd").click();
    await expectBoard(page, replay(forNorth(START), moves));
  }
  await expect(button(page, "Fortryd")).toBeDisabled();
});

for (const [name, interrupt, start, moves] of [
  ["Fortryd", (page) => button(page, "Fortryd").click(), START, ""],
  ["a new game", discardGame, forNorth(START), "3"],
]) {
  test(`${name} in mid-sowing leaves nothing of that sowing`, async ({ page }) => {
    await stopTime(page);
    await installPuppet(page, { moves: [6, 3] });
    await open(page, "", { speed: "normal" });
    await pit(page, "s2").click();
    await reachMidSowing(page);
    await expectSavedMoves(page, "26");
    await interrupt(page);
    await expectSavedMoves(page, moves);
    await page.clock.runFor(10 * A_MOMENT);
    await expectBoard(page, replay(start, moves));
    await expectMarbles(page, replay(start, moves));
  });

  test(`${name} while the computer thinks drops its late answer`, async ({ page }) => {
    const puppet = await installPuppet(page, { isHolding: true, moves: [6, 3, 3] });
    await open(page);
    await pit(page, "s2").click();
    await puppet.holdsAnswer();
    await expect(tally(page, "north")).toContainText("Tænker …");
    await expectBoard(page, replay(START, "2"), "busy");
    await interrupt(page);
    await expectSavedMoves(page, "");
    await puppet.release();
    await expectBoard(page, replay(start, moves));

    await play(page, "s4");
    expect(await savedMoves(page)).toMatch(new RegExp(`^${moves}4\\d`));
    expect(await puppet.workers()).toBe(1);
  });
}

test("a game does not end behind the question about a new one", async ({ page }) => {
  await stopTime(page);
  await openAtCrossroads(page, { speed: "normal" });
  await pit(page, CROSSROADS.win).click();
  await button(page, "Nyt spil").click();
  for (let beat = 0; beat < 20; beat++) await page.clock.runFor(A_MOMENT);
  await button(page, "Start nyt spil").click();
  await page.clock.resume();
  await expectResults(page, {});
});

test("a loss that is undone and won is one win, with help", async ({ page }) => {
  await openAtCrossroads(page);
  await play(page, CROSSROADS.loss);
  await button(page, "Fortryd").click();
  await expectBoard(page, CROSSROADS.position);
  await expect(result(page)).toHaveCount(0);
  await play(page, CROSSROADS.win);
  await expectResults(page, { wins: 1 });
});
