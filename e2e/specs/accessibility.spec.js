import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play, takeTip } from "../support/game.js";
import { expectMarbles, marbles, ring } from "../support/marbles.js";
import { CROSSROADS, START } from "../support/positions.js";
import {
  KEYS,
  openAtCrossroads,
  openWith,
  savedByLaterRelease,
  savedGame,
  savedResults,
} from "../support/saved.js";
import { chooser, goTo, notices, openSettings, radio, TWO_PLAYERS } from "../support/table.js";
import { IPHONE } from "../support/touch.js";

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme, axe passes`, () => {
    // An iPhone has the install dialog. Without motion, nothing is measured half faded in.
    test.use({ ...IPHONE, colorScheme, reducedMotion: "reduce", locale: "en-GB" });

    test("the game, a notice, the result and two players", async ({ page }) => {
      await openWith(page, savedByLaterRelease(KEYS.progress));
      await expect(notices(page)).toHaveCount(2);
      await expectNoViolations(page);

      await page.setViewportSize({ width: 1280, height: 800 });
      await openAtCrossroads(page);
      await takeTip(page);
      await expectNoViolations(page, ".table");
      await play(page, CROSSROADS.win);
      await expectNoViolations(page, ".table");

      await open(page, TWO_PLAYERS);
      await play(page, "s2");
      await expectNoViolations(page);
    });

    test("the places", async ({ page }) => {
      await openWith(page, savedResults([{ margin: 6 }, { margin: -4 }]), { language: "da" });
      for (const place of ["Sammen", "Lær", "Mig"]) {
        await goTo(page, place);
        await expect(page.getByRole("heading", { level: 1 })).toHaveText(place);
        await expectNoViolations(page);
      }
    });

    test("every dialog", async ({ page }) => {
      const results = savedResults([{ margin: 6 }, { margin: 0 }, { margin: -4 }]);
      await openWith(page, { ...savedGame(CROSSROADS.game), ...results }, { language: "da" });
      for (const openIt of [
        () => chooser(page).click(),
        () => button(page, "Mere").click(),
        () => button(page, "Nyt spil").click(),
        () => goTo(page, "Mig", "Installer"),
        () => openSettings(page),
        () => button(page, "Nulstil").click(),
      ]) {
        while (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
        await openIt();
        await expect(page.getByRole("dialog").last()).toBeVisible();
        await expectNoViolations(page, "dialog[open]");
      }
    });
  });
}

test("forced colours keep the marbles, the tip and the chosen level apart", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await open(page);
  await expectMarbles(page, START);
  expect(new Set((await marbles(page)).map(({ colour }) => colour)).size).toBeGreaterThan(3);

  expect(await ring(page.locator(".playable").first())).toBe("");
  expect(await ring(pit(page, await takeTip(page)))).toContain("solid");
  expect(await ring(pit(page, "n1"))).toBe("");

  const style = (locator, property) =>
    locator.evaluate((it, property) => getComputedStyle(it)[property], property);
  const level = (name) => page.locator("label", { has: radio(page, name) });
  await expectNoViolations(page, ".table");
  await chooser(page).click();
  expect(await style(level("Let"), "border")).not.toBe(await style(level("Svær"), "border"));
});
