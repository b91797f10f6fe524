import { expect, test } from "../support/fixtures.js";
import { board, button, open, play, position } from "../support/game.js";
import { START } from "../support/positions.js";
import { started } from "../support/shell.js";
import { expectBoard, link, notices } from "../support/table.js";
import {
  analysed,
  positionAt,
  PUZZLES,
  reviewOf,
  sealed,
  solve,
  THROWN_AWAY,
} from "../support/teaching.js";
import { PHONE } from "../support/touch.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const REVIEW = reviewOf(THROWN_AWAY);

/** Presses a button that shares, and opens the link as a chat app would hand it over. */
async function passOn(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  await expect(notices(page)).toContainText("Linket er kopieret.");
  const url = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(`${url}&fbclid=IwAR-1&utm_source=chat`);
  await started(page);
}

test("a game, a position and a puzzle are shared, and leave the saved game alone", async ({
  page,
}) => {
  await open(page);
  await play(page, "s3");
  const own = await position(page);

  await open(page, REVIEW);
  await button(page, "Næste træk").click();
  await passOn(page, "Del");
  await expectBoard(page, positionAt(THROWN_AWAY, 1));
  await analysed(page);

  await button(page, "Til starten").click();
  await passOn(page, "Del stillingen");
  await expectBoard(page, THROWN_AWAY.start);
  await play(page, "s1");

  await open(page, PUZZLES[1].address);
  await passOn(page, "Del");
  await expectBoard(page, PUZZLES[1].start);
  await solve(page, PUZZLES[1]);

  await open(page);
  await expectBoard(page, own);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the link goes to the share sheet", async ({ page, host }) => {
    await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
    await open(page, PUZZLES[2].address);
    await button(page, "Del").tap();
    await expect.poll(() => page.evaluate(() => window.shared)).toBe(host.url + PUZZLES[2].address);
  });
});

test("a damaged link of any kind names the cause, and leads to the game", async ({ page }) => {
  for (const [damaged, cause] of [
    [REVIEW.slice(0, -3), "klippet over"],
    [PUZZLES[0].address.replace(".1.", ".2."), "ændret"],
    [`${sealed("from=6s-let")}&x=${"1".repeat(4000)}`, "for langt"],
  ]) {
    await open(page, damaged);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(board(page)).toHaveCount(0);
  }
  await link(page, "Gå til spillet").click();
  await expectBoard(page, START);
});

test("text from a link is never markup", async ({ page }) => {
  await open(page, `gennemgang/${sealed("game=6s-<b>x</b>-m1")}`);
  await expect(page.getByRole("alert")).toContainText("<b>x</b>");
  await expect(page.getByRole("alert").locator("b")).toHaveCount(0);
});
