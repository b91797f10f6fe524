// The person as North, with either side nearest.
import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play, playToEnd, takeTip } from "../support/game.js";
import { expectMarbles } from "../support/marbles.js";
import { CROSSROADS, flipped, forNorth, replay, START } from "../support/positions.js";
import { savedAsNorth, savedMoves, store } from "../support/saved.js";
import {
  expectBoard,
  expectResults,
  goTo,
  link,
  note,
  reload,
  result,
  tally,
} from "../support/table.js";
import { analysed, comment, reviewOf, THROWN_AWAY } from "../support/teaching.js";

const flippedGame = ({ start, moves }) => ({ start: flipped(start), moves });

/** The near side's pits run from the left along the bottom, and its store is on the right. */
async function expectNearest(page, side) {
  const [near, far] = side === "north" ? "ns" : "sn";
  const box = (name) => pit(page, name).boundingBox();
  const [first, last, across] = await Promise.all([`${near}1`, `${near}6`, `${far}6`].map(box));
  expect([across.x, across.y < first.y]).toEqual([first.x, true]);
  expect(first.x).toBeLessThan(last.x);
  expect((await page.locator(`.store.${side}`).boundingBox()).x).toBeGreaterThan(last.x);
  await expectMarbles(page, await board(page).getAttribute("data-position"));
}

for (const [near, query, own, other] of [
  ["north", "", "near", "far"],
  ["south", "near=south", "far", "near"],
]) {
  test(`North plays a whole game with ${near} nearest`, async ({ page }) => {
    await store(page, savedAsNorth({ start: START, moves: "" }));
    await open(page, query && `?${query}`);
    await expect(tally(page, own)).toContainText("Din tur");
    await expect(tally(page, other)).toContainText("Computeren Let");
    await expect(note(page)).toContainText(/^Computeren (lagde 1 kugle|fik en ekstra tur)/);
    await expectNearest(page, near);
    await expect(pit(page, "n2")).toHaveAccessibleName(/^Dit hul 2/);
    await expect(pit(page, "s2")).toBeDisabled();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press(near === "north" ? "ArrowRight" : "ArrowLeft");
    await expect(pit(page, "n2")).toBeFocused();

    const opening = await savedMoves(page);
    await play(page, await takeTip(page));
    await button(page, "Fortryd").click();
    await expectBoard(page, replay(START, opening));
    await playToEnd(page);
    await expectBoard(page, replay(START, await savedMoves(page)), "over");
    await button(page, "Nyt spil").click();
    await expectBoard(page, forNorth(START));
  });

  test(`North's game is reviewed with ${near} nearest`, async ({ page }) => {
    const game = flippedGame(THROWN_AWAY);
    await open(page, reviewOf(game, "mellem.n") + (query && `&${query}`));
    await analysed(page);
    await expectNearest(page, near);
    await expect(page.locator(".chosen.mistaken")).toHaveAttribute("data-pit", "n6");
    await expect(comment(page)).toContainText("Spilleren valgte hul 6");
    await expect(page.locator(".graph small").first()).toHaveText("Spilleren fører");

    await button(page, "Næste træk").click();
    await expect(comment(page)).toContainText("Computeren valgte");
    await reload(page);
    await expectBoard(page, replay(game.start, "6"));
    await expectNearest(page, near);
    await button(page, "Til starten").click();
    await link(page, "Let").click();
    await expectBoard(page, THROWN_AWAY.start);
  });
}

test("North's win is the player's", async ({ page }) => {
  await store(page, savedAsNorth(flippedGame(CROSSROADS.game)));
  await open(page);
  await play(page, CROSSROADS.win.replace("s", "n"));
  await expect(result(page)).toHaveText("Du vandt 35–13!");
  await expectResults(page, { wins: 1, unaided: 1 });
  await goTo(page, "Mig", "Dine spil");
  await page.getByRole("link", { name: /^Du vandt 35–13! Mod Let/ }).click();
  await expect(comment(page)).toContainText("Computeren smed spillet væk");
  await expectNearest(page, "north");
});

test("the marbles follow a board that Back turns", async ({ page }) => {
  await open(page, "?near=north");
  await play(page, "s1");
  await expectNearest(page, "north");
  await link(page, "Kalaha").click();
  await expect(pit(page, "s1")).toHaveClass(/near/);
  await expectNearest(page, "south");
  await page.goBack();
  await expect(pit(page, "s1")).toHaveClass(/far/);
  await expectNearest(page, "north");
});
