// Choosing house rules, and reading them.
import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { board, button, open, play, position } from "../support/game.js";
import { chooseRules, rulesTag } from "../support/house.js";
import { expectNoSidewaysScroll, expectTableInView, smallTargets } from "../support/layout.js";
import { counts, START } from "../support/positions.js";
import { started } from "../support/shell.js";
import {
  choose,
  chooseMore,
  chooser,
  closeDialog,
  dialog,
  expectBoard,
  goTo,
  openDialog,
  radio,
  reload,
} from "../support/table.js";
import { coach } from "../support/teaching.js";
import { PHONE } from "../support/touch.js";

const expectRules = (page, rules) => expect(board(page)).toHaveAttribute("data-rules", rules);

test("a first visit is asked nothing, and plays by the standard rules", async ({ page }) => {
  await open(page);
  await expectRules(page, "standard");
  await play(page, "s2");
  await expect(rulesTag(page)).toHaveCount(0);
});

test("each answer changes its small board, and the choice lasts", async ({ page, context }) => {
  await open(page);
  await chooser(page).click();
  await page.getByRole("button", { name: "Husregler Standard" }).click();
  const house = dialog(page, "Husregler");
  const boards = house.locator(".diagrams .name");
  await expect(boards).toHaveText(Array(4).fill(["Før", "Standard"]).flat());
  await choose(page, "Altid");
  await expect(radio(page, "Tom fangst")).toBeChecked();
  await choose(page, "Den, der går ud");
  await expect(boards.nth(3)).toHaveText("Tom fangst");
  await choose(page, "Når man ikke kan flytte");
  await expect(boards.nth(5)).toHaveText("Sen slutning");
  await expect(boards.nth(7)).toHaveText("Først ude får resten");
  await expect(house).toContainText("Jeres egen blanding.");

  await page.goBack();
  await expect(house).toBeHidden();
  await reload(page);
  await expectRules(page, "empty-capture,finisher,late-end");
  const other = await context.newPage();
  await open(other, "to-spillere/");
  await expectRules(other, "empty-capture,finisher,late-end");
});

test("relay suggests a mixed start, and warns of the even one", async ({ page }) => {
  await open(page);
  await chooseMore(page, "Husregler");
  await choose(page, "Lavine");
  await expect(radio(page, "Blandet start")).toBeChecked();
  const pits = counts(await position(page));
  expect(new Set(pits).size).toBeGreaterThan(2);
  expect(pits.slice(0, 7).reduce((sum, count) => sum + count)).toBe(36);

  await choose(page, "Lige mange");
  await expect(dialog(page, "Husregler")).toContainText(/Pas på.*vinde allerede i første tur/);
  await expectBoard(page, START);

  // One that the player chose outlasts the relay.
  for (const answer of ["Blandet start", "Svensk"]) await choose(page, answer);
  await expect(radio(page, "Blandet start")).toBeChecked();
});

test("a game under way keeps its rules until the player gives it up", async ({ page }) => {
  await open(page);
  await play(page, "s2");
  await chooseMore(page, "Husregler");
  await choose(page, "Svensk");
  await expect(dialog(page, "Husregler")).toContainText("Ændringen gælder fra næste spil.");
  await button(page, "Nyt spil nu").click();
  await expectRules(page, "standard");
  await button(page, "Start nyt spil").click();
  await expectRules(page, "finisher");
});

test("the rules can be read as they apply, from the board and from Regler", async ({ page }) => {
  await open(page);
  await chooseRules(page, "Svensk");
  await rulesTag(page).click();
  const rule = /Husregel: Når spillet er slut, får den, der har den tomme side, alle/;
  await expect(dialog(page, "Reglerne i dette spil")).toContainText(rule);
  await button(page, "Skift husregler").click();
  await button(page, "Færdig").click();
  await goTo(page, "Lær", "Regler");
  await expect(page.locator(".own-rules")).toBeFocused();
  await expect(page.locator(".own-rules")).toContainText(rule);
});

test("puzzles and lessons stay standard and say so, but for one lesson a rule", async ({
  page,
}) => {
  await open(page);
  await chooseRules(page, "Lavine");
  for (const address of ["opgaver/", "laer/"]) {
    await open(page, address);
    await expectRules(page, "standard");
    await expect(rulesTag(page)).toHaveText("Her gælder standardreglerne og ikke dine husregler.");
  }
  await page.locator(".syllabus").getByRole("link", { name: "Stafet" }).click();
  for (const [rules, moves] of [
    ["relay", "1"],
    ["empty-capture", "4"],
    ["no-capture", "3"],
    ["finisher", "64"],
    ["late-end", "5"],
  ]) {
    await expectRules(page, rules);
    for (const move of moves) await play(page, `s${move}`);
    await expect(coach(page)).toContainText("Flot!");
    await page.locator(".practice a.primary").click();
  }
  await expectRules(page, "relay,no-capture");
});

test("it is all there in English", async ({ page }) => {
  await open(page);
  await chooseRules(page, "Lavine");
  await page.goto("./en/");
  await started(page);
  await expect(rulesTag(page)).toHaveText("House rules: Avalanche, mixed start");
  await rulesTag(page).click();
  await button(page, "Change house rules").click();
  await expect(page.locator(".diagrams .name").nth(1)).toHaveText("Sow on");
});

test.describe(() => {
  test.use(PHONE);

  test("on a phone it fits, and is open to all", async ({ page }) => {
    await open(page);
    await chooseMore(page, "Husregler");
    for (const answer of ["Lavine", "Den, der går ud"]) await choose(page, answer);
    await expectNoViolations(page);
    expect(await smallTargets(dialog(page, "Husregler"))).toEqual([]);
    await button(page, "Færdig").click();
    await expectTableInView(page);
    await expectNoSidewaysScroll(page);
    await rulesTag(page).click();
    await expectNoViolations(page);
  });
});

test("a change in mid-game tells this game's rules from the next one's", async ({ page }) => {
  await open(page);
  await chooseRules(page, "Svensk");
  await play(page, "s2");
  await chooseRules(page, "Lavine");
  const both = "Dette spil: Svensk. Næste spil: Lavine, blandet start.";
  await expect(page.locator(".own-rules")).toContainText(both);
  await expect(await openDialog(page, "Mere")).toContainText(both);
  await closeDialog(page);
  await button(page, "Fuld skærm").click();
  await expect(rulesTag(page)).toHaveText("Husregler: Svensk");
  await expect(rulesTag(page)).toBeInViewport();
  await expectTableInView(page);
});
