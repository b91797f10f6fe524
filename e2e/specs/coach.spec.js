import { advanceUntil, finishSowing, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play, position, settled } from "../support/game.js";
import { expectTableInView, SCREENS, unreadableText } from "../support/layout.js";
import { fromPosition, replay } from "../support/positions.js";
import { COACH_ON, store } from "../support/saved.js";
import { listen } from "../support/spies.js";
import { chooser, closeDialog, expectBoard, reload } from "../support/table.js";
import { marked, THREATENED } from "../support/teaching.js";

const warning = (page) => page.locator(".warning");

async function blunder(page) {
  await open(page, fromPosition(THREATENED));
  await pit(page, "s1").click();
}

test("the coach is off until it is switched on, and then says why", async ({ page }) => {
  const heard = await listen(page);
  await blunder(page);
  await settled(page);
  await expect(warning(page)).toHaveCount(0);

  await button(page, "Fortryd").click();
  await chooser(page).click();
  await page.getByRole("switch", { name: /^Træner/ }).click();
  await closeDialog(page);
  await pit(page, "s1").click();
  await expect(warning(page)).toContainText("Træneren: Trækket koster 22 kugler og sejren.");
  await expect(warning(page)).toContainText(
    /Se dig for!.* fange 10 kugler. Det undgår du med hul 3/,
  );
  expect(await marked(page, "victim")).toEqual(["s3"]);
  await expect.poll(heard).toContainEqual(expect.stringMatching(/^Træneren: .* Vælg Fortryd/));

  await button(page, "Fortryd").click();
  await expectBoard(page, THREATENED);
  await play(page, "s3");
  await expect(warning(page)).toHaveCount(0);
});

test("the computer waits for Spil videre, also across a reload", async ({ page }) => {
  await store(page, COACH_ON);
  await blunder(page);
  await expect(page).toHaveURL(/resume/);
  await reload(page);
  await expect(warning(page)).toBeVisible();
  await expect(page.locator("[data-position]")).toHaveAttribute(
    "data-position",
    replay(THREATENED, "1"),
  );
  await button(page, "Spil videre").click();
  await settled(page);
  await expect(button(page, "Tip")).toBeVisible();
});

test("the danger is played out on the board, and the game stays as it was", async ({ page }) => {
  await store(page, COACH_ON);
  await stopTime(page);
  await page.goto(fromPosition(THREATENED));
  await advanceUntil(page, () => pit(page, "s1").isEnabled());
  await pit(page, "s1").click();
  await advanceUntil(page, () => warning(page).isVisible());
  await button(page, "Vis faren").click();
  for (const moves of ["11", "1"]) {
    await advanceUntil(page, async () => (await position(page)) === replay(THREATENED, moves));
  }
  await button(page, "Vis faren").click();
  await button(page, "Fortryd").click();
  await finishSowing(page);
  await expectBoard(page, THREATENED);
});

test("the warning and its two answers fit every screen", async ({ page }) => {
  await store(page, COACH_ON);
  await blunder(page);
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await expect(button(page, "Spil videre")).toBeInViewport({ ratio: 1 });
    await expectTableInView(page);
    expect(await unreadableText(page)).toEqual([]);
  }
});
