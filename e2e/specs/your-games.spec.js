import { expect, test } from "../support/fixtures.js";
import { button, open } from "../support/game.js";
import { savedFinishedGames, store } from "../support/saved.js";
import { THROWN_AWAY } from "../support/teaching.js";

const games = (page) => page.locator(".finished-list a");

test("every finished game can be reached, twenty at a time", async ({ page }) => {
  await store(page, savedFinishedGames(Array(55).fill(THROWN_AWAY), "let"));
  await open(page, "gennemgang/");
  for (const shown of [20, 40]) {
    await expect(games(page)).toHaveCount(shown);
    await button(page, "Vis ældre spil").press("Enter");
    await expect(games(page).nth(shown)).toBeFocused();
  }
  await expect(games(page).nth(54)).toContainText("1. jan. 2020");
  await expect(button(page, "Vis ældre spil")).toHaveCount(0);
});

test("an English date follows the reader's region", async ({ otherBrowser }) => {
  for (const [locale, date] of [
    ["en-US", "Jan 1, 2020"],
    ["da-DK", "1 Jan 2020"],
  ]) {
    const page = await otherBrowser({ locale, timezoneId: "UTC" });
    await store(page, savedFinishedGames([THROWN_AWAY], "let"));
    await open(page, "en/review/");
    await expect(games(page)).toContainText(date);
  }
});
