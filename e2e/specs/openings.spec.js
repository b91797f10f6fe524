// The opening trainer, and the page about the solved game.
import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, play } from "../support/game.js";
import { replay, START, START_OF_FOUR } from "../support/positions.js";
import { expectBoard, goTo, link, reload } from "../support/table.js";
import { coach } from "../support/teaching.js";

const turns = (page) => page.locator(".first-turns").getByRole("button");

test("the trainer drills a first turn and an answer, and says what each is worth", async ({
  page,
}) => {
  await open(page, "aabninger/?stones=4");
  await play(page, "s1");
  await expect(coach(page)).toContainText("Hul 1 taber med 14");
  await expect(turns(page)).toHaveCount(0);
  await expect(button(page, "Prøv igen")).toBeFocused();
  await page.keyboard.press("Enter");
  await play(page, "s3");
  await play(page, "s6");
  await expect(coach(page)).toContainText(/Rigtigt!.*vinder med 8/);
  await expect(turns(page)).toHaveCount(10);
  await expectNoViolations(page);

  await link(page, "Næste").click();
  await reload(page);
  await expectBoard(page, replay(START_OF_FOUR, "36"));
  await button(page, "Vis løsningen").click();
  await expectBoard(page, replay(START_OF_FOUR, "3621"));
  await expect(page.getByText("Klaret")).toHaveCount(1);
  await page.goBack();
  await expectBoard(page, START_OF_FOUR);
});

test("the solved game is played through from its list, and a reload keeps up", async ({ page }) => {
  await open(page);
  await goTo(page, "Lær", "Kalaha er løst");
  await expect(turns(page)).toHaveCount(10);
  await expect(turns(page).first()).toHaveText("Hul 1 og så hul 3 vinder med 4");
  await turns(page).last().click();
  await expect(coach(page)).toContainText(/Hul 6 taber med 2.*Det bedste svar er hul 3/);
  await button(page, "Spil det bedste").click();
  await expect(page).toHaveURL(/moves=63$/);
  await reload(page);
  await expectBoard(page, replay(START, "63"));
  await expectNoViolations(page);
  await link(page, "Analysér").click();
  await expect(page).toHaveURL(/analyse/);
  await expectBoard(page, replay(START, "63"));
});
