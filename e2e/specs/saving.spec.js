import { reachMidSowing, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play, settled } from "../support/game.js";
import {
  CHOICES,
  CROSSROADS,
  forNorth,
  fromPosition,
  replay,
  START,
  START_OF_FOUR,
} from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import {
  expectSavedMoves,
  openAtCrossroads,
  openWith,
  savedGame,
  stored,
} from "../support/saved.js";
import { spyOn } from "../support/spies.js";
import {
  chooseGame,
  chooser,
  expectBoard,
  expectResults,
  link,
  reload,
  result,
} from "../support/table.js";

test("the level and the stones are kept, also before any move", async ({ page }) => {
  await open(page);
  await chooseGame(page, "Mester");
  await chooseGame(page, "4 kugler");
  await reload(page);
  await expectBoard(page, START_OF_FOUR);
  await expect(chooser(page)).toContainText("Mester");
  await expect(chooser(page)).toContainText("4 kugler");
});

test("a reload in the middle of the computer's turn lets it finish", async ({ page }) => {
  const puppet = await installPuppet(page, { isHolding: true, moves: [2] });
  await openWith(page, savedGame({ start: forNorth(START), moves: "1" }));
  await puppet.holdsAnswer();
  await reload(page);
  await expectBoard(page, replay(forNorth(START), "1"), "busy");
  await puppet.release();
  await expectBoard(page, replay(forNorth(START), "12"));
});

test("a reload in mid-sowing shows where the stones end", async ({ page }) => {
  await stopTime(page);
  await installPuppet(page, { moves: [6] });
  await open(page, "", { speed: "normal" });
  await pit(page, "s2").click();
  await reachMidSowing(page);
  await expectSavedMoves(page, "26");
  await reload(page);
  await expectBoard(page, replay(START, "26"));
});

test("a tab closed between the last move and the result counts once", async ({ page, context }) => {
  await stopTime(page);
  await openAtCrossroads(page, { speed: "normal" });
  await pit(page, CROSSROADS.win).click();
  await expectBoard(page, CROSSROADS.position, "busy");
  await page.close();

  const next = await context.newPage();
  await open(next);
  await expect(result(next)).toHaveText("Du vandt 35–13!");
  await reload(next);
  await expectResults(next, { wins: 1, unaided: 1 });
});

test("the browser is asked to keep the data once there is a result", async ({ page }) => {
  const requests = await spyOn(page, "StorageManager.persist");
  await openAtCrossroads(page);
  await settled(page);
  expect(await requests()).toHaveLength(0);
  await play(page, CROSSROADS.win);
  await expect.poll(requests).toHaveLength(1);
});

test.describe("a game from ?position=", () => {
  test("is not counted, and leaves all that is saved alone", async ({ page }) => {
    await openWith(page, savedGame({ start: START, moves: "1" }));
    const before = await stored(page);
    await open(page, fromPosition(CROSSROADS.position, "svaer"));
    await expect(chooser(page)).toContainText("Svær");
    await play(page, CROSSROADS.win);
    await button(page, "Prøv Mester").click();
    await expectBoard(page, CROSSROADS.position);
    await expectResults(page, {}, "svaer");

    await link(page, "Til dit eget spil").click();
    await expectBoard(page, replay(START, "1"));
    expect(await stored(page)).toMatchObject(before);
  });

  test("takes the saved level when it names none, and lets the computer start", async ({
    page,
  }) => {
    const puppet = await installPuppet(page, { moves: [1] });
    await open(page);
    await chooseGame(page, "Mellem");
    await open(page, `?position=${forNorth(CHOICES)}`);
    await expectBoard(page, replay(forNorth(CHOICES), "1"));
    expect(await puppet.requests()).toMatchObject([{ kind: "move", computer: "mellem" }]);
  });

  test("names what is wrong with a bad position or level", async ({ page }) => {
    for (const [address, cause] of [
      [fromPosition("4,4,4/0/4,4,4,4,4,4/0 s"), "nederste række har 3 huller"],
      [fromPosition("7,6,6,6,6,6/0/6,6,6,6,6,6/0 s"), "73 kugler"],
      [fromPosition("4,4,4,4,4,<b>/0/4,4,4,4,4,4/0 s"), "“<b>” er ikke et antal"],
      [fromPosition("0,0,0,0,0,0/24/0,0,0,0,0,0/24 -"), "allerede slut"],
      [fromPosition(START, "umulig"), "niveauet “umulig”"],
    ]) {
      await open(page, address);
      await expect(page.getByRole("alert")).toContainText(cause);
    }
    await link(page, "Gå til spillet").click();
    await expectBoard(page, START);
  });
});
