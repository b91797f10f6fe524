// Playing under house rules: whole games, relays, and all that can be done with such a game.
import { exportBackup, importBackup } from "../support/backups.js";
import { A_MOMENT, advanceUntil, stopTime } from "../support/clock.js";
import { nativeMoves } from "../support/engine.js";
import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play, playToEnd, position } from "../support/game.js";
import { chooseRules, LONGEST_RELAY, rulesTag } from "../support/house.js";
import { expectMarbles } from "../support/marbles.js";
import {
  counts,
  forNorth,
  fromPosition,
  replay,
  START,
  START_OF_FOUR,
} from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { KEYS, savedHouseLoss, savedMoves, store, storedGame } from "../support/saved.js";
import {
  backToBoard,
  choose,
  chooseGame,
  chooseMore,
  closeDialog,
  expectBoard,
  expectResults,
  figures,
  goTo,
  link,
  note,
  openDialog,
  openStatistics,
  reload,
} from "../support/table.js";
import { coach } from "../support/teaching.js";

const AVALANCHE = "relay,no-capture";
const under = (rules, start, level) => `${fromPosition(start, level)}&rules=${rules}`;

test("a whole game under house rules has the native engine's moves", async ({ page }) => {
  await open(page);
  await chooseGame(page, "Mester");
  await chooseGame(page, "3 kugler");
  await chooseRules(page, "Svensk");
  await expect(board(page)).toHaveAttribute("data-rules", "finisher");
  await playToEnd(page);

  const { start, moves, rules, seed } = await storedGame(page);
  const turns = [...moves].map((pit, ply) => [replay(start, moves.slice(0, ply), rules), pit]);
  const computers = turns.filter(([before]) => before.endsWith("n"));
  const positions = computers.map(([before]) => before);
  const native = nativeMoves(positions, "mester", seed, true, rules);
  expect(computers.map(([, pit]) => Number(pit))).toEqual(native.map((move) => move.pit));
  await expectBoard(page, replay(start, moves, rules), "over");
  await expectMarbles(page, replay(start, moves, rules));
});

test("a linked position is played by its own rules, and changes no choice", async ({ page }) => {
  await open(page, under("finisher", "0,0,0,0,0,1/20/2,0,3,0,0,1/21 s"));
  await expect(rulesTag(page)).toHaveText("Husregler: Svensk");
  await play(page, "s6");
  await expectBoard(page, "0,0,0,0,0,0/27/0,0,0,0,0,0/21 -", "over");
  await expect(note(page)).toHaveText("Din side er tom. Du fik resten: 6 kugler.");
  await link(page, "Til dit eget spil").click();
  await expect(board(page)).toHaveAttribute("data-rules", "standard");

  await open(page, under("relay,lavine", START_OF_FOUR));
  await expect(page.getByRole("alert")).toContainText("“lavine” er ikke en regel");
});

test("with a late end an empty side plays on if it is given stones", async ({ page }) => {
  const start = "0,0,0,0,0,2/20/0,0,0,0,4,3/19 s";
  await installPuppet(page, { moves: [5] });
  await open(page, under("late-end", start));
  await expect(rulesTag(page)).toHaveText("Husregler: Sen slutning");
  await play(page, "s6");
  await expectBoard(page, "1,1,0,0,0,0/21/1,0,0,0,0,4/20 s");
});

test.describe("a relay of 64 lifts", () => {
  const after = () => replay(LONGEST_RELAY, "6", AVALANCHE);
  const sowsOn = (page) => page.locator("[data-callout=Videre]");

  test.beforeEach(async ({ page }) => {
    await stopTime(page);
    await open(page, under(AVALANCHE, LONGEST_RELAY), { speed: "normal" });
    await pit(page, "s6").click();
    await advanceUntil(page, async () => (await sowsOn(page).count()) > 0);
  });

  test("points out each lift, and ends with every marble in its place", async ({ page }) => {
    await expect(sowsOn(page)).toHaveAttribute("data-pit", "s2");
    await advanceUntil(page, async () => (await position(page)) !== LONGEST_RELAY, 400);
    expect(await position(page)).toBe(after());
    await expect(page.getByRole("log")).toContainText("sået videre 63 gange");
  });

  test("can be skipped", async ({ page }) => {
    await button(page, "Spring over").click();
    await expect(board(page)).toHaveAttribute("data-position", after());
  });
});

test("one press skips all of a turn of many relays by the computer", async ({ page }) => {
  const skip = button(page, "Spring over");
  await stopTime(page);
  await open(page, under(AVALANCHE, forNorth(START), "mester"), { speed: "slow" });
  await advanceUntil(page, () => skip.isVisible(), A_MOMENT);
  await skip.click();
  // The clock stands still from here, so only the press can end the turn.
  await expect(board(page)).toHaveAttribute("data-state", /ready|over/);
  expect(counts(await position(page)).at(-1)).toBeGreaterThan(36);
});

test("a reload in the middle of a relay finds the move made", async ({ page }) => {
  await stopTime(page);
  await open(page, "to-spillere/", { speed: "normal" });
  await chooseGame(page, "4 kugler");
  await chooseRules(page, "Lavine", "Lige mange");
  await pit(page, "s2").click();
  await advanceUntil(page, async () => (await page.locator("[data-callout=Videre]").count()) > 0);
  expect(await position(page)).toBe(START_OF_FOUR);
  await page.clock.resume();
  await reload(page);
  expect(await savedMoves(page, KEYS.twoPlayers)).toBe("2");
  await expectBoard(page, replay(START_OF_FOUR, "2", AVALANCHE));
  await expectMarbles(page, replay(START_OF_FOUR, "2", AVALANCHE));
});

test.describe(() => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("a game is counted apart, shared, reviewed and restored", async ({ page }) => {
    await open(page);
    await chooseGame(page, "3 kugler");
    await chooseRules(page, "Lavine");
    await playToEnd(page);
    const [ending, tag] = [await position(page), "Lavine, blandet start"];
    const expectCountedApart = async () => {
      const stats = await openStatistics(page);
      const games = async () => {
        const { Vundet, Uafgjort, Tabt } = await figures(stats.locator("[data-level=let]"));
        return Vundet + Uafgjort + Tabt;
      };
      await expect.poll(games).toBe(1);
      await choose(page, "Standard");
      await expect.poll(games).toBe(0);
      await backToBoard(page);
    };
    await expectCountedApart();

    await chooseMore(page, "Del hele spillet");
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    await openDialog(page, "Indstillinger");
    const backup = await exportBackup(page);

    await page.evaluate(() => localStorage.clear());
    await page.goto(shared);
    await expect(board(page)).toHaveAttribute("data-rules", AVALANCHE);
    await expect(rulesTag(page)).toHaveText(`Husregler: ${tag}`);

    await open(page);
    await expectResults(page, {});
    await openDialog(page, "Indstillinger");
    await importBackup(page, backup, /med 1 nyt resultat.*“Husregler”/);
    await closeDialog(page);
    await expectBoard(page, ending, "over");
    await expectCountedApart();
    await goTo(page, "Mig", "Dine spil");
    await expect(page.getByRole("link", { name: tag })).toBeVisible();
  });
});

test("a mistake is practised under the rules that it was made under", async ({ page }) => {
  const game = { start: "0,0,0,1,0,1/17/1,2,0,4,1,3/18 s", moves: "4" };
  await store(page, savedHouseLoss(game, "finisher"));
  await open(page, "gennemgang/");
  await link(page, "Lær af dine fejl").click();
  await expect(rulesTag(page)).toHaveText("Husregler: Svensk");
  await play(page, "s6");
  await expect(coach(page)).toContainText("går du ud og får resten");
});
