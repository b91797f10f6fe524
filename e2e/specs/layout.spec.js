import { expect, test } from "../support/fixtures.js";
import { board, button, open, play, takeTip } from "../support/game.js";
import {
  expectNoSidewaysScroll,
  expectTableInView,
  SCREENS,
  smallTargets,
} from "../support/layout.js";
import { expectMarbles } from "../support/marbles.js";
import { CROSSROADS, replay, START } from "../support/positions.js";
import { openAtCrossroads } from "../support/saved.js";
import { closeDialog, dialog, openDialog, TWO_PLAYERS } from "../support/table.js";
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
    await checkDialog("Del", "Del spillet");
    await play(page, CROSSROADS.win);
    expect(await smallTargets(page)).toEqual([]);
    await checkDialog("Indstillinger");
    await checkDialog("Statistik");
    await button(page, "Fuld skærm").click();
    expect(await smallTargets(page)).toEqual([]);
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
