// The browser's Back and Forward.
import { expect, test } from "../support/fixtures.js";
import { button, open, play, settled } from "../support/game.js";
import { CROSSROADS } from "../support/positions.js";
import { openAtCrossroads } from "../support/saved.js";
import {
  closeDialog,
  dialog,
  expectBoard,
  goTo,
  link,
  openDialog,
  reload,
  result,
} from "../support/table.js";
import { graph, JUST_BEGUN, positionAt, reviewOf } from "../support/teaching.js";

const title = (page) => page.getByRole("heading", { level: 1 });

test("Back from a finished game's review returns to the game", async ({ page, host }) => {
  await openAtCrossroads(page);
  await play(page, CROSSROADS.win);
  await link(page, "Gennemgå spillet").click();
  await expect(graph(page)).toBeFocused();
  await page.goBack();
  await expect(page).toHaveURL(host.url);
  await expect(result(page)).toHaveText("Du vandt 35–13!");
  await page.goForward();
  await expect(graph(page)).toBeVisible();
});

test("Back and Forward step between Fuld skærm's game and its review", async ({ page }) => {
  await openAtCrossroads(page);
  await button(page, "Fuld skærm").click();
  await play(page, CROSSROADS.win);
  await link(page, "Gennemgå spillet").click();
  for (let round = 0; round < 3; round++) {
    await expect(graph(page)).toBeVisible();
    await page.goBack();
    await expect(result(page)).toBeVisible();
    await page.goForward();
  }
});

test("a review keeps its move when Back closes a later dialog", async ({ page }) => {
  await open(page, reviewOf(JUST_BEGUN));
  await openDialog(page, "Indstillinger");
  await closeDialog(page);
  await button(page, "Næste træk").click();
  await openDialog(page, "Indstillinger");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await reload(page);
  await expect(graph(page)).toHaveAttribute("aria-valuenow", "1");
});

test("Regler leads to the text under the game, and a button leads up", async ({ page, host }) => {
  await open(page, "laer/?lesson=capture");
  await goTo(page, "Lær", "Regler");
  await expect(page.locator("#guide")).toBeFocused();
  await button(page, "Tilbage til brættet").click();
  await expect(page).toHaveURL(host.url);
  await expect(page.locator("[data-pit]:focus")).toBeInViewport();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect(title(page)).toHaveText("Lær");
});

test("the page, the address and the marked place agree after Back and Forward", async ({
  page,
}) => {
  const marked = page.locator(".top nav [aria-current]");
  await open(page);
  await goTo(page, "Lær", "Opgaver");
  await page.goBack();
  await expect(page).toHaveURL(/\/skole\/$/);
  await page.goForward();
  await expect(title(page)).toHaveText("Opgave");
  await expect(marked).toHaveText("Lær");
  await goTo(page, "Sammen", "To spillere");
  await expect(page).toHaveURL(/\/to-spillere\/$/);
  await expect(marked).toHaveText("Sammen");
});

test("review, step, play on, Back and play on again", async ({ page }) => {
  await open(page, reviewOf(JUST_BEGUN));
  await button(page, "Næste træk").click();
  for (let round = 0; round < 2; round++) {
    await expect(graph(page)).toHaveAttribute("aria-valuenow", "1");
    await page.locator(".play-on").getByRole("link", { name: "Let" }).click();
    await expect(page).toHaveURL(/\/\?check=.*from=/);
    await expect(button(page, "Fortryd")).toBeVisible();
    await expectBoard(page, positionAt(JUST_BEGUN, 1));
    await page.goBack();
  }
});

test.describe("with a page behind", () => {
  test.beforeEach(async ({ page }) => {
    await open(page, "opgaver/");
    await page.locator(".brand").click();
    await settled(page);
  });

  async function expectBackToLeave(page) {
    await expect(button(page, "Fuld skærm")).toBeVisible();
    await page.goBack();
    await expect(title(page)).toHaveText("Dagens opgave");
  }

  test("Back closes a dialog, and then leaves", async ({ page }) => {
    await openDialog(page, "Mere");
    await page.goBack();
    await expect(dialog(page, "Mere")).toBeHidden();
    await expectBackToLeave(page);
  });

  test("Back closes a dialog over Fuld skærm, then Fuld skærm, and then leaves", async ({
    page,
  }) => {
    await play(page, "s1");
    await button(page, "Fuld skærm").click();
    await button(page, "Nyt spil").click();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(button(page, "Luk fuld skærm")).toBeVisible();
    await page.goBack();
    await expectBackToLeave(page);
  });

  test("a dialog that was closed or reloaded away costs no Back", async ({ page }) => {
    await openDialog(page, "Mere");
    await closeDialog(page);
    await openDialog(page, "Indstillinger");
    await reload(page);
    await expectBackToLeave(page);
  });
});
