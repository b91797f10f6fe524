import { firefoxPath, webkitDriverPath } from "../support/browsers.js";
import { site } from "../support/builds.js";
import { firefox, webkit } from "../support/drivers.js";
import { lastFilledPit } from "../support/game.js";
import { Host } from "../support/server.js";
import { expect, test } from "@playwright/test";

function readPage() {
  const board = document.querySelector("[data-position]");
  return {
    position: board?.dataset.position,
    state: board?.dataset.state,
    hint: document.querySelector("[data-hint]")?.dataset.pit,
    isCached: navigator.serviceWorker.controller?.state === "activated",
  };
}

/** Waits for the page to be as `isWanted` says, and gives it. */
async function until(driver, isWanted) {
  let page;
  await expect(async () => {
    page = await driver.evaluate(readPage);
    expect(isWanted(page), JSON.stringify(page)).toBeTruthy();
  }).toPass({ timeout: 60_000, intervals: [100] });
  return page;
}

const isSettled = ({ state }) => state === "ready" || state === "over";

/** A tap soon after another is ignored as half of a double tap, so this taps until one counts. */
async function play(driver, pit) {
  const before = await until(driver, isSettled);
  await expect(async () => {
    const now = await driver.evaluate(readPage);
    if (now.state === "ready" && now.position === before.position) {
      await driver.click(`//*[@data-pit="${pit}"]`);
    }
    expect((await driver.evaluate(readPage)).position).not.toBe(before.position);
  }).toPass({ timeout: 60_000, intervals: [500] });
  return until(driver, isSettled);
}

async function playTip(driver) {
  await until(driver, isSettled);
  await driver.click('//button[normalize-space()="Tip"]');
  return play(driver, (await until(driver, (page) => page.hint)).hint);
}

async function playWholeGame(driver, host) {
  await driver.goto(host.url);
  const animated = await playTip(driver);
  await driver.evaluate(() =>
    localStorage.setItem("kalaha.settings", '{"version":1,"data":{"speed":"instant"}}'),
  );
  await driver.reload();
  expect((await until(driver, isSettled)).position).toBe(animated.position);

  await until(driver, (page) => page.isCached);
  await host.stop();
  await driver.reload();
  expect((await until(driver, isSettled)).position).toBe(animated.position);

  let page = await playTip(driver);
  while (page.state === "ready") page = await play(driver, lastFilledPit(page.position));
  const [, south, north] = page.position.match(/^0(?:,0){5}\/(\d+)\/0(?:,0){5}\/(\d+) -$/);
  expect(Number(south) + Number(north)).toBe(72);
}

for (const [name, launch, isInstalled] of [
  ["Firefox", firefox, firefoxPath],
  ["WebKit", webkit, webkitDriverPath],
]) {
  test(`${name} takes a tip, reloads, and plays the game to its end offline`, async () => {
    test.skip(!isInstalled && !process.env.CI, `${name} is not installed`);
    test.slow();
    const driver = await launch();
    const host = await Host.start(site());
    try {
      await playWholeGame(driver, host);
    } finally {
      await host.stop();
      await driver.close();
    }
  });
}
