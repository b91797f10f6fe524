// The static page that stands in for the app until that has started.
import { expect } from "@playwright/test";

/** Waits for the app to replace the static page. */
export async function started(page) {
  await page.waitForLoadState();
  // The tools use this too, without the test runner's patient settings.
  await expect(page.locator("#shell")).toHaveCount(0, { timeout: 30_000 });
}
