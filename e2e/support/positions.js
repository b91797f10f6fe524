// Games that specs start from, and the native command as the judge of the rules.
import { execFileSync } from "node:child_process";
import { command } from "./builds.js";

export const START = "6,6,6,6,6,6/0/6,6,6,6,6,6/0 s";
export const START_OF_FOUR = "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s";

/** The same stones, with North to move. */
export const forNorth = (position) => position.replace(/s$/, "n");

/** The same position with the sides swapped. */
export const flipped = (position) =>
  position.replace(/^(.+?\/\d+)\/(.+) (.)$/, (_, south, north, turn) => {
    return `${north}/${south} ${turn === "s" ? "n" : "s"}`;
  });

/** A game one move from any result. The computer has no choice, so no engine changes that. */
export const CROSSROADS = {
  game: { start: START_OF_FOUR, moves: "32661412561415222346415166" },
  position: "1,4,11,1,10,0/7/1,0,0,0,0,0/13 s",
  /** Ends the game at once, 35–13. */
  win: "s2",
  /** The computer's answer ends the game 24–24. */
  draw: "s1",
  /** The computer's answer ends the game 23–25. */
  loss: "s4",
};

/** Pit 1 captures 7, pit 4 gives an extra move, pit 5 does neither, and the rest are empty. */
export const CHOICES = "1,0,0,3,4,0/10/2,2,2,2,6,2/14 s";

export function replay(start, moves, rules = "standard") {
  const input = `${start}\t${moves}`;
  return String(execFileSync(command(), ["replay", "--rules", rules], { input })).trim();
}

/** The fourteen counts, in sowing order from South's pit 1. */
export const counts = (position) => position.match(/\d+/g).map(Number);

export const fromPosition = (position, level = "let") => `?position=${position}&level=${level}`;
