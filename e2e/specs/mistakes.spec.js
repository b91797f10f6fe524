// Dine fejl, and the progress in Statistik.
import { exportBackup, importBackup } from "../support/backups.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play, settled } from "../support/game.js";
import { installPuppet } from "../support/puppet.js";
import { openWith, savedLosses, store } from "../support/saved.js";
import {
  backToBoard,
  closeDialog,
  expectBoard,
  link,
  openDialog,
  openStatistics,
  reload,
} from "../support/table.js";
import { coach, EARLY_BLUNDER, LONG_GAME, THROWN_AWAY } from "../support/teaching.js";

const card = (page) => page.locator(".own-mistakes");
const ONE_LOSS = savedLosses([THROWN_AWAY]);

async function openOn(page, day) {
  await page.clock.setFixedTime(`2030-03-${day}T12:00:00Z`);
  await open(page, "gennemgang/");
}

async function practiseOn(page, day) {
  await openOn(page, day);
  await link(page, "Lær af dine fejl").click();
  await expectBoard(page, THROWN_AWAY.start);
}

test("a mistake comes back at growing intervals until it is solved twice", async ({ page }) => {
  await store(page, ONE_LOSS);
  await practiseOn(page, 10);
  await expect(coach(page)).toContainText("Her valgte du hul 6.");
  await play(page, "s6");
  await expect(coach(page)).toContainText("sender 3 kugler over");
  await reload(page);
  await play(page, "s1");
  await expect(coach(page)).toContainText("Opgaven kommer igen i morgen.");
  await link(page, "Næste").click();
  await expect(card(page)).toContainText("Du er færdig for i dag.");

  await practiseOn(page, 11);
  await play(page, "s1");
  await expect(coach(page)).toContainText("Opgaven kommer igen om 3 dage.");
  await openOn(page, 13);
  await expect(card(page)).toContainText("Den næste opgave kommer i morgen.");

  await practiseOn(page, 14);
  await play(page, "s1");
  await expect(coach(page)).toContainText("Du har løst den to gange");
  await openOn(page, 30);
  await expect(card(page)).toContainText("Du har lært af alle dine fejl.");
  await expect(card(page)).toContainText("Der er plads til 500 fejl");
});

test("a second tab hears of a solve, and a mistake that is not kept says so", async ({
  page,
  context,
}) => {
  await store(page, ONE_LOSS);
  await open(page, "gennemgang/");
  const address = await link(page, "Lær af dine fejl").getAttribute("href");
  const other = await context.newPage();
  await open(other, address.slice(1));
  await play(other, "s1");
  await expect(card(page)).toContainText("om 3 dage");
  await open(other, "opgaver/?mistake=1&habit=nonsense");
  await expect(card(other)).toContainText("Du er færdig for i dag.");
});

test("the mistakes come along in a backup", async ({ page }) => {
  await store(page, ONE_LOSS);
  await open(page, "gennemgang/");
  await expect(card(page)).toContainText("1 fejl fra dine egne spil");
  await openDialog(page, "Indstillinger");
  const backup = await exportBackup(page);

  await page.evaluate(() => localStorage.clear());
  await open(page, "opgaver/?mistake=all");
  await expect(card(page)).toContainText("Når du har spillet mod computeren");
  await openDialog(page, "Indstillinger");
  await importBackup(page, backup, /En opgave er føjet til Dine fejl/);
  await closeDialog(page);
  await link(page, "Lær af dine fejl").click();
  await expectBoard(page, THROWN_AWAY.start);
});

test("Statistik shows the cost of a move, and leads to a kind of mistake", async ({ page }) => {
  await openWith(page, savedLosses([EARLY_BLUNDER, THROWN_AWAY]));
  const progress = (await openStatistics(page)).locator(".progress");
  await expect(progress.getByRole("img")).toHaveAccessibleName(/nyeste: \d,\d og 3,3$/);
  await expect(progress).toContainText(/Du glemmer oftest|Du glemmer af og til/);
  await expect(progress.getByRole("link", { name: /^Lektion/ })).toBeVisible();
  await progress.getByRole("link", { name: /^Ret \w+ fejl/ }).click();
  await expect(coach(page)).toContainText("Find det bedste træk.");
  await page.goBack();
  await expect(progress).toBeVisible();
});

test("a move never waits for the analysis of earlier games", async ({ page }) => {
  const puppet = await installPuppet(page, { isHolding: true });
  await openWith(page, savedLosses([LONG_GAME]));
  await openStatistics(page);
  await puppet.holdsAnswer();
  await backToBoard(page);
  // That answer is never let through, and the computer moves all the same.
  await puppet.holdNoMore();
  await pit(page, "s2").click();
  await expect(button(page, "Fortryd")).toBeEnabled();
  await settled(page);
  const kinds = (await puppet.requests()).map(({ kind }) => kind);
  expect(kinds.slice(0, 2)).toEqual(["analyse", "move"]);
  expect(kinds.lastIndexOf("analyse")).toBe(0);
});
