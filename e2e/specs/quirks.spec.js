// Imitations of Safari on iOS and Firefox on Android, which no test can run.
import { expect, test } from "../support/fixtures.js";
import { button, open, play } from "../support/game.js";
import { CROSSROADS } from "../support/positions.js";
import { openAtCrossroads } from "../support/saved.js";
import { setHidden, spyOn } from "../support/spies.js";
import { openDialog, openSettings, openStatistics } from "../support/table.js";
import { IPHONE, PHONE } from "../support/touch.js";

test.describe("an app on an iPhone's home screen", () => {
  test.use(IPHONE);
  test.beforeEach(({ page }) => page.addInitScript(() => (navigator.standalone = true)));

  test("does not offer to be installed", async ({ page }) => {
    await open(page);
    await openStatistics(page);
    await expect(button(page, "Installer")).toHaveCount(0);
  });

  test("gives the backup to the share sheet, and says if that was cancelled", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ files }) => {
        if (window.shared) throw new DOMException("cancelled", "AbortError");
        window.shared = await files[0].text();
      };
    });
    await open(page);
    const settings = await openSettings(page);
    for (const outcome of [/sendt videre/, "Kopien blev ikke gemt."]) {
      await button(page, "Gem kopi").press("Enter");
      await expect(settings.getByRole("status")).toHaveText(outcome);
    }
    expect(await page.evaluate(() => window.shared)).toContain("kalaha-backup");
  });
});

test("the wake lock is asked for before fullscreen uses up the tap", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = (name) => () => {
      (window.asked ??= []).push(name);
      return Promise.reject(new TypeError("refused"));
    };
    navigator.wakeLock.request = refuse("wake lock");
    Element.prototype.requestFullscreen = refuse("fullscreen");
  });
  await open(page);
  await button(page, "Fuld skærm").click();
  const firstAsked = () => page.evaluate(() => window.asked?.slice(0, 2));
  await expect.poll(firstAsked).toEqual(["wake lock", "fullscreen"]);
});

test("sound starts afresh after an app switch", async ({ page }) => {
  await page.addInitScript(() => {
    window.contexts = 0;
    window.AudioContext = class extends AudioContext {
      number = ++window.contexts;
    };
  });
  await open(page, "to-spillere/", { sound: true });
  await play(page, "s1");
  await setHidden(page, true);
  await setHidden(page, false);
  await play(page, "s2");
  await expect.poll(() => page.evaluate(() => window.contexts)).toBe(2);
});

test("the file picker takes a backup that was renamed .txt", async ({ page }) => {
  await open(page);
  await openDialog(page, "Indstillinger");
  await expect(page.getByLabel("Indlæs kopi")).toHaveAttribute("accept", /\.txt/);
});

test.describe("Firefox on Android", () => {
  test.use({
    ...PHONE,
    userAgent: "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0",
  });

  test("prompts for storage only when asked to, and has no vibration switch", async ({ page }) => {
    const requests = await spyOn(page, "StorageManager.persist");
    await openAtCrossroads(page);
    await play(page, CROSSROADS.win);
    const settings = await openSettings(page);
    await expect(settings).not.toContainText("Vibration");
    expect(await requests()).toHaveLength(0);
    await button(page, "Bed browseren om at beholde mine data").click();
    expect(await requests()).toHaveLength(1);
  });
});
