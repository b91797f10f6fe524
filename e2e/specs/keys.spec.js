import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play } from "../support/game.js";
import { replay, START } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { KEYS, savedMoves } from "../support/saved.js";
import { closeDialog, expectBoard, openDialog, TWO_PLAYERS } from "../support/table.js";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("arrows move between the pits, and Enter and Space play them", async ({ page }) => {
  await open(page, TWO_PLAYERS);
  for (const [key, name] of [
    ["ArrowRight", "s1"],
    ["ArrowLeft", "s1"],
    ["ArrowRight", "s2"],
    ["ArrowUp", "n5"],
    ["ArrowLeft", "n6"],
    ["ArrowDown", "s1"],
  ]) {
    await press(page, key);
    await expect(pit(page, name)).toBeFocused();
  }
  await press(page, "Enter");
  await expectBoard(page, replay(START, "1"));
  await press(page, "ArrowRight", "Space");
  await expectBoard(page, replay(START, "12"));
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("up and down scroll the page unless a pit has the focus", async ({ page }) => {
  await open(page);
  // Chromium drops a scroll that starts before the app has been drawn.
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });
  await press(page, "ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page.locator("[data-pit]:focus")).toHaveCount(0);
});

test("T gives a tip, and Ctrl+Z and Cmd+Z undo, without a click first", async ({ page }) => {
  await open(page);
  // This is the same key on a Russian keyboard.
  await page.locator("body").dispatchEvent("keydown", { key: "е", code: "KeyT" });
  await expect(page.locator("[data-hint]")).toHaveCount(1);
  for (const undo of ["Control+z", "Meta+z"]) {
    await press(page, "1");
    await expectBoard(page, replay(START, "1"));
    await press(page, undo);
    await expectBoard(page, START);
  }
});

test("the browser's shortcuts and a dialog's keys are left alone", async ({ page }) => {
  const puppet = await installPuppet(page);
  await open(page);
  await play(page, "s1");
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  await press(page, "Control+2", "Alt+2", "Meta+2", "Alt+t", "Control+Shift+y");
  await openDialog(page, "Mere");
  await press(page, "2", "t", "Control+z", "ArrowRight");
  await closeDialog(page);

  expect(await page.evaluate(() => window.taken)).toEqual([]);
  expect(await puppet.requests()).toEqual([]);
  await expectBoard(page, replay(START, "1"));
});

test("a key that is held down plays one move", async ({ page }) => {
  await open(page, TWO_PLAYERS);
  for (let presses = 0; presses < 3; presses++) {
    await page.keyboard.down("2");
    await expectBoard(page, replay(START, "2"));
  }
  expect(await savedMoves(page, KEYS.twoPlayers)).toBe("2");
});

test("a held Ctrl+Z undoes once, and Gentag plays it again by key or button", async ({ page }) => {
  await open(page, TWO_PLAYERS);
  await play(page, "s1");
  await play(page, "s2");
  await expect(button(page, "Gentag")).toHaveCount(0);
  for (const redo of [
    () => press(page, "Control+y"),
    () => press(page, "Control+Shift+z"),
    () => button(page, "Gentag").click(),
  ]) {
    for (const key of ["Control", "z", "z", "z"]) await page.keyboard.down(key);
    for (const key of ["z", "Control"]) await page.keyboard.up(key);
    await expectBoard(page, replay(START, "1"));
    await redo();
    await expectBoard(page, replay(START, "12"));
  }
});

for (const [how, leaveBoard] of [
  ["a link", (page) => page.evaluate(() => (location.hash = "rules"))],
  ["scrolling", (page) => page.evaluate(() => scrollTo({ top: 1400, behavior: "instant" }))],
]) {
  test(`after ${how}, no key plays unseen, and there is a way back`, async ({ page }) => {
    await open(page, TWO_PLAYERS);
    await play(page, "s1");
    await press(page, "ArrowRight");
    await leaveBoard(page);
    await expect(board(page)).not.toBeInViewport();
    const top = await page.evaluate(() => scrollY);
    await press(page, "3", "t", "Control+z", "ArrowDown");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    await press(page, "Space");

    await button(page, "Tilbage til brættet").click();
    await expect(page).toHaveURL(/to-spillere\/$/);
    await expect(page.locator("[data-pit]:focus")).toBeInViewport();
    await expectBoard(page, replay(START, "1"));
    await expect(page.locator("[data-hint]")).toHaveCount(0);
  });
}
