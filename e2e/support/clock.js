// Time that passes only when a test lets it, so that any moment of a sowing can be looked at.
import { expect } from "@playwright/test";
import { board } from "./game.js";
import { counts } from "./positions.js";
import { installPuppet, workersAtRest } from "./puppet.js";
import { shownCounts } from "./table.js";

/** Longer than a double tap, and shorter than a sowing of six. */
export const A_MOMENT = 500;

/** Call it before `goto`. */
export async function stopTime(page) {
  await installPuppet(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(new Date("2030-01-01T12:00:00Z"));
}

/**
 * Lets time pass in small steps until `isThere` is true, and gives the time that passed. A worker
 * runs in real time, so the clock waits for it, and the steps are the same on any machine.
 */
export async function advanceUntil(page, isThere, step = 80) {
  let passed = 0;
  await workersAtRest(page);
  while (!(await isThere())) {
    expect(passed, "time that has passed in vain").toBeLessThan(30_000);
    await page.clock.runFor(step);
    await workersAtRest(page);
    passed += step;
  }
  return passed;
}

export function finishSowing(page, step) {
  const isAtRest = async () => (await board(page).getAttribute("data-state")) !== "busy";
  return advanceUntil(page, isAtRest, step);
}

/** Goes on to where some stones have landed and others are in the air. */
export async function reachMidSowing(page) {
  await page.clock.runFor(A_MOMENT);
  await expect(board(page)).toHaveAttribute("data-state", "busy");
  const settledCounts = counts(await board(page).getAttribute("data-position"));
  expect(await shownCounts(page)).not.toEqual(settledCounts);
}
