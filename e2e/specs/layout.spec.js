import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play, takeTip } from "../support/game.js";
import {
  clippedText,
  expectNoSidewaysScroll,
  expectTableInView,
  SCREENS,
  smallTargets,
} from "../support/layout.js";
import { expectMarbles } from "../support/marbles.js";
import { CROSSROADS, replay, START } from "../support/positions.js";
import { openAtCrossroads } from "../support/saved.js";
import { chooser, closeDialog, dialog, openDialog, TWO_PLAYERS } from "../support/table.js";
import { PHONE } from "../support/touch.js";

for (const [width, height] of SCREENS) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1280, reducedMotion: "reduce" });

    test("the game, its result and its dialogs fit, also in fullscreen", async ({ page }) => {
      await open(page);
      await expectTableInView(page);

      await openAtCrossroads(page);
      await takeTip(page);
      await expectTableInView(page);
      await play(page, CROSSROADS.win);
      await expectTableInView(page);

      for (const name of ["Indstillinger", "Statistik"]) {
        await expect(await openDialog(page, name)).toBeInViewport({ ratio: 1 });
        await expectNoSidewaysScroll(page);
        await closeDialog(page);
      }

      await button(page, "Fuld skærm").click();
      await expect(button(page, "Luk fuld skærm")).toBeVisible();
      await expectTableInView(page);
      await button(page, "Fortryd").click();
      await expectTableInView(page);
      await expectMarbles(page, CROSSROADS.position);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every control and pit is at least 44 px each way", async ({ page }) => {
    await open(page);
    expect(await smallTargets(page)).toEqual([]);
    await openAtCrossroads(page);
    const checkDialog = async (opener, name = opener) => {
      await button(page, opener).click();
      await expect(dialog(page, name)).toBeVisible();
      expect(await smallTargets(dialog(page, name)), name).toEqual([]);
      await closeDialog(page);
    };
    await checkDialog("Mere");
    await checkDialog("Vælg spil: Let 4 kugler", "Vælg spil");
    await play(page, CROSSROADS.win);
    expect(await smallTargets(page)).toEqual([]);
    await checkDialog("Indstillinger");
    await checkDialog("Statistik");
    await button(page, "Fuld skærm").click();
    expect(await smallTargets(page)).toEqual([]);
  });

  test("the board has about half the height, and pit numbers only when named", async ({ page }) => {
    await open(page);
    const { height } = await board(page).boundingBox();
    expect(height / page.viewportSize().height).toBeGreaterThan(0.48);
    const number = () =>
      pit(page, "s4").evaluate((it) => getComputedStyle(it, "::before").visibility);
    expect(await number()).toBe("hidden");
    await takeTip(page);
    await expect.poll(number).toBe("visible");
  });

  test("the game holds with text twice as large", async ({ page }) => {
    await open(page);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    await play(page, "s2");
    await expectNoSidewaysScroll(page);
    expect(await clippedText(page.locator(".table, .tools"))).toEqual([]);
    await chooser(page).click();
    await expectNoSidewaysScroll(page);
    expect(await clippedText(dialog(page, "Vælg spil"))).toEqual([]);
  });

  test("Tip and Fortryd are under the board, and nothing moves during play", async ({ page }) => {
    const parts = [board(page), button(page, "Fortryd"), button(page, "Tip")];
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    await open(page);
    const before = await boxes();
    const [wood, ...controls] = before;
    for (const control of controls) expect(control.y).toBeGreaterThan(wood.y + wood.height);
    await play(page, "s2");
    await takeTip(page);
    expect(await boxes()).toEqual(before);
  });
});

test.describe("at 200% zoom", () => {
  test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 });

  test("two players' game fits and plays", async ({ page }) => {
    await open(page, TWO_PLAYERS);
    await play(page, "s2");
    await expectTableInView(page);
    await expectMarbles(page, replay(START, "2"));
  });
});
