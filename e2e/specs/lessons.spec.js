import { reachMidSowing, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { board, button, open, pit, play, position } from "../support/game.js";
import { START_OF_FOUR } from "../support/positions.js";
import { listen } from "../support/spies.js";
import { chooser, expectBoard, goTo, link, reload } from "../support/table.js";
import { coach } from "../support/teaching.js";

const LESSONS = [
  ["Fordel kuglerne", "2"],
  ["Din kalaha", "5"],
  ["Ekstra tur", "4"],
  ["Fang kugler", "3"],
  ["Spillet slutter", "64"],
  ["Tæl hen til kalahaen", "1"],
  ["Den nærmeste først", "531"],
  ["Pas på de tomme huller", "3"],
  ["Planlæg slutningen", "4"],
  ["Gør ekstra ture klar", "4656"],
  ["Forbered en fangst", "43"],
  ["Se to ture frem", "12"],
  ["Gem bunken", "45"],
  ["Lad modstanderen løbe tør", "34"],
  ["Spar på trækkene", "545"],
];

const title = (page) => page.getByRole("heading", { level: 1 });
const offer = (page) => page.getByRole("link", { name: /Ny i kalaha/ });

test("a newcomer takes the offer, does every lesson and goes on to play", async ({ page }) => {
  await open(page);
  await offer(page).click();
  for (const [index, [name, moves]] of LESSONS.entries()) {
    await expect(title(page)).toHaveText(name);
    for (const move of moves) await play(page, `s${move}`);
    await expect(coach(page)).toContainText("Flot!");
    await expect(page.getByText("Klaret")).toHaveCount(index + 1);
    if (name === "Spillet slutter") {
      await link(page, "Spil nu").click();
      await expect(chooser(page)).toHaveText("Tilpasset 0 4 kugler");
      await goTo(page, "Lær", "Lektioner");
    } else {
      await link(page, index < LESSONS.length - 1 ? "Næste" : "Spil et spil").click();
    }
  }
  await expectBoard(page, START_OF_FOUR);
  await expect(offer(page)).toHaveCount(0);

  await open(page, "laer/");
  await expect(page.getByText("Klaret")).toHaveCount(LESSONS.length);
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
  await open(page, "laer/?lesson=defend");
  const start = await position(page);
  await play(page, "s4");
  await expect(coach(page)).toContainText("Så kan modstanderen fange 9 kugler.");
  await expect(board(page)).toHaveAttribute("data-position", /\/20 s$/);
  await expect(page.getByText("Klaret")).toHaveCount(0);

  await button(page, "Prøv igen").click();
  await expectBoard(page, start);
  await button(page, "Tip").click();
  await expect(pit(page, "s3")).toHaveAttribute("data-hint");
  await play(page, "s3");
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
  await link(page, "Den nærmeste først").click();
  await reload(page);
  await expect(title(page)).toHaveText("Den nærmeste først");
  await page.goBack();
  await expect(title(page)).toHaveText("Fang kugler");
});

test("leaving in mid-sowing does no harm", async ({ page }) => {
  await stopTime(page);
  await open(page, "laer/?lesson=lap", { speed: "normal" });
  for (const [move, leave] of [
    ["s5", () => link(page, "Tæl hen til kalahaen").click()],
    ["s2", () => goTo(page, "Lær", "Opgaver")],
  ]) {
    await pit(page, move).click();
    await reachMidSowing(page);
    await leave();
    await page.clock.runFor(10_000);
    await expect(board(page)).toHaveAttribute("data-state", "ready");
  }
  await expect(title(page)).toHaveText("Dagens opgave");
});
