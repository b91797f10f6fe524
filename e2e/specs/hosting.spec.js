import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { site, subpathSite } from "../support/builds.js";
import { pages } from "../support/contents.js";
import { expect, test } from "../support/fixtures.js";
import { open, play, takeTip } from "../support/game.js";
import { readyForOffline } from "../support/offline.js";
import { Host } from "../support/server.js";
import { started } from "../support/shell.js";

test.use({ serviceWorkers: "allow" });

// The fixture fails this on any request to another origin, and on any breach of the policy.
test("a copy served in a folder works, and keeps to that folder", async ({ page, host }) => {
  const base = "kalaha/";
  host.folder = await mkdtemp(path.join(tmpdir(), "kalaha-host-"));
  await cp(subpathSite(), path.join(host.folder, base), { recursive: true });

  const danish = pages(subpathSite()).filter((address) => !address.startsWith("en/"));
  for (const address of [...danish, "en/"]) await open(page, base + address);
  await open(page, `${base}opgaver`);
  await expect(page).toHaveURL(`${host.url}${base}opgaver/`);
  await page.getByRole("link", { name: "Lær", exact: true }).first().click();
  await expect(page).toHaveURL(`${host.url}${base}skole/`);
  await page.goBack();
  await expect(page).toHaveURL(`${host.url}${base}opgaver/`);
  await readyForOffline(page);
  expect(host.requests.filter((request) => !request.startsWith(`/${base}`))).toEqual([]);

  await host.stop();
  await rm(host.folder, { recursive: true });
  await open(page, base);
  await play(page, await takeTip(page));
});

test("the policy stops injected code and other origins", async ({ page, allowErrors }) => {
  allowErrors(/Content Security Policy/, /another origin/);
  const other = await Host.start(site());
  await page.goto("./");
  await started(page);

  await page.evaluate((url) => {
    window.refused = new Set();
    addEventListener("securitypolicyviolation", (it) => window.refused.add(it.effectiveDirective));
    const add = (tag, fields) =>
      document.body.append(Object.assign(document.createElement(tag), fields));
    add("script", { textContent: "window.injected = true" });
    add("style", { textContent: "body { display: none }" });
    add("img", { src: `${url}icons/icon.svg` });
    fetch(url).catch(() => {});
  }, other.url);

  await expect
    .poll(() => page.evaluate(() => [...window.refused].sort()))
    .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-elem"]);
  expect(await page.evaluate(() => window.injected)).toBeUndefined();
  expect(other.requests).toEqual([]);
  await other.stop();
});
