// Takes the README's and the manifest's screenshots and the social preview from the real app.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { repository, site } from "../support/builds.js";
import { board, open, play, settled } from "../support/game.js";
import { Host } from "../support/server.js";

// The manifests state the sizes of these two, in crates/site/src/manifest.rs.
const NARROW = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true };
const WIDE = { viewport: { width: 1280, height: 800 } };
const SOCIAL = { viewport: { width: 1200, height: 630 } };
const MOVES = 7;

const host = await Host.start(site());
const browser = await chromium.launch({
  ...chromiumOptions,
  args: [...chromiumOptions.args, "--font-render-hinting=none"],
});

/** The key is the same in both languages, and leaves no button under the pointer. */
async function tipByKey(page) {
  await settled(page);
  await page.keyboard.press("t");
  return page.locator("[data-hint]").getAttribute("data-pit");
}

/** A new visitor's page, some moves into a game. */
async function midGame(lang, screen) {
  const options = { baseURL: host.url, locale: lang, serviceWorkers: "block" };
  const page = await browser.newPage({ ...options, ...screen });
  // The game's seed comes from here, and the pictures should only change when the app does.
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(7)));
  await open(page, lang === "en" ? "en/" : "");
  for (let move = 0; move < MOVES; move++) await play(page, await tipByKey(page));
  await page.evaluate(() => document.activeElement.blur());
  await page.mouse.move(0, 0);
  return page;
}

async function save(page, file) {
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: path.join(repository, file), quality: 85, animations: "disabled" });
  await page.close();
}

async function withTip(lang, screen, file) {
  const page = await midGame(lang, screen);
  await tipByKey(page);
  await save(page, file);
}

async function social(lang) {
  const game = await midGame(lang, { ...WIDE, deviceScaleFactor: 2 });
  const [, slogan] = (await game.title()).split(" – ");
  const box = await board(game).boundingBox();
  // With room for the board's shadow, and nothing else in the picture.
  const clip = { x: box.x - 40, y: box.y - 8, width: box.width + 80, height: box.height + 56 };
  await board(game).evaluate((board) => {
    document.body.style.visibility = "hidden";
    board.style.visibility = "visible";
  });
  const picture = await game.screenshot({ clip, animations: "disabled" });
  await game.close();

  const page = await browser.newPage(SOCIAL);
  await page.route("**/social", async (route) =>
    route.fulfill({
      body: await readFile(new URL("social.html", import.meta.url)),
      contentType: "text/html",
    }),
  );
  await page.route("**/board.png", (route) => route.fulfill({ body: picture }));
  await page.goto(`${host.url}social`);
  await page.locator("p").evaluate((line, slogan) => (line.textContent = slogan), slogan);
  await save(page, `public/previews/social-${lang}.jpg`);
}

for (const lang of ["da", "en"]) {
  await withTip(lang, NARROW, `public/previews/narrow-${lang}.jpg`);
  await withTip(lang, WIDE, `public/previews/wide-${lang}.jpg`);
  await social(lang);
}
await withTip("da", WIDE, "docs/screenshots/desktop.jpg");
await withTip("da", { ...NARROW, colorScheme: "dark" }, "docs/screenshots/phone.jpg");

await browser.close();
await host.stop();
