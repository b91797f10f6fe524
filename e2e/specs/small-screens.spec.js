import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play, takeTip } from "../support/game.js";
import { expectNoSidewaysScroll, expectTableInView, unreadableText } from "../support/layout.js";
import { CROSSROADS, fromPosition } from "../support/positions.js";
import { openAtCrossroads } from "../support/saved.js";
import { chooser, link, note } from "../support/table.js";
import { analysed, EARLY_BLUNDER, graph, reviewOf } from "../support/teaching.js";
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
    const bowl = await pit(page, "s1").locator(".bowl").boundingBox();
    expect(bowl.height).toBeGreaterThan(25);
    expect(await pit(page, "s1").evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThan(
      3,
    );
    await expectTableInView(page);
    expect(await unreadableText(page)).toEqual([]);
    await play(page, CROSSROADS.win);
    expect(await unreadableText(page)).toEqual([]);
  });
}

test("a long tip has two lines in Fuld skærm at 568 × 320", async ({ page }) => {
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  await page.setViewportSize({ width: 568, height: 320 });
  await open(page, fromPosition("7,0,7,7,7,7/1/0,7,7,7,7,7/1 s"));
  await button(page, "Fuld skærm").click();
  await takeTip(page);
  await expect(note(page)).toContainText("liggende");
  expect((await note(page).boundingBox()).height).toBeLessThan(36);
});

test.describe("at 320 × 568", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("a review has room for its text", async ({ page }) => {
    await open(page, reviewOf(EARLY_BLUNDER, "mester"));
    await analysed(page);
    await expectNoSidewaysScroll(page);
    expect(await unreadableText(page)).toEqual([]);
    const box = (part) => graph(page).locator(part).first().boundingBox();
    const [words, plot] = [await box("small"), await box("div")];
    expect(plot.y).toBeGreaterThanOrEqual(words.y + words.height);
  });
});

test.describe(() => {
  test.use({ locale: "de-DE", viewport: { width: 390, height: 700 } });

  test("the offer of English covers no control", async ({ page }) => {
    await open(page);
    await expect(link(page, "Play in English")).toBeInViewport();
    for (const control of [chooser(page), link(page, "Mig"), button(page, "Mere")]) {
      const isOnTop = await control.evaluate((it) => {
        it.scrollIntoView({ block: "nearest", behavior: "instant" });
        const { x, y, width, height } = it.getBoundingClientRect();
        return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      expect(isOnTop).toBe(true);
    }
  });
});
