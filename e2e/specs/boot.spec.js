import { expect, test } from "../support/fixtures.js";
import { button, open, play, settled } from "../support/game.js";
import { KEYS, presetSettings, store } from "../support/saved.js";
import { started } from "../support/shell.js";
import { LATER_PAGES } from "../support/sizes.js";
import { goTo } from "../support/table.js";

const APP = "**/app-*/*.wasm";

for (const [lack, imitate] of [
  ["WebAssembly", () => delete window.WebAssembly],
  ["svh", () => (CSS.supports = (...test) => !String(test).includes("svh"))],
]) {
  test(`a browser without ${lack} is told that it cannot run the game`, async ({ page }) => {
    await page.addInitScript(imitate);
    await page.goto("./");
    await expect(page.getByRole("alert")).toHaveText([/kan desværre ikke køre spillet/]);
  });
}

for (const [fault, files, answer] of [
  ["its wasm does not arrive", APP, (route) => route.abort()],
  ["its wasm is missing", APP, (route) => route.fulfill({ status: 404, body: "Not found" })],
  ["its wasm is cut off", APP, (route) => route.fulfill({ body: "\0asm\x01\0\0\0\x01\x7f" })],
  ["its script does not arrive", "**/app-*/*.js", (route) => route.abort()],
]) {
  test(`the app offers a retry when ${fault}`, async ({ page, allowErrors }) => {
    allowErrors(/app-|Failed to fetch|WebAssembly/);
    await page.route(files, answer);
    await page.goto("./");
    await expect(page.getByRole("alert")).toHaveText([/kunne ikke hentes/]);

    await page.unroute(files);
    await button(page, "Prøv igen").click();
    expect(await settled(page)).toBe("ready");
  });
}

test("the front page plays without the other pages, which come when they can", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(LATER_PAGES, (route) => released.then(() => route.continue()));
  await open(page);
  await play(page, "s3");
  await goTo(page, "Lær");
  await expect(page.getByRole("status")).toHaveText("Henter siden …");
  release();
  await expect(page.getByRole("heading", { name: "Lær", exact: true })).toBeVisible();
});

for (const [way, go] of [
  ["a link in the app", (page) => open(page).then(() => goTo(page, "Lær"))],
  ["its address", (page) => page.goto("./skole/")],
]) {
  test(`a page whose code does not arrive by ${way} offers a retry`, async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/later_pages|chunk_|Failed to fetch/);
    await page.route(LATER_PAGES, (route) => route.abort());
    await go(page);
    await expect(page.getByRole("alert")).toContainText("kunne ikke hentes");
    await page.unroute(LATER_PAGES);
    await button(page, "Prøv igen").click();
    await expect(page.getByRole("heading", { name: "Lær", exact: true })).toBeVisible();
  });
}

test("marbles whose picture does not arrive are drawn plain", async ({ page, allowErrors }) => {
  allowErrors(/marbles/);
  await page.route("**/marbles.webp", (route) => route.abort());
  await open(page);
  await expect(page.locator(".marbles i").first()).toHaveCSS("background-image", /gradient/);
});

test("a chosen theme colours the page and the browser before the app starts", async ({ page }) => {
  await presetSettings(page, { theme: "dark" });
  await page.route(APP, () => {});
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const barColours = await page
    .locator("meta[name=theme-color]")
    .evaluateAll((all) => all.filter((it) => matchMedia(it.media).matches).map((it) => it.content));
  expect(barColours).toEqual(["#15241f"]);
});

for (const text of ["{", "null", '{"data":{"theme":"pink","language":7}}']) {
  test(`stored settings of ${text} leave the theme and language alone`, async ({ page, host }) => {
    await store(page, { [KEYS.settings]: text });
    await page.goto("./");
    await started(page);
    await expect(page.locator("html")).not.toHaveAttribute("data-theme");
    await expect(page).toHaveURL(host.url);
  });
}

test("index.html is the same page as its folder", async ({ page, host }) => {
  await open(page, "en/index.html");
  await expect(page).toHaveURL(`${host.url}en/`);
  expect(await settled(page)).toBe("ready");
});
