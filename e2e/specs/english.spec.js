import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play } from "../support/game.js";
import { expectTableInView, SCREENS } from "../support/layout.js";
import { CROSSROADS } from "../support/positions.js";
import { openWith, savedGame, savedResults } from "../support/saved.js";
import {
  backToBoard,
  choose,
  closeDialog,
  expectBoard,
  link,
  note,
  notices,
  openDialog,
  openStatistics,
  reload,
  result,
} from "../support/table.js";

const DANISH = /[æøå]|\b(og|ikke|hul|kugler?|spil|din|tur|luk|fortryd|niveau)\b/gi;

/** All the words on the page and in its labels. */
function words(page) {
  return page.evaluate(() => {
    const labelled = [...document.querySelectorAll("[aria-label], [data-label], [title]")];
    const labels = labelled.flatMap((it) => [it.ariaLabel, it.dataset.label, it.title]);
    const texts = [...document.querySelectorAll("header, .table, .picker, .tools, dialog, footer")];
    return [document.title, ...labels, ...texts.map((it) => it.innerText)].join(" ");
  });
}

test("English has the same game and results, no Danish, and right plurals", async ({ page }) => {
  await openWith(page, { ...savedGame(CROSSROADS.game), ...savedResults([{ margin: 2 }]) });
  expect((await words(page)).match(DANISH)).not.toBeNull();
  await openDialog(page, "Indstillinger");
  await choose(page, "English");
  await expect(page).toHaveURL(/\/en\/$/);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expectBoard(page, CROSSROADS.position);
  await expect(pit(page, "s1")).toHaveAccessibleName("Your pit 1: 1 stone");
  await expect(pit(page, "s2")).toHaveAccessibleName("Your pit 2: 4 stones");

  await button(page, "Hint").click();
  await expect(note(page)).toHaveText(/^Hint: /);
  for (const name of ["Settings", "More", "New game"]) {
    await closeDialog(page);
    await button(page, name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect((await words(page)).match(DANISH), name).toBeNull();
  }
  await closeDialog(page);
  await openStatistics(page);
  await expect(page.getByRole("heading", { name: "Easy" })).toHaveText("Easy 1 game");
  expect((await words(page)).match(DANISH)).toBeNull();
  await backToBoard(page);

  await play(page, CROSSROADS.win);
  await expect(result(page)).toHaveText("You won 35–13!");
  await openStatistics(page);
  await expect(page.getByRole("heading", { name: "Easy" })).toHaveText("Easy 2 games");
  await backToBoard(page);

  await link(page, "Dansk").click();
  await expect(result(page)).toHaveText("Du vandt 35–13!");
});

test("a Danish browser is offered nothing", async ({ page }) => {
  await open(page);
  await expect(notices(page)).toHaveCount(0);
});

test.describe("a browser that is not Danish", () => {
  test.use({ locale: "de-DE" });

  test("is offered English, and a yes is remembered", async ({ page }) => {
    await open(page);
    await link(page, "Play in English").click();
    await expect(button(page, "Undo")).toBeVisible();
    await page.goto("./", { waitUntil: "commit" });
    await expect(button(page, "Undo")).toBeVisible();
    await expect(notices(page)).toHaveCount(0);
  });

  test("can play under the offer on any screen, and a no is remembered", async ({ page }) => {
    await open(page);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await expect(link(page, "Play in English")).toBeInViewport();
      await expectTableInView(page);
    }
    await button(page, "No thanks").click();
    await reload(page);
    await expect(button(page, "Fortryd")).toBeVisible();
    await expect(notices(page)).toHaveCount(0);
  });

  test("has a lesson's board, words and buttons clear of the offer", async ({ page }) => {
    await open(page, "laer/");
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await expect(link(page, "Play in English")).toBeInViewport();
      const offer = await notices(page).boundingBox();
      for (const part of await page.locator(".board, .coach, .controls").all()) {
        const { y, height } = await part.boundingBox();
        expect(y >= offer.y + offer.height || y + height <= offer.y, `${width} wide`).toBe(true);
      }
    }
  });
});
