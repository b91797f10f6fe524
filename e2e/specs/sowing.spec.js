// A move as it is seen.
import {
  A_MOMENT,
  advanceUntil,
  finishSowing,
  reachMidSowing,
  stopTime,
} from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, pit, position } from "../support/game.js";
import { expectMarbles, marbles, ring } from "../support/marbles.js";
import { CROSSROADS, forNorth, fromPosition, replay, START } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { expectSavedMoves, openAtCrossroads } from "../support/saved.js";
import { setHidden, spyOn } from "../support/spies.js";
import { expectBoard, note, result, shownCounts, tally, TWO_PLAYERS } from "../support/table.js";

const callouts = (page) => page.locator("[data-callout]");

test.describe("in stopped time", () => {
  test.beforeEach(({ page }) => stopTime(page));

  test("stones land one at a time, and keep their colour and place", async ({ page }) => {
    await open(page, "", { speed: "normal" });
    await expectMarbles(page, START);
    const before = await marbles(page);
    await pit(page, "s1").click();
    const rows = new Set();
    await advanceUntil(page, async () => {
      rows.add((await shownCounts(page)).slice(1, 7).join());
      return (await position(page)) !== START;
    });
    expect([...rows.add((await shownCounts(page)).slice(1, 7).join())]).toEqual([
      "6,6,6,6,6,0",
      "7,6,6,6,6,0",
      "7,7,6,6,6,0",
      "7,7,7,6,6,0",
      "7,7,7,7,6,0",
      "7,7,7,7,7,0",
      "7,7,7,7,7,1",
    ]);

    await expectMarbles(page, replay(START, "1"));
    const after = await marbles(page);
    const colours = (all) => all.map(({ colour }) => colour);
    const unsown = (all) => all.filter((_, stone) => before[stone].bowl !== 0);
    expect(colours(after)).toEqual(colours(before));
    expect(new Set(colours(after)).size).toBeGreaterThan(3);
    expect(unsown(after)).toEqual(unsown(before));
    await expect(note(page)).toContainText("giver en ekstra tur");
    await expect(callouts(page)).toHaveAttribute("data-callout", "Ekstra tur");
  });

  test("the computer's move is marked before and after, and Vis igen repeats it", async ({
    page,
  }) => {
    await installPuppet(page, { moves: [3] });
    await open(page, fromPosition(forNorth(START)), { speed: "normal" });
    await expect(page.locator(".last")).toHaveAttribute("data-pit", "n3");
    await expect(tally(page, "north")).toHaveClass(/active/);
    await expectMarbles(page, START);

    await finishSowing(page, A_MOMENT);
    await expect(page.locator(".last")).toHaveAttribute("data-pit", "n3");
    expect(await ring(page.locator(".last"))).toContain("solid");
    await expect(note(page)).toHaveText("Computeren lagde 1 kugle i sin kalaha.");
    await expect(page.locator("[data-gain]")).toHaveCount(6);

    await button(page, "Vis igen").click();
    await expect(page.locator(".last")).toHaveAttribute("data-pit", "n3");
    await expectMarbles(page, START);
    await finishSowing(page, A_MOMENT);
    await expectBoard(page, replay(forNorth(START), "3"));
  });

  test("a capture and the final sweep are shown before the result", async ({ page }) => {
    await openAtCrossroads(page, { speed: "normal" });
    await pit(page, CROSSROADS.win).click();
    const shown = new Set();
    await advanceUntil(page, async () => {
      const words = await callouts(page).evaluateAll((all) => all.map((it) => it.dataset.callout));
      words.forEach((word) => shown.add(word));
      return result(page).isVisible();
    });
    expect([...shown]).toEqual(["Fanget!", "+2", "+26"]);
    await expectMarbles(page, "0,0,0,0,0,0/35/0,0,0,0,0,0/13 -");
  });

  test("a hidden tab comes back to the right position", async ({ page }) => {
    await installPuppet(page, { moves: [6] });
    await open(page, "", { speed: "normal" });
    await pit(page, "s2").click();
    await reachMidSowing(page);
    await expectSavedMoves(page, "26");
    await setHidden(page, true);
    await page.clock.runFor(2 * A_MOMENT);
    await setHidden(page, false);
    await expectBoard(page, replay(START, "26"));
    await expectMarbles(page, replay(START, "26"));
  });

  test("a phone that is turned in mid-sowing has no stray stones", async ({ page }) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await page.setViewportSize({ width: 390, height: 844 });
    await open(page, TWO_PLAYERS, { speed: "normal" });
    await button(page, "Fuld skærm").click();
    await pit(page, "s6").click();
    await reachMidSowing(page);
    await page.setViewportSize({ width: 844, height: 390 });
    await finishSowing(page, A_MOMENT);
    await expectMarbles(page, replay(START, "6"));
  });

  for (const reducedMotion of ["no-preference", "reduce"]) {
    const isStill = reducedMotion === "reduce";

    test(`${isStill ? "nothing flies with reduced motion" : "stones fly"}`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion });
      const flights = await spyOn(page, "Element.animate");
      await openAtCrossroads(page, { speed: "fast" });
      await pit(page, CROSSROADS.win).click();
      await finishSowing(page, A_MOMENT);
      expect((await flights()).length > 0).toBe(!isStill);
      const paper = page.locator(".confetti i").first();
      await expect(paper).toHaveCSS("animation-name", isStill ? "none" : "confetti");
    });
  }
});

test("25 stones in a pit and 50 in a store stay inside it on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const crowded of ["25,0,0,0,0,8/7/25,0,0,0,0,1/6 s", "1,0,0,0,0,0/50/1,0,0,0,0,0/20 s"]) {
    await open(page, fromPosition(crowded));
    await expectMarbles(page, crowded);
  }
});
