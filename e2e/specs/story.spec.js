import { advanceUntil, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { board, button, open, position } from "../support/game.js";
import { replay } from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { savedLosses, store } from "../support/saved.js";
import { listen } from "../support/spies.js";
import { expectBoard, link, reload } from "../support/table.js";
import {
  analysed,
  comment,
  EARLY_BLUNDER,
  marked,
  OPEN_DOOR,
  positionAt,
  reviewedNatively,
  reviewOf,
  storyOf,
  THREATENED,
  THROWN_AWAY,
} from "../support/teaching.js";

const heading = (page) => comment(page).getByRole("heading");
const moments = (page) => page.locator(".moments button");
const line = (page, name) => comment(page).getByRole("button", { name });

async function openOwnStory(page, game) {
  await store(page, savedLosses([game]));
  await open(page, storyOf(game));
  await analysed(page);
}

test("a loss opens on where and why it turned, as `kalaha review` tells it", async ({ page }) => {
  const heard = await listen(page);
  await openOwnStory(page, OPEN_DOOR);
  const moves = reviewedNatively(OPEN_DOOR);
  const turning = moves.findIndex((move) => move.turning);
  await expect(page.locator(".page-head")).toContainText("Computeren vandt");
  await expect(heading(page)).toHaveText(`Spillet vendte ved træk ${turning + 1}`);
  const better = `${moves[turning].reason} Så kunne du have fået uafgjort.`;
  await expect(comment(page)).toContainText(better);
  await expectBoard(page, positionAt(OPEN_DOOR, turning));
  await expect.poll(heard).toContainEqual(expect.stringContaining(better));

  await expect(moments(page).locator(".grade")).toHaveText([/ejl/, /ejl/, /ejl/, "Flot træk"]);
  for (const text of await moments(page).allTextContents()) {
    expect(text).toContain(moves[text.match(/\d+/)[0] - 1].reason);
  }
  await expect(page.locator(".advice")).toContainText("Husk:");
  await expect(page.locator(".badge, .moves")).toHaveCount(0);

  // The values and each moment are one press away, and Back and a reload keep up.
  await button(page, "Vis tal og alle træk").click();
  await expect(page.locator(".moves")).toBeVisible();
  await reload(page);
  await expect(page.locator(".badge").first()).toBeVisible();
  await page.goBack();
  const number = (await moments(page).first().textContent()).match(/\d+/)[0];
  await moments(page).first().click();
  await expect(heading(page)).toContainText(`Træk ${number}:`);
  await expect(board(page)).toBeInViewport();
  await button(page, "Overblik").click();
  await expect(heading(page)).toContainText("Spillet vendte");
});

test("a mistake that breaks no rule is called hard to see, and its line is offered", async ({
  page,
}) => {
  await openOwnStory(page, EARLY_BLUNDER);
  await expect(comment(page)).toContainText("Den var svær at se: Hul 6 er bedre.");
  await expect(line(page, /^Sammenlign med hul 6/)).toBeVisible();
});

test("the advice leads to its lesson, and a kept review opens without the engine", async ({
  page,
}) => {
  const puppet = await installPuppet(page);
  await openOwnStory(page, THROWN_AWAY);
  await link(page, "Lektion: Fyld sparegrisen").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Fyld sparegrisen");
  await page.goBack();
  await reload(page);
  await analysed(page);
  await expect(heading(page)).toHaveText("Spillet vendte ved træk 1");
  expect(await puppet.requests()).toEqual([]);
});

test("a reason marks its pit, and its line is played slowly to the point", async ({ page }) => {
  await stopTime(page);
  await open(page, reviewOf({ start: THREATENED, moves: "1" }));
  await analysed(page);
  await expect(comment(page)).toContainText(/hul 3 ligger over for et tomt hul.* 10 kugler/);
  expect(await marked(page, "victim")).toEqual(["s3"]);

  await line(page, /Se, hvad hul 1 fører til/).click();
  const captured = replay(THREATENED, "11");
  const passed = await advanceUntil(page, async () => (await position(page)) === captured);
  // The player's own speed is Straks.
  expect(passed).toBeGreaterThan(2000);

  await line(page, /Sammenlign med hul 3/).click();
  await advanceUntil(page, async () => (await position(page)) === replay(THREATENED, "3"));
  await button(page, "Tilbage til gennemgangen").click();
  await expectBoard(page, THREATENED);
});

test("the story is told in English too", async ({ page }) => {
  await open(page, storyOf(THROWN_AWAY, "two").replace("gennemgang", "en/review"));
  await expect(heading(page)).toHaveText("The game turned at move 1");
  await expect(comment(page)).toContainText("Then Player 1 could have won.");
});
