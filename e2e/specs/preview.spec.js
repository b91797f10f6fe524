// Where the last stone would land.
import { advanceUntil, finishSowing, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { open, pit } from "../support/game.js";
import { CHOICES, fromPosition, replay } from "../support/positions.js";
import { expectBoard } from "../support/table.js";
import { holdFinger, PHONE } from "../support/touch.js";

const landing = (page) => page.locator(".landing");

test("hovering shows what a move would do", async ({ page }) => {
  await open(page, fromPosition(CHOICES));
  await pit(page, "s1").hover();
  await expect(landing(page)).toHaveAttribute("data-callout", "Fanger 7");
  await expect(page.locator(".victim")).toHaveAttribute("data-pit", "n5");

  await pit(page, "n1").hover();
  await expect(landing(page)).toHaveCount(0);
});

test("the keyboard's focus shows it too", async ({ page }) => {
  await open(page, fromPosition(CHOICES));
  await page.keyboard.press("ArrowRight");
  await expect(landing(page)).toHaveAttribute("data-pit", "s2");
  await page.keyboard.press("ArrowRight");
  await expect(landing(page)).toHaveCount(0);
});

test.describe(() => {
  test.use(PHONE);

  test("a long press shows it, and plays nothing", async ({ page }) => {
    await stopTime(page);
    await open(page, fromPosition(CHOICES));
    const lift = await holdFinger(page, pit(page, "s5"));
    await advanceUntil(page, () => landing(page).isVisible());
    await expect(landing(page)).toHaveAttribute("data-pit", "n2");
    await lift();
    await expect(landing(page)).toHaveCount(0);
    await expectBoard(page, CHOICES);

    await pit(page, "s4").tap();
    await finishSowing(page);
    await expectBoard(page, replay(CHOICES, "4"));
  });
});
