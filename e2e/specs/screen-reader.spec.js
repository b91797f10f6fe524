import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play, playToEnd, takeTip } from "../support/game.js";
import { CHOICES, fromPosition } from "../support/positions.js";
import { savedMoves } from "../support/saved.js";
import { listen } from "../support/spies.js";
import { discardGame, note, result } from "../support/table.js";

const BOARD_AT_START =
  "Du har 6, 6, 6, 6, 6, 6 i hul 1 til 6 og 0 i kalahaen. " +
  "Computeren har 6, 6, 6, 6, 6, 6 i hul 1 til 6 og 0 i kalahaen. Din tur.";

test("pits and stores have names and counts, and the board can be read", async ({ page }) => {
  const heard = await listen(page);
  await open(page);
  await page.keyboard.press("b");
  await button(page, "Læs brættet op").press("Enter");
  expect(await heard()).toEqual([BOARD_AT_START, BOARD_AT_START]);

  await open(page, fromPosition(CHOICES));
  await expect(page.getByRole("group", { name: "Kalahabræt" })).toMatchAriaSnapshot(`
    - 'button "Dit hul 1: 1 kugle"'
    - 'button "Dit hul 2: 0 kugler"'
    - 'img "Din kalaha: 10 kugler"'
    - 'button "Computerens hul 5: 6 kugler" [disabled]'
    - 'img "Computerens kalaha: 14 kugler"'
  `);
  const tip = await takeTip(page);
  await expect(pit(page, tip)).toHaveAccessibleName(/, anbefalet$/);
  expect(await heard()).toEqual([await note(page).textContent()]);
});

test("each move of a whole game is told once, and so is the result", async ({ page }) => {
  const heard = await listen(page);
  await open(page);
  await playToEnd(page);
  const lines = [];
  const lastLine = async () => {
    lines.push(...(await heard()));
    return lines.at(-1);
  };
  await expect.poll(lastLine).toMatch(/^Din styrke/);
  lines.pop();
  const pits = lines
    .filter((line) => !line.includes("Spillet er afgjort"))
    .map((line) => line.match(/^(?:Du|Computeren) flyttede fra hul (\d)/)?.[1]);
  expect(pits).toEqual([...(await savedMoves(page))]);
  expect(lines.length - pits.length, "times it was called decided").toBeLessThanOrEqual(1);
  const ending = await result(page).textContent();
  expect(lines.filter((line) => line.includes(ending))).toEqual([lines.at(-1)]);
});

test("an animated move, Fortryd and a new game are each told once", async ({ page }) => {
  const heard = await listen(page);
  await open(page, "", { speed: "fast" });
  await play(page, "s1");
  expect(await heard()).toEqual([
    "Sidste kugle i ens egen kalaha giver en ekstra tur.",
    "Du flyttede fra hul 1 og fik en ekstra tur.",
  ]);
  await button(page, "Fortryd").click();
  expect(await heard()).toEqual([`Trækket er fortrudt. ${BOARD_AT_START}`]);
  await discardGame(page);
  expect(await heard()).toEqual(["Nyt spil. Du begynder."]);
});
