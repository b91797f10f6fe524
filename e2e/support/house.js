// Husregler, and games under them.
import { button } from "./game.js";
import { choose, chooseMore } from "./table.js";

export const NAMED_SETS = [
  ["Standard", "standard"],
  ["Lavine", "relay,no-capture"],
  ["Svensk", "finisher"],
  ["Tom fangst", "empty-capture"],
];

/** Under `relay,no-capture`, pit 6 makes 64 lifts. */
export const LONGEST_RELAY = "5,6,2,6,5,9/0/1,16,3,12,7,0/0 s";

/** The line above a board whose rules are not the standard ones. */
export const rulesTag = (page) => page.locator(".rules-tag");

export async function chooseRules(page, ...answers) {
  await chooseMore(page, "Husregler");
  for (const answer of answers) await choose(page, answer);
  await button(page, "Færdig").click();
}
