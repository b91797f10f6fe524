import { expect, test } from "../support/fixtures.js";
import { button, open, pit } from "../support/game.js";
import { clippedText, expectNoSidewaysScroll, expectTableInView } from "../support/layout.js";
import { openAtCrossroads } from "../support/saved.js";
import { link, openDialog } from "../support/table.js";
import { analysed, reviewOf, THROWN_AWAY } from "../support/teaching.js";
import { PHONE } from "../support/touch.js";

test.use(PHONE);

for (const [width, height] of [
  [533, 300],
  [320, 450],
  [568, 320],
]) {
  test(`Fuld skærm at ${width} × ${height} has pits to tap and room for its text`, async ({
    page,
  }) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await page.setViewportSize({ width, height });
    await openAtCrossroads(page);
    await button(page, "Fuld skærm").click();
    await button(page, "Tip").click();
    await expect(page.locator("[data-hint]")).toBeVisible();
    expect((await pit(page, "s1").boundingBox()).height).toBeGreaterThan(30);
    await expectTableInView(page);
    expect(await clippedText(page.locator(".table"))).toEqual([]);
  });
}

test.describe("at 320 × 568", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("Indstillinger has room for large text", async ({ page }) => {
    await open(page);
    await page.evaluate(() => (document.documentElement.style.fontSize = "150%"));
    const settings = await openDialog(page, "Indstillinger");
    await expectNoSidewaysScroll(page);
    expect(await clippedText(settings)).toEqual([]);
  });

  test("a review has room for its text", async ({ page }) => {
    await open(page, reviewOf(THROWN_AWAY));
    await analysed(page);
    await expectNoSidewaysScroll(page);
    expect(await clippedText(page.getByRole("main"))).toEqual([]);
  });
});

test.describe(() => {
  test.use({ locale: "de-DE" });

  test("the offer of English covers no control", async ({ page }) => {
    await open(page);
    await expect(link(page, "Play in English")).toBeInViewport();
    for (const control of [
      button(page, "Statistik"),
      button(page, "Del"),
      link(page, "To spillere"),
    ]) {
      const isOnTop = await control.evaluate((it) => {
        it.scrollIntoView({ block: "end", behavior: "instant" });
        const { x, y, width, height } = it.getBoundingClientRect();
        return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      expect(isOnTop).toBe(true);
    }
  });
});
