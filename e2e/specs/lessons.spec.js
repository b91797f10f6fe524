import { reachMidSowing, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play } from "../support/game.js";
import { START_OF_FOUR } from "../support/positions.js";
import { savedLosses, store } from "../support/saved.js";
import { listen } from "../support/spies.js";
import { chooser, expectBoard, goTo, link, reload } from "../support/table.js";
import { coach, drillsOf, marked, playWrong, solve, THROWN_AWAY } from "../support/teaching.js";

const LESSONS = [
  ["Fordel kuglerne", "2"],
  ["Din kalaha", "5"],
  ["Ekstra tur", "4"],
  ["Fang kugler", "3"],
  ["Spillet slutter", "64"],
  ["Tæl hen til kalahaen", "1"],
  ["Planlæg slutningen", "4"],
];

const title = (page) => page.getByRole("heading", { level: 1 });
const offer = (page) => page.getByRole("link", { name: /Ny i kalaha/ });

test("a newcomer takes the offer, does the first lessons and goes on to play", async ({ page }) => {
  await open(page);
  await offer(page).click();
  for (const [index, [name, moves]] of LESSONS.entries()) {
    await expect(title(page)).toHaveText(name);
    for (const move of moves) await play(page, `s${move}`);
    await expect(coach(page)).toContainText("Flot!");
    await expect(page.getByText("Klaret")).toHaveCount(index + 1);
    if (name === "Spillet slutter") {
      await link(page, "Spil nu").click();
      await expect(chooser(page)).toHaveText("Sneglen 4 kugler");
      await goTo(page, "Lær", "Lektioner");
    } else {
      await link(page, "Næste").click();
    }
  }
  await expect(title(page)).toHaveText("Ekstra tur først");
  await open(page);
  await expectBoard(page, START_OF_FOUR);
  await expect(offer(page)).toHaveCount(0);
});

test("a rule of thumb is shown, then asked for three times, and has more exercises", async ({
  page,
}) => {
  const drills = drillsOf("block");
  await open(page, "laer/?lesson=foresee");
  await expect(pit(page, `s${drills[0].moves}`)).toHaveAttribute("data-hint");
  await expect(coach(page)).toContainText(`Luk døren! Efter hul ${drills[0].moves} kan`);
  expect(await marked(page, "ready")).toHaveLength(1);
  await solve(page, drills[0]);
  await link(page, "Prøv selv").click();
  for (const step of [1, 2, 3]) {
    await expectBoard(page, drills[step].start);
    await expect(page.getByText("Klaret")).toHaveCount(0);
    await expect(page.locator("[data-hint]")).toHaveCount(0);
    await solve(page, drills[step]);
    if (step < 3) await link(page, "Næste").click();
  }
  await expect(page.getByText("Klaret")).toHaveCount(1);
  await link(page, "Flere øvelser").click();
  await reload(page);
  await expectBoard(page, drills[4].start);
  await page.goBack();
  await expect(page.locator(".page-head")).toContainText("Øvelse 3 af 3");
});

test("Lær opens on today's practice, with the rule that the player broke", async ({ page }) => {
  await store(page, savedLosses([THROWN_AWAY]));
  await open(page, "skole/");
  const tasks = page.locator(".today").getByRole("link");
  await expect(tasks).toHaveText([/Dagens opgave/, /Lær af dine fejl/, /Fyld sparegrisen/]);
  await tasks.nth(1).click();
  await play(page, "s1");
  await page.goBack();
  await expect(tasks.nth(1)).toContainText("Klaret. Du er færdig for i dag.");
  await tasks.nth(2).click();
  await expect(title(page)).toHaveText("Fyld sparegrisen");
});

test("Lektioner opens the first lesson that is not done, and a pick moves the focus", async ({
  page,
}) => {
  await open(page, "laer/");
  await play(page, "s2");
  await expect(title(page)).toHaveText(LESSONS[0][0]);
  await open(page, "laer/");
  await expect(title(page)).toHaveText(LESSONS[1][0]);

  await page.getByRole("link", { name: "Spillet slutter" }).press("Enter");
  await expect(page.locator("[data-pit]:focus")).toBeInViewport();
  for (const move of "64") await play(page, `s${move}`);
  await expect(coach(page)).toContainText("Flot!");
  await expect(coach(page)).not.toContainText("alle reglerne");
});

test("a wrong move is played out, explained and taken back", async ({ page }) => {
  const drill = drillsOf("guard")[1];
  await open(page, "laer/?lesson=defend&step=1");
  await playWrong(page, drill);
  await expect(coach(page)).toContainText(/Så kan modstanderen fange \d+ kugler/);
  await expect(page.getByText("Klaret")).toHaveCount(0);

  await button(page, "Prøv igen").click();
  await expectBoard(page, drill.start);
  await button(page, "Tip").click();
  await expect(pit(page, `s${drill.moves}`)).toHaveAttribute("data-hint");
  await expect(coach(page)).toContainText(`Se dig for! Med hul ${drill.moves} undgår du`);
  await solve(page, drill);
  await expect(coach(page)).toContainText("Flot!");
});

test("a double click on Næste does not give the next solution away", async ({ page }) => {
  await open(page, "laer/");
  await play(page, "s2");
  const { x, y } = await link(page, "Næste").boundingBox();
  await page.mouse.click(x + 20, y + 20);
  await expect(title(page)).toHaveText("Din kalaha");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(coach(page)).toContainText(
    "Vælg det hul, der har kugler nok til at nå hele vejen rundt.",
  );
  await expect(button(page, "Vis løsningen")).toBeFocused();
});

test("a lesson works by keys and by ear, in English", async ({ page }) => {
  const heard = await listen(page);
  await open(page, "en/learn/?lesson=extra-move");
  await expect.poll(heard).toContainEqual(expect.stringMatching(/again\. Get an extra move\.$/));

  await page.keyboard.press("5");
  await expect(button(page, "Try again")).toBeFocused();
  const lines = [];
  await expect.poll(async () => lines.push(...(await heard()))).toBe(2);
  expect(lines).toEqual([
    "You played pit 5.",
    "Not quite. From pit 5 the store is 2 away, but there were 4 stones.",
  ]);
  await page.keyboard.press("Enter");
  await page.keyboard.press("4");
  await expect(link(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("Capture stones");
});

test("a reload and Back keep to the lesson, and an unknown one is the first", async ({ page }) => {
  await open(page, "laer/?lesson=nonsense");
  await expect(title(page)).toHaveText("Fordel kuglerne");
  await link(page, "Fang kugler").click();
  await link(page, "Ekstra tur først").click();
  await reload(page);
  await expect(title(page)).toHaveText("Ekstra tur først");
  await page.goBack();
  await expect(title(page)).toHaveText("Fang kugler");
});

test("leaving in mid-sowing does no harm", async ({ page }) => {
  await stopTime(page);
  await open(page, "laer/?lesson=lap", { speed: "normal" });
  for (const [move, leave] of [
    ["s5", () => link(page, "Tæl hen til kalahaen").click()],
    ["s2", () => goTo(page, "Lær", "Dagens opgave")],
  ]) {
    await pit(page, move).click();
    await reachMidSowing(page);
    await leave();
    await page.clock.runFor(10_000);
    await expect(board(page)).toHaveAttribute("data-state", "ready");
  }
  await expect(title(page)).toHaveText("Dagens opgave");
});
