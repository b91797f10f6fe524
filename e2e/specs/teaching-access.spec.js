import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, pit, playToEnd, position } from "../support/game.js";
import { expectNoSidewaysScroll, smallTargets } from "../support/layout.js";
import { CROSSROADS, fromPosition } from "../support/positions.js";
import { COACH_ON, savedForTwo, savedLosses, store, writeEntries } from "../support/saved.js";
import { link, openStatistics } from "../support/table.js";
import {
  analysed,
  drillsOf,
  OPEN_DOOR,
  playWrong,
  PUZZLES,
  reviewOf,
  solve,
  storyOf,
  THREATENED,
  THROWN_AWAY,
} from "../support/teaching.js";

for (const [colorScheme, viewport] of [
  ["light", { width: 360, height: 640 }],
  ["dark", { width: 1280, height: 800 }],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px wide`, () => {
    test.use({ colorScheme, viewport, reducedMotion: "reduce" });

    async function inspect(page) {
      await expectNoViolations(page);
      await expectNoSidewaysScroll(page);
      expect(await smallTargets(page.locator("main"))).toEqual([]);
    }

    test("lessons and puzzles are open to everyone", async ({ page }) => {
      await open(page, "laer/?lesson=defend&step=1");
      await expect(button(page, "Tip")).toBeInViewport({ ratio: 1 });
      await playWrong(page, drillsOf("guard")[1]);
      await inspect(page);
      await open(page, PUZZLES[0].address);
      await solve(page, PUZZLES[0]);
      await inspect(page);
    });

    test("the story, the coach, Dine fejl and the progress are open to everyone", async ({
      page,
    }) => {
      await store(page, { ...savedLosses([OPEN_DOOR]), ...COACH_ON });
      await open(page, storyOf(OPEN_DOOR));
      await analysed(page);
      await inspect(page);
      await open(page, "gennemgang/");
      await inspect(page);
      await link(page, "Lær af dine fejl").click();
      await playWrong(page, { start: await position(page), moves: "0" });
      await inspect(page);
      await open(page, fromPosition(THREATENED));
      await pit(page, "s1").click();
      await expect(button(page, "Spil videre")).toBeVisible();
      await inspect(page);
      await expect((await openStatistics(page)).locator(".progress")).toBeVisible();
      await inspect(page);
    });

    test("the review and the list of games are open to everyone", async ({ page }) => {
      await open(page, reviewOf(THROWN_AWAY, "two"));
      await analysed(page);
      await expect(button(page, "Næste træk")).toBeInViewport({ ratio: 1 });
      await inspect(page);
      await writeEntries(page, savedForTwo(CROSSROADS.game));
      await open(page, "to-spillere/");
      await playToEnd(page);
      await expect(link(page, "Gennemgå spillet")).toBeVisible();
      await open(page, "gennemgang/");
      await inspect(page);
    });
  });
}
