// The game as a player meets it, for any Playwright page.
import { expect as strictExpect } from "@playwright/test";
import { presetSettings } from "./saved.js";
import { started } from "./shell.js";

// The tools use this file too, without the test runner's patient settings.
const expect = strictExpect.configure({ timeout: 30_000 });

export const board = (page) => page.locator("[data-position]");
export const pit = (page, name) => page.locator(`[data-pit="${name}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const position = (page) => board(page).getAttribute("data-position");

/** Opens an address from the site's root, with no animation unless `settings` say otherwise. */
export async function open(page, address = "", settings = {}) {
  await presetSettings(page, { speed: "instant", ...settings });
  await page.goto(`./${address}`);
  await started(page);
}

/** Waits until the board takes a move or the game is over, and says which. */
export async function settled(page) {
  await expect(board(page)).toHaveAttribute("data-state", /ready|over/);
  return board(page).getAttribute("data-state");
}

/** Plays a pit such as "s3", and waits for all that follows from it. */
export async function play(page, name) {
  await settled(page);
  const before = await position(page);
  await pit(page, name).click();
  await expect(board(page)).not.toHaveAttribute("data-position", before);
  return settled(page);
}

/** The mover's pit that is nearest the store and has stones. */
export function lastFilledPit(notation) {
  const [rows, side] = notation.split(" ");
  const counts = rows.split("/")[side === "s" ? 0 : 2].split(",");
  return `${side}${counts.findLastIndex((count) => count !== "0") + 1}`;
}

/**
 * Plays the last filled pit until the game is over. It presses from inside the page, which is many
 * times quicker than the mouse.
 */
export async function playToEnd(page) {
  await settled(page);
  await board(page).evaluate(async (board) => {
    while (board.dataset.state !== "over") {
      [...board.querySelectorAll(".playable")].at(-1)?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}

/** Asks for a tip, and gives the pit that it marks. */
export async function takeTip(page) {
  await settled(page);
  await button(page, "Tip").click();
  return page.locator("[data-hint]").getAttribute("data-pit");
}
