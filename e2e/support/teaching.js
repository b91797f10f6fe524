// Links, puzzles and lessons, as docs/formats.md and the data file describe them.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { command, repository } from "./builds.js";
import { play } from "./game.js";

export function sealed(payload) {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(payload)) hash = Math.imul(hash ^ byte, 0x01000193) >>> 0;
  return `?check=${payload.length}-${hash.toString(16).padStart(8, "0")}&${payload}`;
}

const inLink = (position) => position.replace(/[,/]/g, ".").replace(" ", "");

/** The review's story. */
export const storyOf = ({ start, moves }, opponent = "mellem") =>
  `gennemgang/${sealed(`game=${inLink(start)}-${opponent}-m${moves}`)}`;

/** The review's values, at the first move. */
export const reviewOf = (game, opponent) =>
  storyOf({ ...game, moves: `${game.moves}-0` }, opponent);

/** Pit 1 wins by 2 here. South plays pit 6, and loses. */
export const THROWN_AWAY = { start: "3,1,1,0,1,4/23/1,1,1,7,0,1/28 s", moves: "66456543344556" };

/** Move 8 turns a draw into a loss, and like most of the other mistakes it breaks a rule. */
export const OPEN_DOOR = {
  start: "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s",
  moves: "463362241636253632",
};

/** Move 2 turns a win into a loss, and is hard to see. */
export const EARLY_BLUNDER = {
  start: "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s",
  moves: "313426151623616563514536215261",
};

/** Pit 3 is the one move that keeps its 8 stones from being captured. Pit 1 costs 22. */
export const THREATENED = "3,1,8,1,0,0/11/3,1,2,0,3,4/11 s";

/** South's first turn, of two moves. The book has their values, so a review is quick. */
export const JUST_BEGUN = { start: "6,6,6,6,6,6/0/6,6,6,6,6,6/0 s", moves: "13" };

/** Its opening is beyond proof, and its analysis takes seconds. */
export const LONG_GAME = {
  start: "6,6,6,6,6,6/0/6,6,6,6,6,6/0 s",
  moves: "145326511345425432645666116365646562213655466456543344556",
};

export const PUZZLES = readFileSync(path.join(repository, "crates/teach/data/puzzles.tsv"), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((row) => {
    const [theme, difficulty, start, moves] = row.split("\t");
    const query = sealed(`puzzle=${inLink(start)}-${theme}-${difficulty}-m${moves}`);
    return { theme, difficulty, start, moves, address: `opgaver/${query}` };
  });

/** The exercises of each rule of thumb, from its example on. */
export const drillsOf = (rule) =>
  readFileSync(path.join(repository, "crates/teach/data/drills.tsv"), "utf8")
    .split(/\r?\n/)
    .map((row) => row.split("\t"))
    .filter(([own]) => own === rule)
    .map(([, start, moves]) => ({ start, moves }));

/** Plays a pit that is not the first of the solution. */
export async function playWrong(page, { start, moves }) {
  const isWrong = (count, index) => count !== "0" && index + 1 !== Number(moves[0]);
  await play(page, `s${start.split(/[,/]/).findIndex(isWrong) + 1}`);
}

export const coach = (page) => page.locator(".coach");
export const comment = (page) => page.locator(".comment");
export const marked = (page, kind) =>
  page.locator(`[data-pit].${kind}`).evaluateAll((pits) => pits.map((pit) => pit.dataset.pit));
export const graph = (page) => page.getByRole("slider");
export const analysed = (page) => expect(page.locator("[data-analysed]")).toBeAttached();

function native(name, lines, ...options) {
  const output = execFileSync(command(), [name, ...options], { input: lines.join("\n") });
  return String(output).trim().split("\n");
}

/** The start, and the position after each move. */
export function positionsOf({ start, moves }) {
  const lines = [...moves].map((_, ply) => `${start}\t${moves.slice(0, ply + 1)}`);
  return [start, ...native("replay", lines)];
}

export const positionAt = (game, ply = -1) => positionsOf(game).at(ply);

/** For each position, the exact margin after each of the six pits. */
export const exactMargins = (positions, rules = "standard") =>
  native("solve", positions, "--rules", rules).map((row) => row.split("\t").slice(1).map(Number));

/** Plays South's part of a solution. */
export async function solve(page, puzzle) {
  const positions = positionsOf(puzzle);
  for (const [ply, pit] of [...puzzle.moves].entries()) {
    if (positions[ply].endsWith("s")) await play(page, `s${pit}`);
  }
}

/** What `kalaha review` says of each move. */
export const reviewedNatively = ({ start, moves }) =>
  JSON.parse(native("review", [`${start}\t${moves}`])[0]);
