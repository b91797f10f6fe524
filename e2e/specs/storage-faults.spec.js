import { expect, test } from "../support/fixtures.js";
import { button, play } from "../support/game.js";
import { CROSSROADS, START } from "../support/positions.js";
import {
  blockStorage,
  KEYS,
  openWith,
  savedByLaterRelease,
  savedGame,
  savedResults,
  stored,
} from "../support/saved.js";
import {
  choose,
  chooseGame,
  closeDialog,
  expectBoard,
  expectResults,
  goTo,
  notices,
  openDialog,
  reload,
} from "../support/table.js";

const NOT_SAVING = /^Browseren vil ikke gemme/;
const DAMAGED = /^Noget af det gemte kunne ikke læses/;
const GAME = savedGame(CROSSROADS.game);
const A_WIN = savedResults([{ margin: 2 }]);

test("with storage blocked, play goes on with one notice", async ({ page }) => {
  await blockStorage(page);
  await page.goto("./");
  await openDialog(page, "Indstillinger");
  await choose(page, "Straks");
  await closeDialog(page);
  await play(page, "s1");
  await expect(notices(page)).toHaveText([NOT_SAVING]);

  await button(notices(page), "Luk").click();
  await play(page, "s2");
  await goTo(page, "Sammen", "To spillere");
  await expectBoard(page, START);
  await goTo(page, "Spil");
  await expect(button(page, "Fortryd")).toBeEnabled();
  await expect(notices(page)).toHaveCount(0);
});

test("with storage full, play goes on, and all is written once there is room", async ({ page }) => {
  await openWith(page, { ...GAME, ...A_WIN });
  await page.evaluate(() => {
    for (let size = 2 ** 22, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch (_full) {
        continue;
      }
    }
  });
  await play(page, CROSSROADS.win);
  await expect(notices(page)).toHaveText([NOT_SAVING]);
  await expectResults(page, { wins: 2, unaided: 2 });

  expect(await stored(page)).toMatchObject({ ...GAME, ...A_WIN });

  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(notices(page)).toHaveCount(0);
  await reload(page);
  await expectResults(page, { wins: 2, unaided: 2 });
});

test("a damaged game is set aside and told of, and the rest loads", async ({ page }) => {
  const text = GAME[KEYS.game].slice(0, -20);
  await openWith(page, { ...A_WIN, [KEYS.game]: text });
  await expect(notices(page)).toHaveText([DAMAGED]);
  await expectBoard(page, START);
  await expectResults(page, { wins: 1, unaided: 1 });

  await chooseGame(page, "Mellem");
  await reload(page);
  await expect(notices(page)).toHaveCount(0);
  expect(await stored(page)).toMatchObject({ [`${KEYS.damagedPrefix}1.${KEYS.game}`]: text });
});

test("data from a newer version is left untouched, and the update is offered", async ({ page }) => {
  const newer = savedByLaterRelease(KEYS.game);
  await openWith(page, newer);
  await expect(notices(page)).toHaveText([/nyere udgave/]);
  await play(page, "s1");
  await Promise.all([page.waitForEvent("load"), button(page, "Opdater").click()]);
  expect(await stored(page)).toMatchObject(newer);
});
