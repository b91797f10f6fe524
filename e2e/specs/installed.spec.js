import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { pages } from "../support/contents.js";
import { expect, test } from "../support/fixtures.js";
import { open, play, playToEnd, settled, takeTip } from "../support/game.js";
import { NAMED_SETS } from "../support/house.js";
import { cachedPaths, readyForOffline } from "../support/offline.js";
import { fromPosition } from "../support/positions.js";
import { BUDGETS, measureSizes } from "../support/sizes.js";

test.use({ serviceWorkers: "allow" });

test("Chromium can install the game in each language", async ({ host }) => {
  // A private window, as tests usually get, is never installable.
  const context = await chromium.launchPersistentContext("", chromiumOptions);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  for (const address of ["", "en/"]) {
    await page.goto(host.url + address);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect([...errors, ...installabilityErrors]).toEqual([]);

    const manifest = JSON.parse(data);
    expect(manifest.start_url).toBe(`/${address}`);
    for (const { src, sizes } of [...manifest.icons, ...manifest.screenshots]) {
      const realSize = await page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      expect(realSize, src).toBe(sizes);
    }
  }
  await context.close();
});

test("the downloads keep within their budgets", async ({ page, host }) => {
  const sizes = await measureSizes(page, host);
  console.log("Bytes with brotli:", sizes);
  for (const [part, budget] of Object.entries(BUDGETS)) {
    expect(sizes[part], part).toBeGreaterThan(budget / 20);
    expect(sizes[part], part).toBeLessThanOrEqual(budget);
  }
});

test.describe("after one visit, offline", () => {
  test.beforeEach(async ({ page, host }) => {
    await open(page);
    await readyForOffline(page);
    await host.stop();
  });

  test("every page opens, also with a query or without its slash", async ({ page, host }) => {
    for (const address of pages(host.folder)) await open(page, `${address}?from=friend`);
    await open(page, "en/puzzles?from=friend");
    await expect(page).toHaveURL(`${host.url}en/puzzles/?from=friend`);
  });

  test("an unknown address leads to the game", async ({ page, host }) => {
    await open(page, "no/such/page");
    await expect(page).toHaveURL(host.url);
    expect(await settled(page)).toBe("ready");
  });

  test("every level and every named set of rules plays, and Tip works", async ({ page }) => {
    const start = "1,0,2,0,3,1/17/2,3,0,1,1,0/17 s";
    for (const [index, level] of ["let", "mellem", "svaer", "mester"].entries()) {
      await open(page, `${fromPosition(start, level)}&rules=${NAMED_SETS[index][1]}`);
      await play(page, await takeTip(page));
      await playToEnd(page);
    }
  });

  test("only the engine that this browser runs is kept, and no previews", async ({ page }) => {
    const cached = await cachedPaths(page);
    expect(cached.filter((path) => /engine-.*wasm|previews/.test(path))).toEqual([
      expect.stringMatching(/kalaha-worker-simd_bg\.wasm$/),
    ]);
  });
});
