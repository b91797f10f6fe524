// The analysis board, and the review as that board.
import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play } from "../support/game.js";
import { expectNoSidewaysScroll, SCREENS } from "../support/layout.js";
import { readyForOffline } from "../support/offline.js";
import {
  CHOICES,
  CROSSROADS,
  flipped,
  forNorth,
  replay,
  START,
  START_OF_FOUR,
} from "../support/positions.js";
import { installPuppet } from "../support/puppet.js";
import { openAtCrossroads } from "../support/saved.js";
import { started } from "../support/shell.js";
import {
  choose,
  dialog,
  expectBoard,
  expectResults,
  goTo,
  link,
  notices,
  reload,
  tally,
} from "../support/table.js";
import {
  analysed,
  comment,
  exactMargins,
  graph,
  reviewOf,
  THROWN_AWAY,
} from "../support/teaching.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const from = (position, rules = "standard") => `analyse/?position=${position}&rules=${rules}`;
const field = (page) => page.locator("[data-import]");
const said = (page) => page.locator(".import").getByRole("status");
const lines = (page) => page.locator(".lines ol");
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Too large for a first analysis to prove, and soon proven by a longer one. */
const HARD = "1,7,0,6,6,1/4/6,0,6,1,2,5/3 s";

async function paste(page, text) {
  await field(page).fill(text);
  await field(page).press("Enter");
}

async function expectProven(page, position, rules) {
  const [margins] = exactMargins([position], rules);
  const expected = margins.filter((margin) => !Number.isNaN(margin)).map(String);
  const proven = () =>
    page.locator("[data-proven]").evaluateAll((pits) => pits.map((it) => it.dataset.value));
  await expect.poll(proven, { timeout: 120_000 }).toEqual(expected);
}

test("proven values under house rules are those of kalaha solve", async ({ page }) => {
  const [start, rules] = ["2,3,0,1,4,2/11/1,4,2,0,1,3/12 s", "relay,no-capture"];
  await open(page, from(start, rules));
  await expect(board(page)).toHaveAttribute("data-rules", rules);
  await expectProven(page, start, rules);
  await play(page, "s1");
  await expectProven(page, replay(start, "1", rules), rules);
});

test("lines branch, change places and go, and nothing is worked out twice", async ({ page }) => {
  const puppet = await installPuppet(page);
  await open(page, "analyse/");
  await expect(page.locator("[data-value]")).toHaveCount(6);
  await expect(comment(page)).toContainText("Hul 1 giver en ekstra tur.");
  for (const name of ["s1", "s3", "n4"]) await play(page, name).then(() => analysed(page));
  await page.keyboard.press("ArrowLeft");
  await play(page, "n5");
  await expect(lines(page)).toHaveText(["1. 12. 33. 4", "3. 5"]);
  await analysed(page);

  await button(page, "Gør til hovedvariant").click();
  await button(page, "Træk 3: Nord, hul 4").click();
  await expectBoard(page, replay(START, "134"));
  await button(page, "Slet varianten").click();
  await expect(lines(page)).toHaveText(["1. 12. 33. 5"]);
  await page.goBack();
  await expect(lines(page)).toHaveText(["1. 12. 33. 5", "3. 4"]);
  await expect(page.locator("[data-value]")).toHaveCount(6);
  expect(await puppet.requests()).toHaveLength(5);
});

test("a reload, Back and a link bring back the tree and the place", async ({
  page,
  otherBrowser,
}) => {
  await open(page, "analyse/");
  await paste(page, "1 3 4 2");
  await button(page, "Til starten").click();
  await paste(page, "2 3");
  await button(page, "Vend brættet").click();
  const expectAll = async (page) => {
    await expectBoard(page, replay(START, "23"));
    await expect(lines(page)).toHaveText(["1. 12. 33. 44. 2", "1. 22. 3"]);
  };
  await reload(page);
  await expect(pit(page, "n1")).toHaveClass(/near/);
  await choose(page, "Nord");
  await link(page, "Svær").click();
  await expect(tally(page, "north")).toContainText("Svær");
  await expect(page).toHaveURL(/from=/);
  await page.goBack();
  await expectAll(page);

  await button(page, "Kopiér varianten").click();
  await expect.poll(() => copied(page)).toBe(`${START} 2 3`);
  await button(page, "Kopiér stillingen").click();
  await expect.poll(() => copied(page)).toBe(replay(START, "23"));
  await button(page, "Del").click();
  await expect.poll(() => copied(page)).toContain("tree=");
  const other = await otherBrowser();
  await other.goto(await copied(page));
  await started(other);
  await expectAll(other);
});

test("play goes on from either side", async ({ page }) => {
  await open(page, from(flipped(CHOICES).replace(/s$/, "n")));
  await link(page, "Let").click();
  await expect(button(page, "Tip")).toBeVisible();
  await expectBoard(page, CHOICES);
});

test("a review branches, and one press takes it all to a board of its own", async ({ page }) => {
  await open(page, reviewOf(THROWN_AWAY));
  for (const name of ["s1", "n1"]) await play(page, name);
  await reload(page);
  await expectBoard(page, replay(THROWN_AWAY.start, "11"));
  await expect(page.locator("[data-value]").first()).toBeVisible();
  await link(page, "Analysér").click();
  await expect(field(page)).toBeVisible();
  await expectBoard(page, replay(THROWN_AWAY.start, "11"));
  await expect(lines(page)).toHaveCount(2);
  await page.goBack();
  await button(page, "Tilbage til gennemgangen").click();
  await expectBoard(page, THROWN_AWAY.start);
});

test("a reload in a review's variation keeps the place to return to", async ({ page }) => {
  await open(page, reviewOf(THROWN_AWAY));
  await button(page, "Næste træk").click();
  await play(page, "n1");
  await reload(page);
  await button(page, "Tilbage til gennemgangen").click();
  await expectBoard(page, replay(THROWN_AWAY.start, "6"));
});

test("Stil op says that it replaced the lines, and a button restores them", async ({ page }) => {
  await open(page, "analyse/");
  await play(page, "s2");
  await button(page, "Stil op").click();
  await button(page.locator(".starts"), "4").click();
  await button(page, "Analysér").click();
  await expect(notices(page)).toContainText("skiftet ud");
  await play(page, "n2");
  await button(page, "Hent det forrige tilbage").click();
  await expectBoard(page, replay(START, "2"));
  await button(notices(page), "Fortryd").click();
  await expectBoard(page, replay(forNorth(START_OF_FOUR), "2"));
});

test("a held arrow key on two pages keeps within Safari's limit", async ({ page }) => {
  await page.addInitScript(() => {
    const times = [];
    for (const name of ["pushState", "replaceState"]) {
      const change = History.prototype[name];
      History.prototype[name] = function (...parameters) {
        times.push(Date.now());
        if (times.at(-101) > Date.now() - 30_000) console.error("Over 100 changes in 30 s");
        change.apply(this, parameters);
      };
    }
  });
  const hold = () =>
    page.evaluate(async () => {
      for (let press = 0; press < 45; press++) {
        const key = press % 2 ? "ArrowLeft" : "ArrowRight";
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
  await open(page, reviewOf(THROWN_AWAY));
  await hold();
  await link(page, "Analysér").click();
  await expect(field(page)).toBeVisible();
  await hold();
  await page.goBack();
  await expect(field(page)).toHaveCount(0);
  await hold();
  await graph(page).press("Home");
  await button(page, "Næste træk").click();
  await expect(page).toHaveURL(/-1$/);
});

test("a game leads here, and then counts as helped", async ({ page }) => {
  await openAtCrossroads(page);
  await button(page, "Mere").click();
  await page.getByRole("button", { name: "Analysér stillingen" }).click();
  await expect(lines(page).getByRole("button")).toHaveCount(CROSSROADS.game.moves.length);
  await page.goBack();
  await expect(button(page, "Tip")).toBeVisible();
  await play(page, CROSSROADS.win);
  await expectResults(page, { wins: 1, unaided: 0 });
  await goTo(page, "Mig", "Dine spil");
  await expect(link(page, "Analyse")).toBeVisible();
});

test("a lesson leads here once it is finished", async ({ page }) => {
  await open(page, "laer/?lesson=capture");
  await expect(link(page, "Analysér")).toHaveCount(0);
  const start = await board(page).getAttribute("data-position");
  await button(page, "Vis løsningen").click();
  await link(page, "Analysér").click();
  await expect(field(page)).toBeVisible();
  await expectBoard(page, start);
});

test("what is pasted is told back, asked about, or refused with a way on", async ({ page }) => {
  await open(page, "analyse/");
  await paste(page, "1-3 11 2");
  await expectBoard(page, replay(START, "1342"));
  await expect(said(page)).toContainText("talt rundt om brættet");

  await button(page, "Til starten").click();
  await paste(page, "1 3 11 2");
  await expect(said(page)).toContainText("Hvilken mener du?");
  await expectBoard(page, START);
  await page.getByRole("button", { name: "set fra spilleren" }).click();
  await expectBoard(page, replay(START, "13112"));

  await paste(page, "[4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]");
  await paste(page, "214645246");
  await expect(said(page)).toContainText("Træk 5 (“4”) kan ikke spilles: Hul 4 er tomt.");
  await expect(field(page)).toHaveValue("214645246");
  await expect(button(page, "Brug kun de første 4 træk")).toBeVisible();
  await page.getByRole("button", { name: "Brug reglerne" }).click();
  await expectBoard(page, replay(START_OF_FOUR, "214645246", "relay,no-capture"));

  await paste(page, "1 ".repeat(3000));
  await expect(said(page)).toContainText("for lang");
  await paste(page, `https://example.org/${reviewOf(THROWN_AWAY)}`);
  await expectBoard(page, THROWN_AWAY.start);
});

test("a record that goes on after the end is offered the late end", async ({ page }) => {
  await open(page, "analyse/");
  await paste(page, "0,0,0,0,0,2/20/2,0,3,0,0,2/19 s 6 6 1");
  await expect(said(page)).toContainText("Med den regel kan alle trækkene spilles.");
  await page.getByRole("button", { name: /Brug reglerne.*sen slutning/i }).click();
  await expect(board(page)).toHaveAttribute("data-rules", "late-end");
  await expectBoard(page, replay("0,0,0,0,0,2/20/2,0,3,0,0,2/19 s", "661", "late-end"));
});

test("a variation in brackets joins the tree, which is copied and read back", async ({ page }) => {
  await open(page, "analyse/");
  await paste(page, "A* C (B e) d");
  await expect(said(page)).toContainText("Der er også én variant.");
  await expect(lines(page)).toHaveCount(2);
  const tree = await lines(page).allTextContents();
  await button(page, "Kopiér alle varianter").click();
  const text = await copied(page);

  await open(page, "analyse/");
  await paste(page, text);
  await expect(lines(page)).toHaveText(tree);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a position is set up with one tap for each bowl", async ({ page }) => {
    await open(page, "analyse/");
    await button(page, "Stil op").tap();
    const setup = dialog(page, "Stil en stilling op");
    const tap = async (...keys) => {
      for (const key of keys) await button(page.locator(".pad"), String(key)).tap();
    };
    await tap(1, 0, 0, 3, 3, 0, "34+", 40, 2, 2, 2, 2, 6, 2, 14);
    await button(page, "Analysér").click();
    await expect(setup.getByRole("status")).toHaveText(/77 kugler, og der kan højst være 72/);
    await expectNoViolations(page);
    await setup.getByLabel("Syds kalaha").fill("10");
    await setup.getByRole("radio", { name: "Nord" }).click();
    await page.getByRole("button", { name: "Husregler" }).click();
    await choose(page, "Svensk");
    await button(page, "Færdig").click();
    await button(page, "Analysér").click();
    await expectBoard(page, "1,0,0,3,3,0/10/2,2,2,2,6,2/14 n");
    await expect(board(page)).toHaveAttribute("data-rules", "finisher");
  });

  test("the board and its steps are in view together", async ({ page }) => {
    await open(page, "en/analysis/");
    await paste(page, "ACdB");
    await analysed(page);
    await expectNoViolations(page);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of [board(page), button(page, "Previous move")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await expectNoSidewaysScroll(page);
    }
  });
});

test("thinking longer proves what the first analysis could not", async ({ page }) => {
  await open(page, from(HARD));
  await button(page, "Tænk længere").click();
  await expectProven(page, HARD);
  await expect(page.getByRole("log")).toContainText("Alle værdier er bevist.");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a long think shows its progress, and ends at Stop, a move or another page", async ({
  page,
}) => {
  await open(page, from(replay(START, "2345")));
  for (const leave of [
    () => button(page, "Stop").click(),
    () => play(page, "s6"),
    () => link(page, "Kalaha").click(),
  ]) {
    await button(page, "Tænk længere").click();
    await expect(page.locator(".thinking")).toContainText(/skøn: [1-9]\d* af højst 500 mio/);
    expect(page.workers()).toHaveLength(2);
    await leave();
    await expect.poll(() => page.workers().length).toBe(1);
  }
  await play(page, "s2");
});

test("a long think stops when its worker runs out of memory", async ({ page }) => {
  await installPuppet(page);
  await open(page, from(replay(START, "2345")));
  await analysed(page);
  await page.evaluate(() => (window.puppet.faults = [undefined, "crashes"]));
  await button(page, "Tænk længere").click();
  await expect(page.locator(".thinking")).toContainText("enheden mangler hukommelse");
  await expect(button(page, "Tænk længere")).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline after a visit to the front page", async ({ page, host }) => {
    await open(page);
    await readyForOffline(page);
    await host.stop();
    await open(page, from(CHOICES));
    await expectProven(page, CHOICES);
  });
});
