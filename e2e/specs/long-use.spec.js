// A player who keeps coming back. The times are only printed, since they depend on the machine.
import { expect, test } from "../support/fixtures.js";
import { button, open, play, playToEnd, settled } from "../support/game.js";
import { installPuppet } from "../support/puppet.js";
import { KEYS, openWith, savedResults } from "../support/saved.js";
import { chooseGame, expectResults, notices, openStatistics, result } from "../support/table.js";

const GAMES = Number(process.env.KALAHA_GAMES ?? 8);
const RESULTS = 10_000;

/** The app remembers each result and the latest games, so its memory may grow by this much a game. */
const BYTES_A_GAME = 4000;

/** It stops at the start of a game, since a win has more on the page than a loss. */
async function playGames(page, games) {
  for (let game = 0; game < games; game++) {
    await playToEnd(page);
    await button(page, "Nyt spil").click();
    await expect(result(page)).toHaveCount(0);
  }
}

/**
 * Runs in the page. Wasm memory grows in steps of 64 KiB, which would hide a small leak. So this
 * finds how much of it is free, by allocating until it grows.
 */
function wasmBytesInUse() {
  const { memory, __wbindgen_malloc: allocate, __wbindgen_free: free } = window.appExports;
  const [size, blocks] = [memory.buffer.byteLength, []];
  // The allocator adds 4 bytes to each block.
  while (memory.buffer.byteLength === size) blocks.push(allocate(28, 1));
  for (const block of blocks) free(block, 28, 1);
  return size - 32 * blocks.length;
}

async function memory(page, devtools) {
  await settled(page);
  // What a screen reader is told stays on the page for a few seconds.
  await page.clock.fastForward(10_000);
  await expect(page.getByRole("log")).toBeEmpty();
  // A removed element goes only after a frame, and the collection after its wrapper's.
  for (let round = 0; round < 3; round++) {
    await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    await devtools.send("HeapProfiler.collectGarbage");
  }
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const wasmBytes = await page.evaluate(wasmBytesInUse);
  return { wasmBytes, scriptBytes: usedSize, nodes, listeners: jsEventListeners };
}

test(`memory stays flat over ${GAMES} games`, async ({ page, context }) => {
  test.setTimeout(180_000 + GAMES * 10_000);
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...parameters) => {
      const made = await instantiateStreaming(...parameters);
      window.appExports ??= made.instance.exports;
      return made;
    };
  });
  await installPuppet(page);
  await page.clock.install();
  await open(page);
  await chooseGame(page, "3 kugler");
  const devtools = await context.newCDPSession(page);
  // The first half fills caches and the list of recent games.
  const warmUp = Math.ceil(GAMES / 2);
  await playGames(page, warmUp);
  const early = await memory(page, devtools);
  await playGames(page, GAMES - warmUp);
  const late = await memory(page, devtools);
  console.table({ [`${warmUp} games`]: early, [`${GAMES} games`]: late });

  const stats = await openStatistics(page);
  await expect(stats.getByRole("heading", { name: "Let" })).toHaveText(`Let ${GAMES} spil`);
  expect(late.wasmBytes - early.wasmBytes).toBeLessThan((GAMES - warmUp) * BYTES_A_GAME);
  expect(late.scriptBytes - early.scriptBytes).toBeLessThan(1_000_000);
  expect(late.nodes - early.nodes).toBeLessThan(10);
  expect(late.listeners - early.listeners).toBeLessThan(5);
});

test(`with ${RESULTS} results, start-up reads none and Statistik has all`, async ({ page }) => {
  await page.addInitScript((resultPrefix) => {
    const { getItem } = Storage.prototype;
    let resultsRead = 0;
    Storage.prototype.getItem = function (key) {
      resultsRead += key.startsWith(resultPrefix);
      return getItem.call(this, key);
    };
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-state=ready]")) return;
      window.resultsReadAtStart = resultsRead;
      observer.disconnect();
    }).observe(document, { subtree: true, childList: true });
  }, KEYS.resultPrefix);
  const margins = Array.from({ length: RESULTS }, (_, game) => ({
    margin: [6, 0, -4, 2][game % 4],
  }));
  await openWith(page, savedResults(margins));
  expect(await page.evaluate(() => window.resultsReadAtStart)).toBe(0);
  await expectResults(page, { wins: 5000, unaided: 5000, draws: 2500, losses: 2500 });
  await play(page, "s1");
  await expect(notices(page)).toHaveCount(0);
});
