import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play } from "../support/game.js";
import { expectTableInView } from "../support/layout.js";
import { expectMarbles } from "../support/marbles.js";
import { CROSSROADS, replay, START } from "../support/positions.js";
import { openAtCrossroads } from "../support/saved.js";
import { setHidden } from "../support/spies.js";
import { link } from "../support/table.js";
import { PHONE } from "../support/touch.js";

const isRealFullscreen = (page) => page.evaluate(() => document.fullscreenElement !== null);
const wayOut = (page) => button(page, "Luk fuld skærm");

for (const [browser, prepare, isReal] of [
  ["with the Fullscreen API", () => {}, true],
  ["without the API", () => delete Element.prototype.requestFullscreen, false],
  [
    "when it is refused",
    () => (Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("refused"))),
    false,
  ],
]) {
  test(`Fuld skærm ${browser} has a larger board, dialogs and a way out`, async ({ page }) => {
    await page.addInitScript(prepare);
    await open(page);
    const usual = await board(page).boundingBox();
    await button(page, "Fuld skærm").click();
    await expect.poll(() => isRealFullscreen(page)).toBe(isReal);
    await expect(page.getByRole("banner")).toBeHidden();
    expect((await board(page).boundingBox()).width).toBeGreaterThan(usual.width);

    await play(page, "s1");
    await button(page, "Nyt spil").click();
    await button(page, "Spil videre").click();
    await expectTableInView(page);

    await wayOut(page).click();
    await expect.poll(() => isRealFullscreen(page)).toBe(false);
    await expect(page.getByRole("banner")).toBeVisible();
    await expectMarbles(page, replay(START, "1"));
  });
}

test("leaving by the browser's own means, or for another page, ends it", async ({ page }) => {
  await openAtCrossroads(page);
  await play(page, CROSSROADS.win);
  for (const leave of [
    () => page.evaluate(() => document.exitFullscreen()),
    () => link(page, "Gennemgå spillet").click(),
  ]) {
    await button(page, "Fuld skærm").click();
    await expect.poll(() => isRealFullscreen(page)).toBe(true);
    await leave();
    await expect(page.getByRole("banner")).toBeVisible();
    await expect.poll(() => isRealFullscreen(page)).toBe(false);
  }
});

test("the screen is kept awake, also after a spell in the background", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks += 1;
      return { release: async () => (window.locks -= 1) };
    };
  });
  await open(page);
  for (const [act, locks] of [
    [() => button(page, "Fuld skærm").click(), 1],
    [() => setHidden(page, true), 0],
    [() => setHidden(page, false), 1],
    [() => wayOut(page).click(), 0],
  ]) {
    await act();
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(locks);
  }
});

test.describe("on a phone with neither fullscreen nor a wake lock", () => {
  test.use(PHONE);
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      delete Element.prototype.requestFullscreen;
      delete Navigator.prototype.wakeLock;
    });
    await open(page);
    await button(page, "Fuld skærm").click();
  });

  test("the board stands upright, with named stores, and the arrows follow", async ({ page }) => {
    const [first, last, across] = await Promise.all(
      ["s1", "s6", "n6"].map((name) => pit(page, name).boundingBox()),
    );
    expect([last.x, across.y]).toEqual([first.x, first.y]);
    expect(last.y).toBeGreaterThan(first.y);
    await expect(page.locator(".owner:visible")).toHaveText(["Dig", "Computeren"]);

    await page.keyboard.press("ArrowDown");
    await expect(pit(page, "s2")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(wayOut(page)).toHaveCount(0);
  });

  test("nothing sits under the notch or the home bar", async ({ page, context }) => {
    const devtools = await context.newCDPSession(page);
    for (const [width, height, insets] of [
      [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
      [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
    ]) {
      await page.setViewportSize({ width, height });
      await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await expectTableInView(page);
      for (const part of await page.locator(".board, .tally, .note, .controls > *").all()) {
        const box = await part.boundingBox();
        expect(box.x).toBeGreaterThanOrEqual(insets.left);
        expect(box.y).toBeGreaterThanOrEqual(insets.top);
        expect(box.x + box.width).toBeLessThanOrEqual(width - insets.right);
        expect(box.y + box.height).toBeLessThanOrEqual(height - insets.bottom);
      }
    }
  });
});
