// Variety, Tilpasset, and who starts.
import { expectNoViolations } from "../support/axe.js";
import { nativeMoves } from "../support/engine.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, play, settled, takeTip } from "../support/game.js";
import { CROSSROADS, replay, START } from "../support/positions.js";
import { openAtCrossroads, openWith, savedGame, savedMoves, storedGame } from "../support/saved.js";
import {
  chooseGame,
  chooser,
  closeDialog,
  dialog,
  discardGame,
  expectBoard,
  openDialog,
  radio,
  reload,
} from "../support/table.js";

const strength = (page) => page.getByRole("slider", { name: "Styrke" });
const starter = async (page) => (await storedGame(page)).start.at(-1);

test("the computer answers by the game's seed, also after Fortryd and a reload", async ({
  page,
}) => {
  const answers = new Set();
  for (const seed of [1, 2, 3, 4]) {
    const [{ pit }] = nativeMoves([replay(START, "2")], "svaer", seed, true);
    const expectAnswer = async () => {
      await play(page, "s2");
      expect((await savedMoves(page))[1]).toBe(String(pit));
    };
    await openWith(page, savedGame({ start: START, moves: "" }, "svaer", seed));
    await expectAnswer();
    await button(page, "Fortryd").click();
    await reload(page);
    await expectAnswer();
    answers.add(pit);
  }
  expect(answers.size).toBeGreaterThan(1);
});

test("Tilpasset is chosen and set by keyboard, and is kept", async ({ page }) => {
  await open(page);
  await chooser(page).press("Enter");
  await radio(page, "Let").press("ArrowLeft");
  await expect(radio(page, "Tilpasset")).toBeChecked();
  await strength(page).press("End");
  await expect(strength(page)).toHaveAttribute("aria-valuetext", /^Styrke 100: .*Mester/);
  await strength(page).press("ArrowLeft");
  await expectNoViolations(page, "dialog[open]");
  await button(page, "Færdig").press("Enter");
  await reload(page);
  await expect(chooser(page)).toHaveText("Tilpasset 99 6 kugler");
});

for (const [game, outcome, isHelped, news] of [
  ["a win", "win", false, "stiger til 56"],
  ["a win with Tip", "win", true, "stiger til 48"],
  ["a close loss", "loss", false, "falder til 28"],
]) {
  test(`after ${game} the strength moves, for the next game`, async ({ page }) => {
    await openAtCrossroads(page, { level: "tilpasset40" });
    if (isHelped) await takeTip(page);
    await play(page, CROSSROADS[outcome]);
    await expect(page.locator(".result")).toContainText(`Styrken ${news}.`);
    await expect(chooser(page)).toContainText("Tilpasset 40");

    const stats = await openDialog(page, "Statistik");
    await expect(
      stats.getByRole("img", { name: /^Styrken i dine seneste spil.*40/ }),
    ).toBeVisible();
    await closeDialog(page);
    await button(page, "Nyt spil").click();
    await expect(chooser(page)).toContainText(`Tilpasset ${news.slice(-2)}`);
  });
}

test("a strength that is set during a game waits for the next", async ({ page }) => {
  await openAtCrossroads(page, { level: "tilpasset40" });
  await chooser(page).click();
  await strength(page).fill("70");
  await expect(dialog(page, "Vælg spil")).toContainText("Ændringen gælder fra næste spil.");
  await closeDialog(page);
  await play(page, CROSSROADS.loss);
  await expect(page.getByRole("log")).toContainText("Næste spil har styrke 70.");
  await expect(button(page, "Vis igen")).toBeVisible();
  await button(page, "Nyt spil").click();
  await expect(chooser(page)).toContainText("Tilpasset 70");
});

test("a chosen starter starts every game, and leaves the one under way alone", async ({ page }) => {
  await open(page);
  await play(page, "s1");
  await chooseGame(page, "Computeren");
  await expect(dialog(page, "Vælg spil")).toContainText("Ændringen gælder fra næste spil.");
  await closeDialog(page);
  await expectBoard(page, replay(START, "1"));

  await reload(page);
  for (let game = 0; game < 2; game++) {
    await discardGame(page);
    expect(await starter(page)).toBe("n");
    await settled(page);
    await play(page, await takeTip(page));
  }
});
