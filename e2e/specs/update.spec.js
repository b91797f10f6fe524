import { cp } from "node:fs/promises";
import path from "node:path";
import { nextSite, site } from "../support/builds.js";
import { files, workerScript } from "../support/contents.js";
import { expect, test } from "../support/fixtures.js";
import { open, play, position, settled, takeTip } from "../support/game.js";
import { cachedPaths, cacheNames, readyForOffline } from "../support/offline.js";
import { started } from "../support/shell.js";

test.use({ serviceWorkers: "allow" });

const engineOf = (page) => page.locator("meta[name=kalaha-worker]").getAttribute("content");

/** Looks for a new version as a page load does, and gives the state in which it ends. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const incoming = registration.installing;
    while (incoming.state !== "activated" && incoming.state !== "redundant") {
      await new Promise((resolve) => (incoming.onstatechange = resolve));
    }
    return incoming.state;
  });
}

async function reloadAndPlay(page) {
  const before = await position(page);
  await page.reload();
  await settled(page);
  expect(await position(page)).toBe(before);
  await play(page, await takeTip(page));
}

test.beforeEach(async ({ page }) => {
  const code = (build) => files(build).filter((file) => /^(app|engine)-/.test(file));
  expect(code(site()).filter((file) => code(nextSite()).includes(file))).toEqual([]);
  await open(page);
  await readyForOffline(page);
  await play(page, "s3");
});

test("a new version takes over without interrupting the game", async ({ page, host }) => {
  await page.evaluate(() => (window.sameVisit = true));
  host.folder = nextSite();
  expect(await update(page)).toBe("activated");
  await host.stop();

  await play(page, await takeTip(page));
  expect(await page.evaluate(() => window.sameVisit)).toBe(true);
  expect(await engineOf(page)).toBe(workerScript(site()));

  await reloadAndPlay(page);
  expect(await engineOf(page)).toBe(workerScript(nextSite()));
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  expect(await cachedPaths(page)).not.toContain(`/${workerScript(site())}`);
});

test("an old page can start its own engine beside a new page", async ({ page, context, host }) => {
  host.folder = nextSite();
  expect(await update(page)).toBe("activated");
  await host.stop();
  const newPage = await context.newPage();
  await open(newPage, "?position=4,4,4,4,4,4/0/4,4,4,4,4,4/0 s");
  await takeTip(newPage);
  expect(await engineOf(newPage)).toBe(workerScript(nextSite()));

  const firstMessage = await page.evaluate(
    (script) =>
      new Promise((resolve) => {
        const worker = new Worker(script);
        worker.onmessage = worker.onerror = (event) => resolve(event.data);
      }),
    await engineOf(page),
  );
  expect(firstMessage).toBe("ready");
});

test("a version with a file missing is not cached until it is whole", async ({ page, host }) => {
  const before = await cachedPaths(page);
  host.folder = nextSite();
  host.isMissing = (file) => file.endsWith("kalaha-worker-simd_bg.wasm");
  expect(await update(page)).toBe("redundant");
  expect(await cachedPaths(page)).toEqual(before);
  await play(page, await takeTip(page));

  host.isMissing = () => false;
  expect(await update(page)).toBe("activated");
  await reloadAndPlay(page);
  expect(await engineOf(page)).toBe(workerScript(nextSite()));
});

test("a version with a page left over from the old one is refused", async ({ page, host }) => {
  const mixed = test.info().outputPath("mixed");
  await cp(nextSite(), mixed, { recursive: true });
  await cp(path.join(site(), "en/index.html"), path.join(mixed, "en/index.html"));
  host.folder = mixed;
  expect(await update(page)).toBe("redundant");

  await host.stop();
  await reloadAndPlay(page);
  expect(await engineOf(page)).toBe(workerScript(site()));
});

test("the app's request for an update loads the newest version", async ({ page, host }) => {
  host.folder = nextSite();
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => dispatchEvent(new Event("kalaha:update")));
  await reloaded;
  await started(page);
  expect(await engineOf(page)).toBe(workerScript(nextSite()));
});
