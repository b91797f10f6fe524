// What the browser has stored, and ways to arrive with something stored.
import { expect } from "@playwright/test";
import { open } from "./game.js";
import { CROSSROADS } from "./positions.js";

export const envelope = (data, version = 1) => JSON.stringify({ version, data });

export const COACH_ON = { "kalaha.options": envelope({ coach: true }) };

const gameId = (number) => number.toString(16).padStart(16, "0");

export function savedGame(game, level = "let", id = 0xca1aba) {
  const session = { id: gameId(id), opponent: { computer: level }, game, helped: false };
  return { "kalaha.game": envelope(session) };
}

/** A game in which the person plays North. */
export function savedAsNorth(game, level = "let") {
  const seats = { south: { computer: level }, north: "person" };
  return { "kalaha.game": envelope({ id: gameId(0xca1aba), seats, game, helped: false }, 2) };
}

/** Entries for results such as `{ level: "let", margin: 4 }`, oldest first. */
export function savedResults(results, firstId = 1) {
  const entries = results.map((result, index) => [
    `kalaha.result.${gameId(firstId + index)}`,
    envelope({ level: "let", helped: false, at: 1_700_000_000_000 + firstId + index, ...result }),
  ]);
  return Object.fromEntries(entries);
}

/** Entries for counted games against Mellem that were lost here, oldest first. */
export function savedLosses(games) {
  const entries = games.map((game, index) => [
    `kalaha.recent.${gameId(1 + index)}`,
    envelope({ opponent: { computer: "mellem" }, game, at: 1_700_000_000_001 + index }),
  ]);
  const results = savedResults(games.map(() => ({ level: "mellem", margin: -8 })));
  return { ...Object.fromEntries(entries), ...results };
}

/** Leaves the app for a page without it, and stores `entries` there. */
export async function store(page, entries) {
  await page.goto("./404.html");
  await page.evaluate((json) => {
    for (const [key, text] of Object.entries(JSON.parse(json))) localStorage.setItem(key, text);
  }, JSON.stringify(entries));
}

export async function openWith(page, entries, settings = {}) {
  await store(page, { "kalaha.settings": envelope({ speed: "instant", ...settings }), ...entries });
  await open(page);
}

export async function openAtCrossroads(page, { level, ...settings } = {}) {
  await openWith(page, savedGame(CROSSROADS.game, level), settings);
}

/** Every key's text. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export async function storedData(page, key) {
  return JSON.parse((await stored(page))[key] ?? "{}").data;
}

/** The saved game's moves, which are ahead of a board that is still sowing. */
export async function savedMoves(page, key = "kalaha.game") {
  return (await storedData(page, key))?.game.moves;
}

export async function expectSavedMoves(page, moves) {
  await expect.poll(() => savedMoves(page)).toEqual(moves);
}

/** Call it before `goto`. */
export function blockStorage(page) {
  return page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
}
