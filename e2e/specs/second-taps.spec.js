// A second tap lands on whatever the first has put under the finger.
import { advanceUntil, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play } from "../support/game.js";
import { CROSSROADS } from "../support/positions.js";
import { KEYS, openAtCrossroads, savedMoves } from "../support/saved.js";
import { notices } from "../support/table.js";
import { analysed, comment, reviewOf, THROWN_AWAY } from "../support/teaching.js";
import { holdFinger, PHONE, tapTwice } from "../support/touch.js";

test.use({ ...PHONE, viewport: { width: 390, height: 740 } });

test("two slow taps on Fuld skærm press nothing in it", async ({ page }) => {
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  await openAtCrossroads(page);
  await tapTwice(page, button(page, "Fuld skærm"), 450);
  await expect(button(page, "Luk fuld skærm")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await savedMoves(page)).toBe(CROSSROADS.game.moves);
});

test("a double tap on Fortryd undoes once", async ({ page }) => {
  await open(page, "to-spillere/");
  await play(page, "s1");
  await play(page, "s2");
  await tapTwice(page, button(page, "Fortryd"), 150);
  expect(await savedMoves(page, KEYS.twoPlayers)).toBe("1");
});

test("a slow tap previews, and says how to play", async ({ page }) => {
  await stopTime(page);
  await open(page);
  const lift = await holdFinger(page, pit(page, "s3"));
  await advanceUntil(page, () => board(page).locator(".landing").first().isVisible());
  await lift();
  await expect(notices(page)).toHaveText([/Tryk kort for at spille/]);
});

test("the buttons of a review stay in place from step to step", async ({ page }) => {
  await open(page, reviewOf(THROWN_AWAY));
  await analysed(page);
  const places = new Set();
  const note = async (name, target) => {
    const top = await target.evaluate((it) => it.getBoundingClientRect().top + scrollY);
    places.add(`${name} ${Math.round(top)}`);
  };
  for (let ply = 1; ply < THROWN_AWAY.moves.length; ply++) {
    await page.keyboard.press("ArrowRight");
    await expect(comment(page)).toContainText(`Træk ${ply + 1}:`);
    await note("step", button(page, "Næste træk"));
    for (const offers of await page.locator(".offers:has(*)").all()) await note("offers", offers);
  }
  expect([...places]).toHaveLength(2);
});
