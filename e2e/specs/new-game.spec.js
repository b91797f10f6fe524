import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play } from "../support/game.js";
import { forNorth, replay, START, START_OF_FOUR } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { openWith, savedGame, savedMoves } from "../support/saved.js";
import {
  chooseGame,
  chooser,
  closeDialog,
  dialog,
  expectBoard,
  expectResults,
  reload,
} from "../support/table.js";

const QUESTION = "Vil du starte et nyt spil?";

for (const [name, ask, chosen, start] of [
  ["Nyt spil", (page) => button(page, "Nyt spil").click(), "Let", START],
  ["another level", (page) => chooseGame(page, "Svær"), "Svær", START],
  ["other stones", (page) => chooseGame(page, "4 kugler"), "4 kugler", START_OF_FOUR],
]) {
  test(`${name} asks before it discards a game, which is not counted`, async ({ page }) => {
    await installPuppet(page, { moves: [6] });
    await open(page);
    await play(page, "s1");
    await ask(page);
    await button(dialog(page, QUESTION), "Spil videre").click();
    await expectBoard(page, replay(START, "1"));
    await closeDialog(page);
    await expect(chooser(page)).toHaveText("Let 6 kugler");

    await ask(page);
    await button(dialog(page, QUESTION), "Start nyt spil").click();
    await expectBoard(page, replay(forNorth(start), "6"));
    await expect(chooser(page)).toContainText(chosen);
    await expectResults(page, {});
  });
}

test("a new game brings the board back into sight", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page);
  await play(page, "s1");
  await button(page, "Nyt spil").evaluate((it) => it.scrollIntoView());
  await button(page, "Nyt spil").click();
  await button(page, "Start nyt spil").click();
  await expect(board(page)).toBeInViewport({ ratio: 0.99 });
});

test("a first visit offers the lessons in one line, which does not block play", async ({
  page,
}) => {
  const offer = page.getByRole("link", { name: "Ny i kalaha?" });
  await open(page);
  await offer.click();
  await expect(page).toHaveURL(/\/laer\/$/);
  await page.goBack();
  await expect(offer).toBeInViewport();

  await play(page, "s1");
  await expect(offer).toHaveCount(0);
  await button(page, "Fortryd").click();
  await reload(page);
  await expectBoard(page, START);
  await expect(offer).toHaveCount(0);
});

test("a double click on Nyt spil leaves its question open", async ({ page }) => {
  await open(page);
  await play(page, "s1");
  await button(page, "Nyt spil").dblclick();
  await button(dialog(page, QUESTION), "Spil videre").click();
  await expectBoard(page, replay(START, "1"));
});

test("a double click on an answer does not play the pit behind the dialog", async ({ page }) => {
  await openWith(page, savedGame({ start: START, moves: "1" }));
  await button(page, "Nyt spil").click();
  await button(page, "Spil videre").click();
  await pit(page, "s3").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await savedMoves(page)).toBe("1");
});
