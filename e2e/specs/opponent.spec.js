// Tilpasset, the rating, the ladder, and who starts.
import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, play } from "../support/game.js";
import { CROSSROADS, replay, START } from "../support/positions.js";
import { openAtCrossroads } from "../support/saved.js";
import {
  backToBoard,
  choose,
  chooser,
  closeDialog,
  dialog,
  discardGame,
  expectBoard,
  openStatistics,
  radio,
  reload,
} from "../support/table.js";

const strength = (page) => page.getByRole("slider", { name: "Styrke" });

test("Tilpasset is chosen and set by keyboard, and is kept", async ({ page }) => {
  await open(page);
  await chooser(page).press("Enter");
  await radio(page, "Let").press("ArrowLeft");
  await expect(radio(page, "Tilpasset")).toBeChecked();
  await strength(page).press("End");
  await expect(strength(page)).toHaveAttribute("aria-valuetext", /^Styrke 100: .*Mester/);
  await strength(page).press("ArrowLeft");
  await expectNoViolations(page, "dialog[open]");
  await button(page, "Start spillet").press("Enter");
  await reload(page);
  await expect(chooser(page)).toHaveText("Tilpasset 99 6 kugler");

  await chooser(page).click();
  await button(page, "Følg min styrke").click();
  await button(page, "Start spillet").click();
  await expect(chooser(page)).toHaveText("Tilpasset 25 6 kugler");
});

test("after a win the rating rises, and Tilpasset follows it in the next game", async ({
  page,
}) => {
  await openAtCrossroads(page, { level: "tilpasset40" });
  await play(page, CROSSROADS.win);
  await expect(page.locator(".result")).toContainText("Din styrke: 45 (+20)");
  await expect(chooser(page)).toContainText("Tilpasset 40");

  const stats = await openStatistics(page);
  await expect(stats.getByRole("img", { name: /^Din styrke efter.*: 25, 45$/ })).toBeVisible();
  await backToBoard(page);
  await button(page, "Nyt spil").click();
  await expect(chooser(page)).toContainText("Tilpasset 45");
});

test("an animal is picked on the ladder, and a win earns its star", async ({ page, context }) => {
  await open(page);
  await chooser(page).click();
  await page.getByRole("button", { name: /^Dyrestigen/ }).click();
  await expectNoViolations(page);
  await page.getByRole("link", { name: /^Haren/ }).click();
  await reload(page);
  await expect(chooser(page)).toHaveText("Haren 6 kugler");
  await expect(chooser(page).locator("img")).toHaveJSProperty("complete", true);
  expect(
    await chooser(page)
      .locator("img")
      .evaluate((it) => it.naturalWidth),
  ).toBeGreaterThan(0);

  const ladder = await context.newPage();
  await open(ladder, "dyrestigen/");
  await openAtCrossroads(page, { level: "hare" });
  await play(page, CROSSROADS.win);
  await expect(page.locator(".result")).toContainText("Du har fået en stjerne!");
  await expect(ladder.getByRole("link", { name: /Du har stjernen/ })).toContainText("Haren");
  await button(page, "Prøv Pindsvinet").click();
  await expect(chooser(page)).toContainText("Pindsvinet");
});

test("a chosen starter starts the next game, and leaves the one under way alone", async ({
  page,
}) => {
  await open(page);
  await play(page, "s1");
  await chooser(page).click();
  await choose(page, "Dig");
  await expect(dialog(page, "Vælg spil")).toContainText("Ændringen gælder fra næste spil.");
  await closeDialog(page);
  await expectBoard(page, replay(START, "1"));

  // If the two took turns, the computer would start now.
  await reload(page);
  await discardGame(page);
  await expectBoard(page, START);
});
