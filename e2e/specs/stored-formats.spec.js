// A native test opens all that each release stored. This one shows that the page gets it too.
import { readFileSync } from "node:fs";
import path from "node:path";
import { exportBackup, importBackup } from "../support/backups.js";
import { repository } from "../support/builds.js";
import { expect, test } from "../support/fixtures.js";
import { replay, START, START_OF_FOUR } from "../support/positions.js";
import { openWith } from "../support/saved.js";
import {
  chooser,
  closeDialog,
  expectBoard,
  expectResults,
  goTo,
  notices,
  openDialog,
} from "../support/table.js";

const FOLDER = path.join(repository, "crates/play/tests/releases");
const read = (file) => readFileSync(path.join(FOLDER, file), "utf8");

test("the first release's storage opens whole", async ({ page }) => {
  await openWith(page, JSON.parse(read("901c771/storage.json")));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectBoard(page, replay(START_OF_FOUR, "21"));
  await expect(chooser(page)).toContainText("Svær");
  await expectResults(page, { wins: 1, unaided: 1 }, "let");
  await expectResults(page, { losses: 1 }, "mester");

  await goTo(page, "Sammen", "To spillere");
  await expectBoard(page, replay(START, "12"));
  await goTo(page, "Mig", "Dine spil");
  await expect(page.locator("a[href*='m61516416526435464565646641']")).toBeVisible();
  await expect(notices(page)).toHaveCount(0);
});

test("a released backup gives what that release's storage does", async ({ page, otherBrowser }) => {
  await openWith(page, JSON.parse(read("9b9331e/storage.json")));
  await openDialog(page, "Indstillinger");
  const upgraded = JSON.parse(await exportBackup(page));

  const other = await otherBrowser();
  await other.goto("./");
  await openDialog(other, "Indstillinger");
  await importBackup(other, read("9b9331e/backup.json"), /^Kopien er indlæst med 7 nye resultater/);
  expect(JSON.parse(await exportBackup(other))).toEqual(upgraded);
  await closeDialog(other);
  await expect(chooser(other)).toContainText("Svær");
  await expect(notices(other)).toHaveCount(0);
});
