// Offline play where the browser or the host does not behave as a plain file server's would.
import { exportBackup } from "../support/backups.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, play, settled, takeTip } from "../support/game.js";
import { cachedPaths, cacheNames, readyForOffline } from "../support/offline.js";
import { KEYS, savedMoves } from "../support/saved.js";
import { notices, reload } from "../support/table.js";

test.use({ serviceWorkers: "allow" });

async function expectOfflinePlay(page, host) {
  await host.stop();
  for (const address of ["opgaver/", "opgaver", ""]) {
    await open(page, address);
    expect(await settled(page)).toBe("ready");
  }
  await play(page, await takeTip(page));
}

test("caches that the browser has deleted are filled on the next visit", async ({ page, host }) => {
  await open(page);
  await readyForOffline(page);
  const whole = (await cachedPaths(page)).sort();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await reload(page);
  await expect.poll(async () => (await cachedPaths(page)).sort()).toEqual(whole);
  await expectOfflinePlay(page, host);
});

for (const [habit, adopt] of [
  ["takes the slash off a folder", (host) => (host.dropsSlashes = true)],
  [
    "rewrites HTML",
    (host) => (host.rewriteHtml = (html) => html.replace("</body>", "<!-- x --></body>")),
  ],
  [
    "lacks a picture and a page",
    (host) => (host.isMissing = (file) => /-192.png|en.learn/.test(file)),
  ],
]) {
  test(`a host that ${habit} has offline play`, async ({ page, host }) => {
    adopt(host);
    await open(page);
    await readyForOffline(page);
    await expectOfflinePlay(page, host);
  });
}

test("when the site has gone, a player can take their data and go on", async ({
  page,
  host,
  allowErrors,
}) => {
  allowErrors(/404/);
  await open(page);
  await readyForOffline(page);
  await play(page, "s1");
  host.isMissing = () => true;
  await reload(page);
  await expect(notices(page)).toHaveText([/ikke længere på denne adresse/]);
  expect(await exportBackup(page)).toContain(KEYS.game);

  await button(page, "Gå videre").click();
  await expect(page.locator("[data-position]")).toHaveCount(0);
  await page.waitForLoadState();
  expect(await cacheNames(page)).toEqual([]);
  expect(await savedMoves(page)).toBe("1");
});
