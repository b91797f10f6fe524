import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play, playToEnd, takeTip } from "../support/game.js";
import { expectTableInView, SCREENS } from "../support/layout.js";
import { CROSSROADS, replay, START, START_OF_FOUR } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { KEYS, openWith, savedForTwo, savedGame, savedMoves, store } from "../support/saved.js";
import {
  backToBoard,
  choose,
  chooseGame,
  chooser,
  closeDialog,
  dialog,
  expectBoard,
  goTo,
  link,
  openStatistics,
  reload,
  result,
  tally,
  TWO_PLAYERS,
} from "../support/table.js";

test("two people play a whole game, saved apart and not counted", async ({ page }) => {
  const puppet = await installPuppet(page);
  await openWith(page, savedGame({ start: START, moves: "1" }));
  await goTo(page, "Sammen", "To spillere");
  await chooseGame(page, "4 kugler");
  await expectBoard(page, START_OF_FOUR);
  await playToEnd(page);
  const ending = replay(START_OF_FOUR, await savedMoves(page, KEYS.twoPlayers));
  await expectBoard(page, ending, "over");
  await expect(result(page)).toHaveText("Uafgjort 24–24");
  expect(await puppet.requests()).toEqual([]);

  const stats = await openStatistics(page);
  await expect(stats.getByText("Ingen spil endnu")).toHaveCount(4);
  await backToBoard(page);
  await link(page, "Gennemgå spillet").click();
  await expect(page).toHaveURL(/gennemgang\/\?.*game=4s-two-/);
  await page.goBack();
  await expectBoard(page, ending, "over");
  await goTo(page, "Spil");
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
  await store(page, savedForTwo(CROSSROADS.game));
  await open(page, TWO_PLAYERS);
  await play(page, CROSSROADS.loss);
  await play(page, "n1");
  await expect(result(page)).toHaveText("Spiller 2 vandt 25–23");
  await expect(page.locator(".confetti")).toHaveCount(1);
});

async function choosePlayers(page, ...choices) {
  await chooser(page).click();
  await page.getByLabel("Spiller 1 hedder").fill("Bedstemor Åse");
  await page.getByLabel("Spiller 2 hedder").fill("<i>Mads");
  for (const choice of choices) await choose(page, choice);
  await page.locator(".sheet-foot .primary").click();
}

test("names, a handicap and the score last, and the other starts a rematch", async ({ page }) => {
  await open(page, TWO_PLAYERS);
  await chooseGame(page, "3 kugler");
  await choosePlayers(page, "12", "<i>Mads");
  await expectBoard(page, "2,2,2,2,2,2/0/2,2,2,2,2,2/12 s");
  await expect(pit(page, "n1")).toHaveAccessibleName("<i>Mads’ hul 1: 2 kugler");
  await playToEnd(page);
  await expect(page.locator(".result")).toHaveText(/^<i>Mads vandt.*Bedstemor Åse 0–1 <i>Mads$/);
  await button(page, "Revanche").click();
  await reload(page);
  await expectBoard(page, "2,2,2,2,2,2/0/2,2,2,2,2,2/12 n");
  await expect(tally(page, "south")).toHaveText("Bedstemor Åse 0 sejre 0");

  await chooser(page).click();
  await page.getByRole("switch", { name: "Tillad Tip" }).click();
  await button(page, "Nulstil").click();
  await dialog(page, "Vil I tælle forfra?").getByRole("button", { name: "Nulstil" }).click();
  await closeDialog(page);
  await expect(tally(page, "south")).toHaveText("Bedstemor Åse 0");
  await expect(button(page, "Tip")).toHaveCount(0);
  await goTo(page, "Mig", "Dine spil");
  await page.getByRole("link", { name: /<i>Mads vandt.*Bedstemor Åse og <i>Mads/ }).click();
  await expect(page.locator(".page-head")).toContainText("<i>Mads vandt");
});

test("new names are for the next game, and the head start follows its person", async ({
  page,
  otherBrowser,
}) => {
  await open(page, TWO_PLAYERS);
  await chooseGame(page, "3 kugler");
  await choosePlayers(page, "12", "<i>Mads");
  await playToEnd(page);
  await chooser(page).click();
  await page.getByLabel("Spiller 1 hedder").fill("<i>Mads");
  await page.getByLabel("Spiller 2 hedder").fill("bedstemor åse");
  await expect(page.locator(".running-score")).toContainText("<i>Mads 1–0 bedstemor åse");
  await closeDialog(page);
  await expect(result(page)).toContainText("<i>Mads vandt");

  const reader = await otherBrowser();
  const review = new URL(await link(page, "Gennemgå spillet").evaluate((it) => it.href));
  expect(review.search).toBe("");
  await reader.goto(review.href);
  await expect(reader.locator(".page-head")).toContainText("<i>Mads vandt");

  await button(page, "Revanche").click();
  await expectBoard(page, "2,2,2,2,2,2/12/2,2,2,2,2,2/0 n");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });
  const farCount = (page) => pit(page, "n1").locator(".count");

  test("each player's things face them, unless they sit side by side", async ({ page }) => {
    await open(page, TWO_PLAYERS);
    await choosePlayers(page);
    await play(page, "s2");
    const across = page.locator(".across");
    await expect(across).toContainText("Bedstemor Åse lagde 1 kugle i sin kalaha.");
    for (const turned of [across, farCount(page)])
      await expect(turned).toHaveCSS("rotate", "180deg");
    await expect(pit(page, "s1").locator(".count")).toHaveCSS("rotate", "none");
    await takeTip(page);
    await expect(across).toContainText("Tip:");
    await expectNoViolations(page);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      await expectTableInView(page);
    }

    await choosePlayers(page, "Side om side");
    await reload(page);
    await expect(farCount(page)).toHaveCSS("rotate", "none");
  });
});
