// Every page and dialog, with its longest texts, on every size of screen and of text.
import { expect, test } from "../support/fixtures.js";
import { board, open, pit, play, playToEnd } from "../support/game.js";
import { setTextSize, unreadableText } from "../support/layout.js";
import { CROSSROADS, fromPosition } from "../support/positions.js";
import { COACH_ON, savedGame, savedLosses, store } from "../support/saved.js";
import { closeDialog } from "../support/table.js";
import {
  analysed,
  drillsOf,
  OPEN_DOOR,
  playWrong,
  reviewOf,
  storyOf,
  THREATENED,
} from "../support/teaching.js";

/** Width, height and the size of the text in percent. */
const SIZES = [
  [320, 568, 100],
  [375, 553, 100],
  [375, 700, 100],
  [568, 320, 100],
  [640, 360, 100],
  [667, 375, 100],
  [768, 1024, 100],
  [1280, 800, 100],
  [375, 700, 200],
  [1280, 800, 200],
];
const NAMES = ["Bedstemor Åse", "Mommewwammmmor"];
const DECIDED = "1,0,2,0,1,1/39/3,2,4,1,2,3/13 s";
const BIG_NUMBERS = "30,0,0,12,0,1/10/0,11,0,0,0,1/7 s";

const ENGLISH_PATHS = {
  "to-spillere/": "two-players/",
  "ven/": "friend/",
  "gennemgang/": "review/",
  "analyse/": "analysis/",
  "laer/": "learn/",
  "opgaver/": "puzzles/",
  "sammen/": "together/",
  "skole/": "school/",
  "mig/": "me/",
  "dyrestigen/": "ladder/",
  "aabninger/": "openings/",
  "loest/": "solved/",
};

test.use({ reducedMotion: "reduce" });

for (const isEnglish of [false, true]) {
  const visit = (page, address) => {
    const english = address.replace(/^[a-z-]+\//, (path) => ENGLISH_PATHS[path]);
    return open(page, isEnglish ? `en/${english}` : address);
  };
  const press = (page, danish, english) =>
    page
      .getByRole("button", { name: new RegExp(`^${isEnglish ? english : danish}`) })
      .last()
      .click();

  async function expectToFit(page, scene) {
    const faults = [];
    for (const [width, height, percent] of SIZES) {
      await page.setViewportSize({ width, height });
      await setTextSize(page, percent);
      const place = `${width}x${height} at ${percent}%`;
      faults.push(...(await unreadableText(page)).map((fault) => `${place}, ${fault}`));
    }
    await setTextSize(page, 100);
    expect.soft(faults, scene).toEqual([]);
  }

  async function expectDialogToFit(page, danish, english) {
    await press(page, danish, english);
    await expect(page.getByRole("dialog").last()).toBeVisible();
    await expectToFit(page, danish);
    await closeDialog(page);
  }

  async function expectToFitInFullScreenToo(page, scene) {
    await expectToFit(page, scene);
    await press(page, "Fuld skærm", "Full screen");
    await expectToFit(page, `${scene}, in full screen`);
    await press(page, "Luk fuld skærm", "(Leave|Exit|Close) full screen");
  }

  test.describe(isEnglish ? "in English" : "in Danish", () => {
    // A page in real full screen cannot be resized.
    test.beforeEach(({ page }) =>
      page.addInitScript(() => delete Element.prototype.requestFullscreen),
    );

    test("a game against the computer fits", async ({ page }) => {
      await visit(page, "");
      await expectToFit(page, "a first visit");
      await visit(page, fromPosition(BIG_NUMBERS, "tilpasset100"));
      await page.keyboard.press("t");
      await expect(page.locator("[data-hint]")).toBeVisible();
      await expectToFitInFullScreenToo(page, "a tip");
      await visit(page, fromPosition(DECIDED));
      await play(page, "s1");
      await expectToFitInFullScreenToo(page, "a decided game");

      await store(page, { ...savedGame(CROSSROADS.game), ...COACH_ON });
      await visit(page, fromPosition(THREATENED));
      await pit(page, "s1").click();
      await expect(page.locator(".warning")).toBeVisible();
      await expectToFitInFullScreenToo(page, "the coach");
    });

    test("a game's dialogs and its ending fit", async ({ page }) => {
      await store(page, savedGame(CROSSROADS.game));
      await visit(page, "");
      await expectDialogToFit(page, "Mere", "More");
      await expectDialogToFit(page, "Nyt spil", "New game");
      await expectDialogToFit(page, "Indstillinger", "Settings");
      await press(page, "Vælg spil", "Choose");
      await page.locator(".listed label").last().click();
      await expectToFit(page, "Vælg spil");
      await closeDialog(page);
      await press(page, "Mere", "More");
      await expectDialogToFit(page, "Husregler", "House rules");
      await play(page, CROSSROADS.loss);
      await expectToFitInFullScreenToo(page, "a loss to Let");
      await store(page, savedGame(CROSSROADS.game, "hedgehog", 2));
      await visit(page, "");
      await expectToFit(page, "a game against an animal");
      await play(page, CROSSROADS.win);
      await expectToFit(page, "a star");
    });

    test("two people's games fit", async ({ page }) => {
      const fillNames = async () => {
        for (const [index, name] of NAMES.entries())
          await page.locator(".names input").nth(index).fill(name);
      };
      await visit(page, "to-spillere/");
      await press(page, "Vælg spil", "Choose");
      await fillNames();
      await press(page, "Start spillet", "Start");
      await play(page, "s2");
      await expectToFitInFullScreenToo(page, "two players");
      await press(page, "Vælg spil", "Choose");
      await page.getByRole("radio", { name: "12", exact: true }).check();
      await expectToFit(page, "a changed head start");
      await page.getByRole("radio", { name: /^(Over for|Face to)/ }).check();
      await closeDialog(page);
      await expect(page.locator(".facing")).toBeVisible();
      await expectToFitInFullScreenToo(page, "face to face");
      await playToEnd(page);
      await expectToFit(page, "face to face, at the end");

      await visit(page, "ven/");
      await fillNames();
      await expectToFit(page, "a new game with a friend");
      await page.locator("[data-new]").click();
      await play(page, "s2");
      await expectToFitInFullScreenToo(page, "a turn to send");
      await visit(page, "sammen/");
      await expectToFit(page, "Sammen");
    });

    test("the review and the analysis board fit", async ({ page }) => {
      for (const address of [storyOf(OPEN_DOOR), reviewOf(OPEN_DOOR), "analyse/"]) {
        await visit(page, address);
        await analysed(page);
        await expectToFit(page, address);
      }
      await play(page, "s2");
      await expect(board(page)).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".lines li").last()).toBeInViewport({ ratio: 1 });
      await expectDialogToFit(page, "Stil op", "Set up");
    });

    test("the lessons, the puzzles and the lists fit", async ({ page }) => {
      await store(page, savedLosses([OPEN_DOOR]));
      await visit(page, "gennemgang/");
      await expect(page.locator(".own-mistakes a")).toBeVisible();
      for (const address of [
        "gennemgang/",
        "mig/",
        "skole/",
        "opgaver/",
        "dyrestigen/",
        "aabninger/?step=1",
        "loest/?moves=13",
        "laer/?lesson=starve",
        "laer/?lesson=defend&step=1",
      ]) {
        await visit(page, address);
        await expectToFit(page, address);
      }
      await playWrong(page, drillsOf("guard")[1]);
      await expectToFit(page, "a wrong answer");
    });
  });
}
