// Games with a distant friend.
import { expect } from "@playwright/test";
import { button, lastFilledPit, open, play, position } from "./game.js";
import { presetSettings } from "./saved.js";
import { started } from "./shell.js";
import { choose } from "./table.js";

export const sendButton = (page) => page.locator("[data-turn-link]");

export async function startGame(page, { name, friend, choices = [], rules } = {}) {
  await open(page, "ven/");
  if (name) await page.getByLabel("Dit navn").fill(name);
  if (friend) await page.getByLabel("Din vens navn").fill(friend);
  for (const choice of choices) await choose(page, choice);
  if (rules) {
    await page.getByRole("button", { name: "Husregler" }).click();
    await choose(page, rules);
    await button(page, "Færdig").click();
  }
  await page.locator("[data-new]").click();
}

/** Presses Send, and gives the link. */
export async function send(page) {
  await sendButton(page).click();
  await expect(sendButton(page)).toHaveText(/Send igen|Send again/);
  return sendButton(page).getAttribute("data-turn-link");
}

/** Plays these pits, or else the whole turn, and sends that. */
export async function sendTurn(page, ...pits) {
  for (const pit of pits) await play(page, pit);
  while ((await sendButton(page).count()) === 0)
    await play(page, lastFilledPit(await position(page)));
  return send(page);
}

export async function receive(page, link) {
  await presetSettings(page, { speed: "instant" });
  await page.goto(link);
  await started(page);
}
