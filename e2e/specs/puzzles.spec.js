import { expect, test } from "../support/fixtures.js";
import { board, button, open, play, position } from "../support/game.js";
import { savedResults, store } from "../support/saved.js";
import { setHidden } from "../support/spies.js";
import { expectBoard, link, reload } from "../support/table.js";
import { PUZZLES, coach, positionAt, sealed, solve } from "../support/teaching.js";

const title = (page) => page.getByRole("heading", { level: 1 });
const tallies = (page) => page.locator(".tallies");
const ofDay = (date) => PUZZLES[(Date.parse(date) / 86_400_000) % PUZZLES.length];
const firstOf = (theme) => PUZZLES.find((it) => it.theme === theme);

/** A chain of three extra moves, which pit 5 spoils after the first. */
const CHAIN = PUZZLES[0];

test("puzzles with and without replies can be solved, and stay so", async ({ page }) => {
  for (const puzzle of ["chain", "waiting"].map(firstOf)) {
    await open(page, puzzle.address);
    await expectBoard(page, puzzle.start);
    await solve(page, puzzle);
    await expect(coach(page)).toContainText("Opgaven er løst!");
  }
  await reload(page);
  await expect(page.locator(".page-head")).toContainText("Løst");
  await expect(tallies(page)).toContainText(`2 af ${PUZZLES.length} løst`);
  await expect(page.getByRole("link", { name: / 1 af \d+$/ })).toHaveCount(2);
});

test("a wrong move is explained, and the right ones before it stand", async ({ page }) => {
  await open(page, CHAIN.address);
  await expect(coach(page)).toContainText("Få 3 ekstra ture i træk.");
  await play(page, "s6");
  await expect(coach(page)).toContainText("Rigtigt!");
  await play(page, "s1");
  await expect(coach(page)).toContainText("Fra hul 1 er der 6 skridt til kalahaen, men der lå 3");
  await button(page, "Prøv igen").click();
  await expectBoard(page, positionAt(CHAIN, 1));

  // A press on a pit is the next try too.
  await play(page, "s1");
  await expect(coach(page)).toContainText("Ikke helt");
  await play(page, "s5");
  await expectBoard(page, positionAt(CHAIN, 2));
});

test("a wrong move in a long puzzle is played out to where it goes wrong", async ({ page }) => {
  const puzzle = firstOf("waiting");
  await open(page, puzzle.address);
  await play(page, "s6");
  await expect(coach(page)).toContainText(/Ikke helt.*sender 6 kugler over.*taber/);
  await button(page, "Prøv igen").click();
  await expectBoard(page, puzzle.start);
});

test("a solve with Tip is told apart from one alone, also after a reload", async ({ page }) => {
  await open(page, CHAIN.address);
  await button(page, "Tip").click();
  await expect(coach(page)).toContainText(
    "Ekstra tur først! Hul 6 fører til 3 ekstra ture i træk.",
  );
  await reload(page);
  await solve(page, CHAIN);
  await expect(coach(page)).toContainText("Løst med tip!");
  await reload(page);
  await expect(page.locator(".page-head")).toContainText("Løst med tip");
  await expect(tallies(page)).toContainText("1 af dem med tip");
});

test("a link from before the regrading opens the same puzzle with its rating", async ({ page }) => {
  await open(page, `opgaver/${sealed("puzzle=3.1.1.4.2.1.27.2.0.3.1.1.4.22s-chain-hard-m656")}`);
  await expect(page.locator(".page-head")).toContainText(/Ekstra ture · Styrke \d+/);
});

test("the solution is played on the board, and does not count", async ({ page }) => {
  await open(page, CHAIN.address);
  await play(page, "s1");
  await button(page, "Vis løsningen").click();
  await expect(coach(page)).toContainText("Løsningen er hul 6, 5 og 6 i den rækkefølge.");
  await expect(coach(page)).toContainText("Ekstra tur først!");
  await expectBoard(page, positionAt(CHAIN));
  await expect(tallies(page)).toContainText(`0 af ${PUZZLES.length} løst`);
  await button(page, "Forfra").click();
  await expectBoard(page, CHAIN.start);
  await solve(page, CHAIN);
  await expect(coach(page)).toContainText("tæller ikke som løst");
  await expect(tallies(page)).toContainText(`0 af ${PUZZLES.length} løst`);
});

test("puzzles come at the player's level, keep to a chosen theme, and Back returns", async ({
  page,
}) => {
  const rating = async () => Number((await page.locator(".page-head p").innerText()).match(/\d+/));
  await store(page, savedResults(Array(9).fill({ level: "svaer", margin: 0 })));
  await open(page, CHAIN.address);
  await page.getByRole("link", { name: /^Slutspil/ }).click();
  await expect(page.locator(".page-head")).toContainText("Slutspil");
  await expect(board(page)).toBeInViewport();
  const first = await position(page);
  await link(page, "Spring denne over").click();
  await expect(board(page)).not.toHaveAttribute("data-position", first);
  await expect(page.locator(".page-head")).toContainText("Slutspil");
  expect(Math.abs((await rating()) - 70)).toBeLessThan(10);
  await page.goBack();
  await expectBoard(page, first);
});

test.describe("in Denmark", () => {
  test.use({ timezoneId: "Europe/Copenhagen" });

  async function comeBack(page, time) {
    await setHidden(page, true);
    await page.clock.setFixedTime(time);
    await setHidden(page, false);
  }

  test("the day's puzzle changes at local midnight, and days make a streak", async ({ page }) => {
    await page.clock.setFixedTime("2030-03-04T23:50:00+01:00");
    await open(page, "opgaver/");
    await expect(title(page)).toHaveText("Dagens opgave");
    expect(await position(page)).toBe(ofDay("2030-03-04").start);
    await solve(page, ofDay("2030-03-04"));
    await expect(tallies(page)).toContainText("1 dag i træk");

    await comeBack(page, "2030-03-05T00:10:00+01:00");
    await expect(board(page)).toHaveAttribute("data-position", ofDay("2030-03-05").start);
    await expect(tallies(page)).toContainText("1 dag i træk");
    await solve(page, ofDay("2030-03-05"));
    await expect(coach(page)).toContainText("2 dage i træk");
    await reload(page);
    await expect(tallies(page)).toContainText("2 dage i træk");

    await comeBack(page, "2030-03-07T08:00:00+01:00");
    await expect(tallies(page)).toContainText("Der kommer en ny hver dag.");
  });

  test("a page left in view gets the new day's puzzle", async ({ page }) => {
    await page.clock.install({ time: "2030-03-04T23:50:00+01:00" });
    await open(page, "opgaver/");
    await page.clock.fastForward("15:00");
    await expect(board(page)).toHaveAttribute("data-position", ofDay("2030-03-05").start);
  });
});
