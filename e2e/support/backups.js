// The backup file, out of and into the settings dialog, which must be open.
import { readFile, writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { button } from "./game.js";

export async function exportBackup(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Gem kopi").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^kalaha-sikkerhedskopi-\d{4}-\d\d-\d\d\.json$/);
  return readFile(await download.path(), "utf8");
}

export async function importBackup(page, contents, message) {
  const file = test.info().outputPath("backup.json");
  await writeFile(file, Buffer.from(contents));
  await page.getByLabel("Indlæs kopi").setInputFiles(file);
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(message);
}
