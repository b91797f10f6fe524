// The keyboard's focus is always somewhere that can be seen.
import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, settled } from "../support/game.js";
import { CROSSROADS, START } from "../support/positions.js";
import { openAtCrossroads, openWith, savedGame, savedResults } from "../support/saved.js";
import { closeDialog, expectBoard, openStatistics, result, TWO_PLAYERS } from "../support/table.js";

async function expectVisibleFocus(page) {
  const focused = page.locator(":focus");
  await expect(focused).toBeVisible();
  const hasRing = await focused.evaluate((element) =>
    [element, element.closest("label")].some(
      (it) => it && getComputedStyle(it).outlineStyle !== "none",
    ),
  );
  expect(hasRing, await focused.evaluate((it) => it.outerHTML)).toBe(true);
}

test("Tab stops once on the board, and every stop has a ring", async ({ page }) => {
  await open(page, TWO_PLAYERS);
  let stopsOnBoard = 0;
  while ((await page.locator("footer :focus").count()) === 0) {
    await page.keyboard.press("Tab");
    await expectVisibleFocus(page);
    stopsOnBoard += await board(page).locator(":focus").count();
  }
  expect(stopsOnBoard).toBe(1);
});

test("the focus outlives the buttons that go away", async ({ page }) => {
  await openAtCrossroads(page);
  await button(page, "Tip").focus();
  await page.keyboard.press(CROSSROADS.win[1]);
  await expect(result(page)).toBeVisible();
  await expectVisibleFocus(page);

  for (const name of ["Fuld skærm", "Luk fuld skærm", "Prøv Mellem"]) {
    await button(page, name).press("Enter");
    await expect(button(page, name)).toBeHidden();
    await expectVisibleFocus(page);
  }
});

test("a pit and Fortryd keep the focus when they have nothing left to do", async ({ page }) => {
  await open(page);
  await pit(page, "s2").press("Enter");
  await expect(board(page)).not.toHaveAttribute("data-position", START);
  await settled(page);
  await expect(pit(page, "s2")).toBeFocused();
  await button(page, "Fortryd").press("Enter");
  await expectBoard(page, START);
  await expect(button(page, "Fortryd")).toBeFocused();
});

test("dialogs take the focus and give it back", async ({ page }) => {
  await openWith(page, { ...savedGame(CROSSROADS.game), ...savedResults([{ margin: 2 }]) });
  for (const name of ["Indstillinger", "Vælg spil: Let 4 kugler", "Mere", "Nyt spil"]) {
    await button(page, name).press("Enter");
    await expect(page.getByRole("dialog").locator(":focus")).toBeVisible();
    await closeDialog(page);
    await expect(button(page, name)).toBeFocused();
  }

  await openStatistics(page);
  await button(page, "Nulstil").press("Enter");
  await button(page, "Ja, nulstil").press("Enter");
  await expect(button(page, "Nulstil")).toBeDisabled();
  await expect(page.locator(":focus")).toBeVisible();
});
