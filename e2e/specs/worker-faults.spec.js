import { stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { button, pit, play } from "../support/game.js";
import { CROSSROADS } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { expectSavedMoves, openAtCrossroads } from "../support/saved.js";
import { expectResults, notices, result, tally } from "../support/table.js";

const NO_ANSWER = /^Computeren svarer ikke/;
const LOST = "Computeren vandt 25–23";

for (const fault of ["crashes", "hangs", "talks nonsense"]) {
  test(`a worker that ${fault} is restarted`, async ({ page }) => {
    const puppet = await installPuppet(page, { faults: [fault] });
    await openAtCrossroads(page);
    await play(page, CROSSROADS.loss);
    await expect(result(page)).toHaveText(LOST);
    await expect(notices(page)).toHaveCount(0);
    expect(await puppet.workers()).toBe(2);
    await expect.poll(() => page.workers().length).toBe(1);
  });
}

test("when the restart fails too, there is a retry, and the game is kept", async ({ page }) => {
  await installPuppet(page, { faults: ["hangs", "crashes"] });
  await openAtCrossroads(page);
  await pit(page, CROSSROADS.loss).click();
  await expect(notices(page)).toHaveText([NO_ANSWER]);
  await expectSavedMoves(page, `${CROSSROADS.game.moves}4`);
  await expect(tally(page, "north")).not.toContainText("Tænker");

  await button(page, "Prøv igen").click();
  await expect(result(page)).toHaveText(LOST);
  await expect(notices(page)).toHaveCount(0);
});

for (const file of ["worker.js", "_bg.wasm"]) {
  test(`without the worker's ${file} there is a retry`, async ({ page, host, allowErrors }) => {
    allowErrors(/404|WebAssembly/);
    host.isMissing = (path) => path.startsWith("/engine-") && path.endsWith(file);
    await openAtCrossroads(page);
    await button(page, "Tip").click();
    await expect(notices(page)).toHaveText([NO_ANSWER]);
    await pit(page, CROSSROADS.loss).click();
    await expect(notices(page)).toHaveText([NO_ANSWER]);

    host.isMissing = () => false;
    await button(page, "Prøv igen").click();
    await expect(result(page)).toHaveText(LOST);
  });
}

test("a download that outlasts all patience goes on, and the game with it", async ({
  page,
  host,
}) => {
  let finishDownload;
  const download = new Promise((resolve) => (finishDownload = resolve));
  const isEngine = (path) => /^\/engine-.*wasm$/.test(path);
  host.delay = (path) => isEngine(path) && download;
  await stopTime(page);
  await openAtCrossroads(page);
  await pit(page, CROSSROADS.loss).click();
  await page.clock.runFor("02:00");
  await expect(notices(page)).toHaveText([NO_ANSWER]);

  await page.clock.resume();
  finishDownload();
  await expect(result(page)).toHaveText(LOST);
  await expect(notices(page)).toHaveCount(0);
  expect(host.requests.filter(isEngine)).toHaveLength(1);
});

test("a worker whose SIMD miscalculates gives way to the plain one", async ({ page, host }) => {
  const body = 'const wasm_bindgen = async () => postMessage("miscalculates");';
  await page.route("**/kalaha-worker-simd.js", (route) =>
    route.fulfill({ body, contentType: "text/javascript" }),
  );
  await openAtCrossroads(page);
  await play(page, CROSSROADS.loss);
  await expect(result(page)).toHaveText(LOST);
  expect(host.requests.filter((path) => path.endsWith("/kalaha-worker_bg.wasm"))).toHaveLength(1);
});

test("without the SIMD engine's file, the plain one plays", async ({ page, host, allowErrors }) => {
  allowErrors(/404|WebAssembly/);
  host.isMissing = (path) => path.endsWith("-simd_bg.wasm");
  await openAtCrossroads(page);
  await play(page, CROSSROADS.loss);
  await expect(result(page)).toHaveText(LOST);
});

test("a tip that the engine never gave is no help", async ({ page }) => {
  await installPuppet(page, { faults: ["crashes", "crashes"] });
  await openAtCrossroads(page);
  await button(page, "Tip").click();
  await expect(notices(page)).toHaveText([NO_ANSWER]);
  await play(page, CROSSROADS.win);
  await expectResults(page, { wins: 1, unaided: 1 });
});
