// Data as each released format stored it must open whole for ever.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { exportBackup, importBackup } from "../support/backups.js";
import { repository } from "../support/builds.js";
import { expect, test } from "../support/fixtures.js";
import { replay, START, START_OF_FOUR } from "../support/positions.js";
import { openWith } from "../support/saved.js";
import {
  chooseMore,
  chooser,
  closeDialog,
  expectBoard,
  expectResults,
  notices,
  openDialog,
} from "../support/table.js";

const FOLDER = path.join(repository, "crates/play/tests/fixtures");
const read = (file) => readFileSync(path.join(FOLDER, file), "utf8");

async function expectAllOfIt(page) {
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectBoard(page, replay(START_OF_FOUR, "21"));
  await expect(chooser(page)).toContainText("Svær");
  await expectResults(page, { wins: 1, unaided: 1 }, "let");
  await expectResults(page, { draws: 1 }, "mellem");
  await expectResults(page, { losses: 1 }, "mester");

  await chooseMore(page, "To spillere");
  await expectBoard(page, replay(START, "12"));
  await chooseMore(page, "Dine spil");
  await expect(page.locator("a[href*='m61516416526435464565646641']")).toBeVisible();

  await openDialog(page, "Indstillinger");
  expect(JSON.parse(await exportBackup(page))).toEqual(JSON.parse(read("v2/backup.json")));
  await expect(notices(page)).toHaveCount(0);
}

for (const version of readdirSync(FOLDER)) {
  test(`storage of ${version} opens whole`, async ({ page }) => {
    await openWith(page, JSON.parse(read(`${version}/storage.json`)));
    await expectAllOfIt(page);
  });

  test(`a backup of ${version} opens whole`, async ({ page }) => {
    await page.goto("./");
    await openDialog(page, "Indstillinger");
    const backup = read(`${version}/backup.json`);
    await importBackup(page, backup, /^Kopien er indlæst med 3 nye resultater/);
    await closeDialog(page);
    await expectAllOfIt(page);
  });
}
