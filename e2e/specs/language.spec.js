// The language last chosen holds everywhere.
import { exportBackup, importBackup } from "../support/backups.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, play, settled } from "../support/game.js";
import { counts, replay, START } from "../support/positions.js";
import {
  blockStorage,
  presetSettings,
  savedSettings,
  storedLanguage,
  withLanguage,
  writeEntries,
} from "../support/saved.js";
import { started } from "../support/shell.js";
import {
  choose,
  closeDialog,
  expectBoard,
  link,
  openDialog,
  shownCounts,
  tally,
} from "../support/table.js";
import { graph, reviewOf, THROWN_AWAY } from "../support/teaching.js";

async function expectLanguage(page, language) {
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await started(page);
  await expect.poll(() => storedLanguage(page)).toBe(language);
}

for (const [language, address, wanted] of [
  ["en", "", "en/"],
  ["en", "?fbclid=x", "en/?fbclid=x"],
  ["en", "opgaver/", "en/puzzles/"],
  ["en", reviewOf(THROWN_AWAY), reviewOf(THROWN_AWAY).replace("gennemgang", "en/review")],
  ["da", "en/", ""],
]) {
  test(`with ${language} chosen, /${address.slice(0, 12)} opens in it`, async ({ page, host }) => {
    await presetSettings(page, { language });
    await page.goto(`./${address}`, { waitUntil: "commit" });
    await expectLanguage(page, language);
    await expect(page).toHaveURL(host.url + wanted);
  });
}

test("Back after a change leads to the page before, in the new language", async ({
  page,
  host,
}) => {
  await open(page, "laer/");
  await open(page);
  await openDialog(page, "Indstillinger");
  await choose(page, "English");
  await expectLanguage(page, "en");
  await page.goBack({ waitUntil: "commit" });
  await expect(page).toHaveURL(`${host.url}en/learn/`);
});

test("a page from the back-forward cache follows a change that it slept through", async ({
  page,
}) => {
  await open(page, "", { language: "da" });
  await writeEntries(page, savedSettings({ language: "en" }));
  await page.evaluate(() =>
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
  );
  await expectLanguage(page, "en");
});

test("the footer's link in a new tab changes both tabs", async ({ page, context }) => {
  await open(page, "", { language: "da" });
  const other = await context.newPage();
  await other.goto(await link(page, "English").evaluate((it) => it.href));
  await expectLanguage(other, "en");
  await expectLanguage(page, "en");
});

test("a backup's language is used once its report has been read", async ({ page }) => {
  await open(page);
  await openDialog(page, "Indstillinger");
  const backup = withLanguage(await exportBackup(page), "en");
  await importBackup(page, backup, /Indstillinger fra kopien: “Sprog”/);
  await page.keyboard.press("Escape");
  await expectLanguage(page, "en");
});

test("a change of language in a review keeps the move", async ({ page }) => {
  await open(page, reviewOf(THROWN_AWAY));
  await button(page, "Næste træk").click();
  await link(page, "English").click();
  await expectLanguage(page, "en");
  await expect(graph(page)).toHaveAttribute("aria-valuenow", "1");
});

test("with storage blocked, a change of language asks first", async ({ page }) => {
  await blockStorage(page);
  await page.goto("./");
  await play(page, "s1");
  await link(page, "English").click();
  await expect(page.getByRole("dialog")).toContainText("Så mister du det, du har spillet");
  await closeDialog(page);
  await expectBoard(page, replay(START, "1"));

  await link(page, "English").click();
  await button(page, "Skift alligevel").click();
  await expect(button(page, "Undo")).toBeVisible();
});

test("the board stays true under the browser's own translation", async ({ page }) => {
  await open(page, "to-spillere/");
  await settled(page);
  // As Chrome does it: each text node that may be translated gives way to an element.
  await page.evaluate(() => {
    const [walker, nodes] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((it) => it.data.trim() && it.parentElement.translate)) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
  });
  await play(page, "s2");
  await expect.poll(() => shownCounts(page)).toEqual(counts(replay(START, "2")));
  await expect(tally(page, "north")).toContainText("Din tur");
});
