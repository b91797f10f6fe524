import { A_MOMENT, reachMidSowing, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play, playToEnd, position, takeTip } from "../support/game.js";
import { CROSSROADS } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import {
  openAtCrossroads,
  savedFinishedGames,
  savedForTwo,
  store,
  writeEntries,
} from "../support/saved.js";
import { listen, spyOn } from "../support/spies.js";
import { expectBoard, goTo, link, reload, tally } from "../support/table.js";
import {
  analysed,
  comment,
  graph,
  LONG_GAME,
  OPEN_DOOR,
  positionAt,
  reviewedNatively,
  reviewOf,
  THROWN_AWAY,
} from "../support/teaching.js";
import { PHONE } from "../support/touch.js";

/** By this ply of the long game no value comes from the book. */
const PAST_THE_BOOK = 7;

const values = (page) => page.locator(".badge");
const expectPly = (page, ply) => expect(graph(page)).toHaveAttribute("aria-valuenow", String(ply));

test("a finished game is offered for review as the player's own, and is listed", async ({
  page,
}) => {
  await openAtCrossroads(page);
  await play(page, CROSSROADS.win);
  const end = await position(page);
  await link(page, "Gennemgå spillet").click();
  await analysed(page);
  await graph(page).press("Home");
  await expectBoard(page, CROSSROADS.game.start);
  await expect(page.locator(".chosen")).toHaveAttribute("data-pit", "s3");
  await expect(comment(page)).toContainText("Du valgte hul 3");

  await link(page.getByRole("main"), "Dine spil").click();
  await page.getByRole("link", { name: /Mod Let · 4 kugler/ }).click();
  await button(page, "Til slutningen").click();
  await expectBoard(page, end, "over");
});

test("the list is empty at first, and then holds every game, a page at a time", async ({
  page,
}) => {
  await open(page, "gennemgang/");
  await expect(page.getByText("Når du har spillet et spil færdigt")).toBeVisible();

  await store(page, savedFinishedGames(Array(50).fill(THROWN_AWAY), "svaer"));
  await writeEntries(page, savedForTwo(CROSSROADS.game));
  await open(page, "to-spillere/");
  await playToEnd(page);
  await goTo(page, "Mig", "Dine spil");
  const entries = page.locator(".recent a");
  for (const count of [20, 40]) {
    await expect(entries).toHaveCount(count);
    await page.locator(".older").click();
  }
  await expect(entries).toHaveCount(51);
  await expect(entries.first()).toContainText("To spillere");
  await expect(entries.last()).toContainText(/Mod Svær.* 1\. jan.* 2020/);
});

test("the first turn of a 6-stone game is proven, and what follows is estimated", async ({
  page,
}) => {
  await open(page, reviewOf({ ...LONG_GAME, moves: LONG_GAME.moves.slice(0, PAST_THE_BOOK + 1) }));
  await analysed(page);
  await expect(page.locator(".badge.proven")).toHaveCount(6);
  await expect(pit(page, "s1")).toHaveAccessibleName(/ender \+4, bevist, bedst/);
  await expect(pit(page, "s6")).toHaveAccessibleName(/ender .2, bevist/);

  for (let ply = 0; ply < PAST_THE_BOOK; ply++) await page.keyboard.press("ArrowRight");
  await expectPly(page, PAST_THE_BOOK);
  await expect(values(page).first()).toHaveText(/^\(.+\)$/);
  await expect(page.locator(".badge.proven")).toHaveCount(0);
});

test("the move that lost the game stands out, with the better move and its line", async ({
  page,
}) => {
  await open(page, reviewOf(THROWN_AWAY));
  await analysed(page);
  await expect(values(page)).toHaveText(["+2", "−12", "−2", "−4", "−6"]);
  await expect(page.locator(".chosen.mistaken")).toHaveAttribute("data-pit", "s6");
  await expect(pit(page, "s1")).toHaveAccessibleName(/ender \+2, bevist, bedst/);
  await expect(comment(page)).toContainText(
    "Det koster 8 kugler. Det forvandler en sejr til et nederlag for spilleren.",
  );
  await expect(page.getByRole("button", { name: /Ændrede resultatet/ })).toHaveText(
    /1\. Hul 6 −8 Fejl/,
  );

  await page.getByRole("button", { name: /Sammenlign med hul 1/ }).click();
  await expect(board(page)).not.toHaveAttribute("data-position", THROWN_AWAY.start);
  await button(page, "Tilbage til gennemgangen").click();
  await expectBoard(page, THROWN_AWAY.start);
});

test("a mistake is retried until the move is as good as the best", async ({ page }) => {
  const heard = await listen(page);
  await open(page, reviewOf(THROWN_AWAY));
  await analysed(page);
  await button(page, "Til slutningen").click();
  await comment(page).getByRole("button", { name: "Ret fejlene" }).click();
  await expectBoard(page, THROWN_AWAY.start);
  await expect(values(page)).toHaveCount(0);

  await play(page, "s2");
  await expect(comment(page)).toContainText("Hul 2 er ikke det bedste træk");
  await button(page, "Prøv igen").click();
  await heard();
  await page.keyboard.press("1");
  await expect.poll(heard).toContainEqual(expect.stringContaining("Ja! Hul 1 er det bedste træk."));
});

test("the head of the page leads from one mistake to the next", async ({ page }) => {
  await open(page, reviewOf(OPEN_DOOR));
  await page.getByRole("button", { name: /^Ret de \d+ fejl$/ }).click();
  await expect(comment(page)).toContainText("Fejl 1 af");
  await button(page, "Vis svaret").click();
  await button(page, "Næste fejl").click();
  await expect(comment(page)).toContainText("Fejl 2 af");
});

test("a held arrow stays within Safari's limit, and the address catches up", async ({ page }) => {
  await stopTime(page);
  // The steps need no values, and a long game's take seconds.
  await installPuppet(page, { isHolding: true });
  const changes = await spyOn(page, "History.replaceState");
  await open(page, reviewOf(LONG_GAME));
  for (let step = 0; step < 50; step++) await page.keyboard.press("ArrowRight");
  await expectPly(page, 50);
  expect(await changes()).toHaveLength(40);
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/-50$/);
});

test("the arrows step after a try and from a pit, and Escape leaves the board", async ({
  page,
}) => {
  await open(page, reviewOf(THROWN_AWAY));
  await analysed(page);
  await play(page, "s1");
  await button(page, "Tilbage til gennemgangen").click();
  await page.keyboard.press("ArrowRight");
  await expectPly(page, 1);
  await pit(page, "n1").press("ArrowLeft");
  await expectPly(page, 0);
  await pit(page, "s1").press("Escape");
  await expect(graph(page)).toBeFocused();
});

test("a reload in a retry keeps the answer hidden, and the next step gets the focus", async ({
  page,
}) => {
  await open(page, reviewOf(THROWN_AWAY));
  await button(page, "Prøv et andet træk").click();
  await expect(page.locator("[data-pit]:focus")).toBeVisible();
  await expect(page).toHaveURL(/retry/);
  await reload(page);
  await analysed(page);
  await expect(values(page)).toHaveCount(0);
  await play(page, "s2");
  await expect(page.locator(".standing")).toHaveText(/^Computeren kan vinde med 12/);
  await play(page, "s1");
  await expect(comment(page).locator(":focus")).toHaveText("Tilbage til gennemgangen");
  await link(comment(page), "Spil videre herfra").click();
  await expect(button(page, "Fortryd")).toBeVisible();
});

test("play goes on from any position, and Back and a reload return to it", async ({ page }) => {
  await open(page, reviewOf(THROWN_AWAY));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expectPly(page, 2);
  await reload(page);
  await expectBoard(page, positionAt(THROWN_AWAY, 2));

  await link(page, "Svær").click();
  await expect(tally(page, "north")).toContainText("Svær");
  await play(page, await takeTip(page));
  await page.goBack();
  await expectPly(page, 2);
});

test("both of two players are graded, and North plays on from the bottom row", async ({ page }) => {
  await open(page, reviewOf(THROWN_AWAY, "two"));
  await analysed(page);
  await expect(page.locator(".moves li")).toHaveCount(THROWN_AWAY.moves.length);
  await page.getByRole("button", { name: /^2\. Hul 6/ }).click();
  await expect(comment(page)).toContainText("Spiller 2 valgte hul 6");
  await link(page, "Let").click();
  await expectBoard(page, "2,2,2,7,0,1/28/3,1,1,0,1,0/24 s");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the graph goes to that move, and so do its keys", async ({ page }) => {
    await open(page, reviewOf(THROWN_AWAY));
    await graph(page).tap();
    await expectBoard(page, positionAt(THROWN_AWAY, 7));
    await graph(page).press("ArrowLeft");
    await expectPly(page, 6);
    await graph(page).press("End");
    await expectBoard(page, positionAt(THROWN_AWAY), "over");
  });

  test("board, graph and grade are in sight together, upright and sideways", async ({ page }) => {
    await open(page, reviewOf(THROWN_AWAY));
    await analysed(page);
    for (const [width, height] of [
      [320, 568],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [board(page), graph(page), page.locator(".grade")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  });

  test("a line is played in sight, wherever the page was scrolled to", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, reviewOf(THROWN_AWAY));
    const line = page.getByRole("button", { name: /Sammenlign med hul 1/ });
    await line.evaluate((line) => line.scrollIntoView());
    await expect(board(page)).not.toBeInViewport();
    await line.tap();
    await expect(board(page)).toBeInViewport({ ratio: 0.99 });
  });
});

test("leaving in mid-analysis and mid-sowing stops both", async ({ page }) => {
  await stopTime(page);
  const puppet = await installPuppet(page, { isHolding: true });
  await open(page, reviewOf(LONG_GAME), { speed: "normal" });
  await puppet.passOne();
  await expect(page.getByText("1 af 57 stillinger")).toBeVisible();
  await expect(values(page)).toHaveCount(6);
  await button(page, "Næste træk").click();
  await page.clock.runFor(A_MOMENT);
  await reachMidSowing(page);

  await link(page, "Kalaha").click();
  await expect(button(page, "Tip")).toBeVisible();
  await puppet.release();
  await page.clock.resume();
  await play(page, "s2");
  expect((await puppet.requests()).filter(({ kind }) => kind === "analyse")).toHaveLength(2);
});

test("a review uses the device's cores, with the same values, and then lets them go", async ({
  page,
}) => {
  // The fourth worker takes the place of one that crashes.
  const puppet = await installPuppet(page, { cores: 3, faults: ["crashes"] });
  await open(page, reviewOf(OPEN_DOOR));
  await analysed(page);
  expect(await puppet.workers()).toBe(4);
  await expect.poll(() => page.workers().length).toBe(1);
  for (const { best, side } of reviewedNatively(OPEN_DOOR).slice(0, 8)) {
    await expect(pit(page, `${side}${best}`)).toHaveAccessibleName(/bedst/);
    await button(page, "Næste træk").click();
  }
});
