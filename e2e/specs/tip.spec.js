import { nativeMoves, POSITIONS } from "../support/engine.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, play, takeTip } from "../support/game.js";
import { fromPosition, replay, START } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { expectBoard, note } from "../support/table.js";

const hinted = (page) => page.locator("[data-hint]");

test("Tip marks the native Mester's move at any level, and does not play it", async ({ page }) => {
  const positions = POSITIONS.filter((position) => position.endsWith("s")).slice(0, 2);
  const moves = nativeMoves(positions, "mester", 0);
  for (const [index, level] of ["let", "svaer"].entries()) {
    await open(page, fromPosition(positions[index], level));
    expect(await takeTip(page)).toBe(`s${moves[index].pit}`);
    await expect(note(page)).toHaveText(new RegExp(`^Tip: .*[Hh]ul ${moves[index].pit}`));
    await expectBoard(page, positions[index]);
  }
});

test("Tip says why, and its pit shows a number that is no count", async ({ page }) => {
  await open(page, fromPosition("1,0,0,0,0,3/15/2,0,0,0,12,0/15 s"));
  expect(await takeTip(page)).toBe("s1");
  await expect(note(page)).toHaveText("Tip: Slå til! Hul 1 fanger 13 kugler.");
  const label = await hinted(page).evaluate((pit) => getComputedStyle(pit, "::before").content);
  expect(label).toBe('"hul 1"');

  await play(page, "s6");
  await expect(hinted(page)).toHaveCount(0);
  await expect(note(page)).not.toContainText("Tip");
});

test("a tip that comes after the player has moved is dropped", async ({ page }) => {
  const puppet = await installPuppet(page, { isHolding: true });
  await open(page);
  await button(page, "Tip").click();
  await expect(note(page)).toHaveText("Finder et godt træk …");
  await puppet.holdsAnswer();
  await play(page, "s1");
  await puppet.release();
  await expect(note(page)).toHaveText("Ekstra tur! Du må flytte igen.");
  await expect(hinted(page)).toHaveCount(0);

  const [move] = nativeMoves([replay(START, "1")], "mester", 0);
  expect(await takeTip(page)).toBe(`s${move.pit}`);
});
