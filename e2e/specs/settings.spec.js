import { finishSowing, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { open, pit, play } from "../support/game.js";
import { CHOICES, fromPosition, replay, START } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { spyOn } from "../support/spies.js";
import { choose, expectBoard, openDialog } from "../support/table.js";

const toggle = (page, name) => page.getByRole("switch", { name });

/** Changes a setting, and loads the page afresh to show that it is saved. */
async function change(page, act, address = fromPosition(CHOICES)) {
  await openDialog(page, "Indstillinger");
  await act();
  await open(page, address);
}

test("each speed is faster than the one before", async ({ page }) => {
  await stopTime(page);
  await open(page, fromPosition(CHOICES));
  let slower = Infinity;
  for (const speed of ["Langsomt", "Normalt", "Hurtigt", "Straks"]) {
    await change(page, () => choose(page, speed));
    await pit(page, "s4").click();
    const timeOnStoppedClock = await finishSowing(page, 150);
    expect(timeOnStoppedClock, speed).toBeLessThan(slower);
    slower = timeOnStoppedClock;
  }
});

test("sound is off until it is turned on", async ({ page }) => {
  const tones = await spyOn(page, "AudioBufferSourceNode.start");
  await open(page, fromPosition(CHOICES));
  await play(page, "s4");
  expect(await tones()).toEqual([]);
  await change(page, () => toggle(page, "Lyd").check());
  await play(page, "s4");
  expect(await tones()).not.toEqual([]);
});

test("vibration can be turned off", async ({ page }) => {
  const buzzes = await spyOn(page, "Navigator.vibrate");
  await open(page, fromPosition(CHOICES));
  await play(page, "s4");
  expect(await buzzes()).toHaveLength(1);
  await change(page, () => toggle(page, "Vibration").uncheck());
  await play(page, "s4");
  expect(await buzzes()).toEqual([]);
});

test("vibration is not offered where there is none", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await open(page, fromPosition(CHOICES));
  await play(page, "s4");
  await openDialog(page, "Indstillinger");
  await expect(toggle(page, "Lyd")).toBeVisible();
  await expect(toggle(page, "Vibration")).toHaveCount(0);
});

test("the preview can be turned off", async ({ page }) => {
  await open(page);
  await change(page, () => toggle(page, "Vis, hvor sidste kugle lander").uncheck());
  await pit(page, "s1").hover();
  await expect(page.locator(".landing")).toHaveCount(0);
});

test("without single-key shortcuts, arrows, Enter and Ctrl+Z still work", async ({ page }) => {
  const puppet = await installPuppet(page);
  await open(page);
  await change(page, () => toggle(page, "Genvejstaster").uncheck(), "");
  for (const key of ["3", "t", "b"]) await page.keyboard.press(key);
  await expect(page.getByRole("log")).toBeEmpty();
  expect(await puppet.requests()).toEqual([]);

  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectBoard(page, replay(START, "1"));
  await page.keyboard.press("Control+z");
  await expectBoard(page, START);
});

test("the theme follows the system until one is chosen", async ({ page }) => {
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  await open(page);
  const light = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await ink();
  expect(dark).not.toBe(light);

  for (const [theme, colorScheme, expected] of [
    ["Lyst", "dark", light],
    ["Mørkt", "light", dark],
    ["Automatisk", "light", light],
  ]) {
    await page.emulateMedia({ colorScheme });
    await change(page, async () => {
      await choose(page, theme);
      await expect.poll(ink).toBe(expected);
    });
    expect(await ink()).toBe(expected);
  }
});
