import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { site } from "../support/builds.js";
import { files, pages } from "../support/contents.js";
import { expect, test } from "../support/fixtures.js";
import { started } from "../support/shell.js";

const attribute = (page, selector, name) => page.locator(selector).getAttribute(name);

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  for (const [address, word] of [
    ["", "kugler"],
    ["en/", "stones"],
  ]) {
    test(`/${address} has the text about the game, and says what is missing`, async ({ page }) => {
      await page.goto(`./${address}`);
      const text = await page.locator("body").innerText();
      expect(text).toContain(word);
      expect(text.length).toBeGreaterThan(2000);
      await expect(page.getByRole("alert")).toHaveText([/JavaScript/]);
    });
  }

  test("each page has its own title, description, preview and twin", async ({ page, host }) => {
    const titles = new Set();
    for (const address of pages(host.folder)) {
      await page.goto(`./${address}`);
      const [lang, other] = address.startsWith("en/") ? ["en", "da"] : ["da", "en"];
      titles.add(await page.title());
      expect(await attribute(page, "html", "lang")).toBe(lang);
      expect(await attribute(page, "meta[name=description]", "content")).toMatch(/\w.{40}/);
      // Browsers and chats would share such an address in place of the link.
      await expect(page.locator('link[rel=canonical], meta[property="og:url"]')).toHaveCount(0);
      const preview = await attribute(page, 'meta[property="og:image"]', "content");
      await expect(await page.request.get(preview)).toBeOK();

      await page.goto(await attribute(page, `link[hreflang=${other}]`, "href"));
      expect(await attribute(page, "html", "lang")).toBe(other);
      expect(await attribute(page, `link[hreflang=${lang}]`, "href")).toBe(`/${address}`);
    }
    expect(titles.size).toBe(26);
  });

  test("a chat's preview of a turn says whose it is", async ({ page }) => {
    await page.goto("./ven/");
    const title = await attribute(page, 'meta[property="og:title"]', "content");
    expect(title).toBe("Det er din tur i Kalaha");
  });
});

test("an unknown address leads to the game", async ({ page, host, allowErrors }) => {
  allowErrors(/404.*no\/such\/page/);
  expect((await page.goto("./no/such/page")).status()).toBe(404);
  await expect(page.getByRole("heading", { name: "Siden findes ikke" })).toBeVisible();
  await page.getByRole("link", { name: "Play Kalaha" }).click();
  await expect(page).toHaveURL(`${host.url}en/`);
  await started(page);
});

test("the site has its crates' licences, and no path of its builder's", () => {
  const read = (file) => readFileSync(path.join(site(), file));
  const licences = String(read("licences.txt"));
  for (const text of [/^leptos \d/m, /^serde_json \d/m, /Apache License/, /hereby granted/]) {
    expect(licences).toMatch(text);
  }
  const home = path.join(homedir(), path.sep);
  expect(files(site()).filter((file) => read(file).includes(home))).toEqual([]);
});
