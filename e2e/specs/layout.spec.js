import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play, takeTip } from "../support/game.js";
import { expectTableInView, SCREENS, setTextSize, smallTargets } from "../support/layout.js";
import { expectMarbles } from "../support/marbles.js";
import { CROSSROADS, replay, START } from "../support/positions.js";
import { openAtCrossroads } from "../support/saved.js";
import { backToBoard, closeDialog, dialog, openStatistics, TWO_PLAYERS } from "../support/table.js";
import { PHONE } from "../support/touch.js";

for (const [width, height] of SCREENS) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1280, reducedMotion: "reduce" });

    test("the game and its result fit, also in fullscreen", async ({ page }) => {
      await open(page);
      await expectTableInView(page);

      await openAtCrossroads(page);
      await takeTip(page);
      await expectTableInView(page);
      await play(page, CROSSROADS.win);
      await expectTableInView(page);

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
    await openStatistics(page);
    expect(await smallTargets(page)).toEqual([]);
    await checkDialog("Indstillinger");
    await backToBoard(page);
    await button(page, "Fuld skærm").click();
    expect(await smallTargets(page)).toEqual([]);
  });

  test("the pits are nearly round, and the stores lie between the rows", async ({ page }) => {
    await open(page);
    const box = (part) => page.locator(`${part} .bowl`).boundingBox();
    const parts = ["[data-pit=s1]", "[data-pit=s6]", "[data-pit=n1]", ".store.near", ".store.far"];
    const [first, last, opposite, own, other] = await Promise.all(parts.map(box));
    expect(first.height / first.width).toBeLessThan(1.4);
    expect(last.x + last.width - first.x).toBeGreaterThan(0.92 * PHONE.viewport.width);
    expect(opposite.x).toBeCloseTo(last.x, 0);
    expect(own.y).toBeGreaterThan(opposite.y + opposite.height);
    expect(own.y + own.height).toBeLessThan(last.y);
    expect(own.x).toBeGreaterThan(other.x + other.width);
  });

  test("the pits have numbers only when one is named", async ({ page }) => {
    await open(page);
    const number = () =>
      pit(page, "s4").evaluate((it) => getComputedStyle(it, "::before").visibility);
    expect(await number()).toBe("hidden");
    await takeTip(page);
    await expect.poll(number).toBe("visible");
  });

  test("the counts, the score and the places grow with the text", async ({ page }) => {
    await open(page);
    const sizes = () =>
      page.evaluate(() =>
        [".pit .count", ".store .count", ".top nav a"].map((part) =>
          parseFloat(getComputedStyle(document.querySelector(part)).fontSize),
        ),
      );
    const usual = await sizes();
    await setTextSize(page, 200);
    const growth = (await sizes()).map((size, index) => size / usual[index]);
    expect(Math.min(...growth)).toBeGreaterThan(1.5);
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
