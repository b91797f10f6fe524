// Presses on the pits: what plays a move, and what must not.
import { A_MOMENT, finishSowing, reachMidSowing, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { open, pit } from "../support/game.js";
import { CHOICES, fromPosition, replay, START } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { expectSavedMoves, savedMoves } from "../support/saved.js";
import { spyOn } from "../support/spies.js";
import { expectBoard, TWO_PLAYERS } from "../support/table.js";
import { holdFinger, PHONE } from "../support/touch.js";

test("an empty pit shakes, and the turn stays", async ({ page }) => {
  const animations = await spyOn(page, "Element.animate");
  await open(page, fromPosition(CHOICES));
  await pit(page, "s2").click();
  await expect(page.getByRole("log")).toHaveText("Hul 2 er tomt. Vælg et andet.");
  const [[keyframes]] = await animations();
  expect(keyframes.translate).toContain("-5px 0");
  await expectBoard(page, CHOICES);
});

test("the computer's pits cannot be played", async ({ page }) => {
  await open(page);
  await pit(page, "n3").click({ force: true });
  await expect(page.getByRole("log")).toHaveText("Det hul er ikke dit.");
  await expectBoard(page, START);
});

for (const [device, options, tap, doubleTap] of [
  ["a mouse", {}, (pit) => pit.click(), (pit) => pit.dblclick()],
  ["a finger", PHONE, (pit) => pit.tap(), (pit) => pit.tap().then(() => pit.tap())],
]) {
  test.describe(`with ${device}`, () => {
    test.use(options);
    test.beforeEach(({ page }) => stopTime(page));

    test("a double tap plays one move, and does not cut its sowing short", async ({ page }) => {
      await open(page, "", { speed: "normal" });
      await doubleTap(pit(page, "s1"));
      await expectBoard(page, START, "busy");
      await finishSowing(page, A_MOMENT);
      await expectBoard(page, replay(START, "1"));
      expect(await savedMoves(page)).toBe("1");
      expect(await page.evaluate(() => [String(getSelection()), visualViewport.scale])).toEqual([
        "",
        1,
      ]);
    });

    test("a tap during a sowing finishes that one, and plays nothing", async ({ page }) => {
      await installPuppet(page, { moves: [6] });
      await open(page, "", { speed: "normal" });
      await tap(pit(page, "s2"));
      await reachMidSowing(page);
      await expectSavedMoves(page, "26");
      await tap(pit(page, "s4"));
      await expectBoard(page, replay(START, "2"), "busy");

      await page.clock.runFor(A_MOMENT);
      await doubleTap(pit(page, "s4"));
      await expectBoard(page, replay(START, "26"));
      expect(await savedMoves(page)).toBe("26");
    });
  });
}

test("a pit under a mouse button loses its mark to another pit, and to a key", async ({ page }) => {
  await open(page, TWO_PLAYERS);
  for (const moveOn of [() => pit(page, "s5").hover(), () => page.keyboard.press("4")]) {
    await pit(page, "s2").hover();
    await page.mouse.down();
    await expect(pit(page, "s2")).toHaveClass(/held/);
    await moveOn();
    await expect(pit(page, "s2")).not.toHaveClass(/held/);
    await page.mouse.up();
  }
});

test.describe("a touch", () => {
  test.use(PHONE);
  test.beforeEach(async ({ page }) => {
    await stopTime(page);
    await open(page, "", { speed: "normal" });
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener("click", () => window.clicks++);
    });
  });
  const clicks = (page) => page.evaluate(() => window.clicks);

  test("plays as the finger lifts, without waiting for a click", async ({ page }) => {
    await pit(page, "s1").tap();
    await expectSavedMoves(page, "1");
    expect(await clicks(page)).toBe(0);
  });

  test("marks its pit at once, and plays nothing if it slides away", async ({ page }) => {
    const lift = await holdFinger(page, pit(page, "s3"));
    await expect(pit(page, "s3")).toHaveClass(/held/);
    await lift(40);
    await expect(pit(page, "s3")).not.toHaveClass(/held/);
    await page.clock.runFor(A_MOMENT);
    await pit(page, "s1").tap();
    await expectSavedMoves(page, "1");
  });

  test("just after a scroll is left to the browser to judge", async ({ page }) => {
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener("scroll", resolve);
          scrollBy(0, 10);
        }),
    );
    await pit(page, "s1").tap();
    await expectSavedMoves(page, "1");
    expect(await clicks(page)).toBe(1);
  });
});
