import { exportBackup, importBackup } from "../support/backups.js";
import { expect, test } from "../support/fixtures.js";
import { CROSSROADS } from "../support/positions.js";
import { openWith, savedGame, savedResults, stored } from "../support/saved.js";
import { spyOn } from "../support/spies.js";
import { closeDialog, expectBoard, expectResults, openDialog, radio } from "../support/table.js";

const NOTHING_NEW = "Du havde allerede alt, hvad der er i kopien.";
const TWO_NEW = /^Kopien er indlæst med 2 nye resultater\. Spillet mod computeren ligger klar/;

/** Exports a game under way, two results and a dark theme. */
async function makeBackup(page) {
  const results = savedResults([{ margin: 4 }, { margin: -2 }]);
  await openWith(page, { ...savedGame(CROSSROADS.game), ...results }, { theme: "dark" });
  await openDialog(page, "Indstillinger");
  return exportBackup(page);
}

async function moveToNewDevice(page, entries = {}) {
  await page.evaluate(() => localStorage.clear());
  await openWith(page, entries);
  await openDialog(page, "Indstillinger");
}

test("a backup merges with what is there, and a second import changes nothing", async ({
  page,
}) => {
  const requests = await spyOn(page, "StorageManager.persist");
  const backup = await makeBackup(page);
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Tjek, at filen");
  await moveToNewDevice(page, savedResults([{ margin: 0 }], 100));
  await importBackup(page, backup, TWO_NEW);
  await expect(radio(page, "Mørkt")).toBeChecked();
  expect(await requests()).toHaveLength(1);

  const once = await stored(page);
  await importBackup(page, backup, NOTHING_NEW);
  expect(await stored(page)).toEqual(once);
  await closeDialog(page);
  await expectBoard(page, CROSSROADS.position);
  await expectResults(page, { wins: 1, unaided: 1, draws: 1, losses: 1 });
});

test("a backup that an editor has saved in another encoding gives the same result", async ({
  page,
}) => {
  const backup = await makeBackup(page);
  const utf16 = () => Buffer.from(`\ufeff${backup}`, "utf16le");

  for (const file of [`\ufeff${backup}`, utf16(), utf16().swap16(), utf16().subarray(2)]) {
    await moveToNewDevice(page);
    await importBackup(page, file, TWO_NEW);
    await expect(radio(page, "Mørkt")).toBeChecked();
  }
});

test("a wrong or oversized file is refused with its cause", async ({ page }) => {
  const backup = await makeBackup(page);
  await moveToNewDevice(page);
  const before = await stored(page);

  // No two causes in a row are the same, so each message is a new one.
  for (const [file, cause] of [
    [[0x89, 0x50, 0x4e, 0x47, 0xff], "ikke en sikkerhedskopi"],
    [backup.padEnd(20_000_001), "højst 20 MB"],
  ]) {
    await importBackup(page, file, new RegExp(`${cause}.* Intet er ændret\\.$`));
    expect(await stored(page)).toEqual(before);
  }
});
