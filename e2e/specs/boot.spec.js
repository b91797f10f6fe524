import { expect, test } from "../support/fixtures.js";
import { button, open, presetSettings, settled, started } from "../support/game.js";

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

for (const stored of ["{", "null", '{"data":{"theme":"pink","language":7}}']) {
  test(`stored settings of ${stored} leave the theme and language alone`, async ({
    page,
    host,
  }) => {
    await page.addInitScript((value) => localStorage.setItem("kalaha.settings", value), stored);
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
