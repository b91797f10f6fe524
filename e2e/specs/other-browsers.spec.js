import { firefoxPath, webkitDriverPath } from "../support/browsers.js";
import { site } from "../support/builds.js";
import { firefox, webkit } from "../support/drivers.js";
import { lastFilledPit } from "../support/game.js";
import { savedGame, savedSettings, writeEntries } from "../support/saved.js";
import { SEED } from "../support/seed.js";
import { Host } from "../support/server.js";
import { LONG_GAME } from "../support/teaching.js";
import { expect, test } from "@playwright/test";

/** South is to move, and several turns are left. */
const LATE_GAME = { ...LONG_GAME, moves: LONG_GAME.moves.slice(0, 22) };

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

async function finishGameOffline(driver, host) {
  const animated = await playTip(driver);
  await writeEntries(driver, savedSettings({ speed: "instant" }));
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

/** Runs in the page. A marble that moves gets a layer of its own, which is drawn by other code. */
function floatBlueMarble() {
  const marble = document.querySelector('.marbles [data-colour="0"]');
  const at = (x) => `translate(${x}px, 150px) scale(3)`;
  marble.style.zIndex = marble.parentElement.style.zIndex = 1000;
  marble.animate({ transform: [at(150), at(151)] }, 1e7);
}

/** Runs in the page. Whether each pixel across the middle of that marble is blue on `screenshot`. */
async function isBlueAcross(screenshot) {
  const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const { x, y } = document.querySelector(".marbles").getBoundingClientRect();
  const canvas = document.createElement("canvas").getContext("2d");
  canvas.drawImage(picture, -(x + 110), -(y + 150));
  const { data } = canvas.getImageData(0, 0, 80, 1);
  return data.every((red, index) => index % 4 > 0 || data[index + 2] > red + 40);
}

async function drawFlyingMarble(driver) {
  await until(driver, isSettled);
  await expect(() => driver.evaluate(floatBlueMarble)).toPass();
  await expect
    .poll(async () => driver.evaluate(isBlueAcross, await driver.screenshot()))
    .toBe(true);
}

for (const [name, launch, isInstalled] of [
  ["Firefox", firefox, firefoxPath],
  ["WebKit", webkit, webkitDriverPath],
]) {
  test(`${name} draws a flying marble, takes a tip, and plays to the end offline`, async () => {
    test.skip(!isInstalled && !process.env.CI, `${name} is not installed`);
    test.slow();
    const driver = await launch();
    const host = await Host.start(site());
    try {
      await driver.goto(`${host.url}404.html`);
      // These browsers have no seeded ids, and a saved game brings its own.
      await writeEntries(driver, savedGame(LATE_GAME, "let", SEED));
      await driver.goto(host.url);
      await drawFlyingMarble(driver);
      await finishGameOffline(driver, host);
    } finally {
      await host.stop();
      await driver.close();
    }
  });
}
