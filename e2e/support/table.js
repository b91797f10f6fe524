// What stands around the board: notes, dialogs, choices and notices.
import { expect } from "@playwright/test";
import { board, button } from "./game.js";
import { started } from "./shell.js";

export const TWO_PLAYERS = "to-spillere/";

export const note = (page) => page.locator(".status .note > span");
/** The name, state and score of "south" or "north", or of the "near" or "far" side. */
export const tally = (page, side) => page.locator(`.tally.${side}`);
/** The button that says which opponent and how many stones are chosen. */
export const chooser = (page) => page.getByRole("button", { name: "Vælg spil" });
export const result = (page) => page.locator(".result").getByRole("heading");
export const notices = (page) => page.locator(".notice");
export const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Presses a radio button's label, as a player does. */
export const choose = (page, name) => page.locator("label", { has: radio(page, name) }).click();

/** Starts a game against an opponent, or with a number of stones. */
export async function chooseGame(page, name) {
  if (!(await dialog(page, "Vælg spil").isVisible())) await chooser(page).click();
  await choose(page, name);
  await button(page, "Start spillet").click();
}

/** Goes to one of the four places, and on to the row whose name begins so. */
export async function goTo(page, place, row) {
  await page.locator(".top nav a", { hasText: place }).click();
  if (row) await page.locator(".place .option", { hasText: new RegExp(`^\\s*${row}`) }).click();
}

/** Goes to Mig, and gives its statistics. */
export async function openStatistics(page) {
  await goTo(page, /Mig|Me/);
  await expect(page.locator(".statistics")).toBeVisible();
  return page.locator(".statistics");
}

/** The way that works on every screen. */
export async function openSettings(page) {
  await goTo(page, "Mig", "Indstillinger");
  await expect(dialog(page, "Indstillinger")).toBeVisible();
  return dialog(page, "Indstillinger");
}

export async function backToBoard(page) {
  await page.goBack();
  await expect(board(page)).toBeVisible();
}

/** Presses the button whose name begins so, under Mere. */
export async function chooseMore(page, name) {
  const more = await openDialog(page, "Mere");
  await more.locator(".option", { hasText: new RegExp(`^\\s*${name}`) }).click();
}

export async function expectBoard(page, position, state = "ready") {
  await expect(board(page)).toHaveAttribute("data-position", position);
  await expect(board(page)).toHaveAttribute("data-state", state);
}

/** The numbers on the board, in sowing order from South's pit 1. */
export async function shownCounts(page) {
  return (await board(page).locator(".count").allTextContents()).map(Number);
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

/** Opens the dialog that has its button's name. */
export async function openDialog(page, name) {
  await button(page, name).click();
  await expect(dialog(page, name)).toBeVisible();
  return dialog(page, name);
}

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  // The app empties a dialog once it has heard that the browser closed it.
  await expect(page.locator("dialog h2").filter({ hasText: /./ })).toHaveCount(0);
}

/** Starts a new game in place of one that is under way. */
export async function discardGame(page) {
  await button(page, "Nyt spil").click();
  await button(page, "Start nyt spil").click();
}

/** A list of figures in Statistik, as an object. */
export async function figures(list) {
  const [names, values] = [list.locator("dt"), list.locator("dd")];
  const numbers = (await values.allTextContents()).map((text) => Number(text.replace(/\D/g, "")));
  return Object.fromEntries((await names.allTextContents()).map((name, i) => [name, numbers[i]]));
}

/** Looks in Statistik, and expects all that is not named to be 0. */
export async function expectResults(page, expected, level = "let") {
  const stats = await openStatistics(page);
  const counted = async () => {
    const shown = await figures(stats.locator(`[data-level=${level}]`));
    const unaided = shown["Vundet uden Tip og Fortryd"] ?? 0;
    return { wins: shown.Vundet, draws: shown.Uafgjort, losses: shown.Tabt, unaided };
  };
  await expect.poll(counted).toEqual({ wins: 0, draws: 0, losses: 0, unaided: 0, ...expected });
  await backToBoard(page);
}
