import { expect, test } from "../support/fixtures.js";
import { button, open } from "../support/game.js";
import { goTo, openStatistics } from "../support/table.js";
import { IPHONE } from "../support/touch.js";

const install = (page) => button(page, "Installer");

test("the button comes with the browser's offer, and shows that offer", async ({ page }) => {
  await open(page);
  await openStatistics(page);
  await expect(install(page)).toHaveCount(0);
  await page.evaluate(() => {
    const prompt = async () => (window.wasPrompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await install(page).click();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  await expect(install(page)).toHaveCount(0);
});

test.describe(() => {
  test.use(IPHONE);

  test("an iPhone gets directions", async ({ page }) => {
    await open(page);
    await goTo(page, "Mig", "Installer");
    await expect(page.getByRole("dialog").last()).toContainText("Føj til hjemmeskærm");
  });
});
