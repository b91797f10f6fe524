import { expect, test } from "../support/fixtures.js";
import { open, pit } from "../support/game.js";
import { CROSSROADS } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { openAtCrossroads } from "../support/saved.js";
import { notices, openDialog } from "../support/table.js";

test("the page does not scroll behind a dialog", async ({ page }) => {
  await open(page);
  await openDialog(page, "Mere");
  await page.mouse.move(20, 400);
  await page.mouse.wheel(0, 600);
  await page.screenshot();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a selection that ends outside a dialog leaves it open, and a click there closes it", async ({
  page,
}) => {
  await open(page);
  const settings = await openDialog(page, "Indstillinger");
  await settings.getByText("Alt ligger kun i denne browser").hover();
  await page.mouse.down();
  await page.mouse.move(20, 400);
  await page.mouse.up();
  await expect(settings).toBeVisible();
  await page.mouse.click(20, 300);
  await expect(settings).toBeHidden();
});

test("a notice can be reached while a dialog is open", async ({ page }) => {
  const puppet = await installPuppet(page, { isHolding: true, faults: ["crashes", "crashes"] });
  await openAtCrossroads(page);
  await pit(page, CROSSROADS.loss).click();
  await openDialog(page, "Mere");
  await puppet.release();
  await notices(page).getByRole("button", { name: "Prøv igen" }).click();
  await expect(notices(page)).toHaveCount(0);
});
