import { expect, test } from "../support/fixtures.js";
import { board, open } from "../support/game.js";
import { CROSSROADS, START } from "../support/positions.js";
import { openAtCrossroads, stored } from "../support/saved.js";
import { chooseMore, expectBoard, notices } from "../support/table.js";
import { PHONE } from "../support/touch.js";

test.describe("through the clipboard", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  for (const [what, address] of [
    ["Del stillingen", /\/\?check=.*-svaer$/],
    ["Del hele spillet", new RegExp(`/gennemgang/\\?check=.*svaer-m${CROSSROADS.game.moves}$`)],
  ]) {
    test(`${what} copies a link that opens and leaves the saved game alone`, async ({ page }) => {
      await openAtCrossroads(page, { level: "svaer" });
      await chooseMore(page, what);
      await expect(notices(page)).toHaveText("Linket er kopieret.");
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      expect(copied).toMatch(address);

      const before = await stored(page);
      await page.goto(copied);
      const start = what === "Del stillingen" ? CROSSROADS.position : /^\d/;
      await expect(board(page)).toHaveAttribute("data-position", start);
      expect(await stored(page)).toEqual(before);
    });
  }
});

test("a link that cannot be copied is shown, and its field keeps its keys", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(page);
  await chooseMore(page, "Del stillingen");
  const field = page.getByRole("textbox", { name: "Kopiér linket" });
  await expect(field).toHaveValue(/from=6s-let$/);
  await field.press("1");
  await expectBoard(page, START);
});

test.describe(() => {
  test.use(PHONE);

  test("a phone uses its share sheet", async ({ page }) => {
    await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
    await open(page);
    await chooseMore(page, "Del stillingen");
    await expect.poll(() => page.evaluate(() => window.shared?.url)).toMatch(/from=6s-let$/);
    await expect(notices(page)).toHaveCount(0);
  });
});
