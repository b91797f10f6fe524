// All that the tests know of the app's storage: its keys, and the shapes of its values.
//
// What is written here has the form that a release stored, which the app must always read. What is
// read here has the form that the app writes today.
import { expect } from "@playwright/test";
import { CROSSROADS } from "./positions.js";
import { started } from "./shell.js";

export const KEYS = {
  game: "kalaha.game",
  twoPlayers: "kalaha.two-players",
  settings: "kalaha.settings",
  progress: "kalaha.progress",
  resultPrefix: "kalaha.result.",
  recentPrefix: "kalaha.recent.",
  damagedPrefix: "kalaha.damaged.",
};

// Entries to arrive with.

export const envelope = (data, version = 1) => JSON.stringify({ version, data });

const gameId = (number) => number.toString(16).padStart(16, "0");

export const COACH_ON = { "kalaha.options": envelope({ coach: true }) };

export const savedSettings = (settings) => ({ [KEYS.settings]: envelope(settings) });

export const savedByLaterRelease = (key) => ({ [key]: envelope({ board: "round" }, 99) });

export function savedGame(game, level = "let", id = 0xca1aba) {
  const saved = { id: gameId(id), opponent: { computer: level }, game, helped: false };
  return { [KEYS.game]: envelope(saved) };
}

/** A game in which the person plays North. */
export function savedAsNorth(game, level = "let") {
  const seats = { south: { computer: level }, north: "person" };
  return { [KEYS.game]: envelope({ id: gameId(0xca1aba), seats, game, helped: false }, 2) };
}

export function savedForTwo(game) {
  const saved = { id: gameId(0xb2), opponent: "person", game, helped: false };
  return { [KEYS.twoPlayers]: envelope(saved) };
}

/** Entries for results such as `{ level: "let", margin: 4 }`, oldest first. */
export function savedResults(results, firstId = 1) {
  const entries = results.map((result, index) => [
    KEYS.resultPrefix + gameId(firstId + index),
    envelope({ level: "let", helped: false, at: 1_700_000_000_000 + firstId + index, ...result }),
  ]);
  return Object.fromEntries(entries);
}

/** Entries for games that were finished here, one a day from 1 January 2020. */
export function savedFinishedGames(games, level) {
  const entries = games.map((game, index) => [
    KEYS.recentPrefix + gameId(1 + index),
    envelope({ opponent: { computer: level }, game, at: Date.UTC(2020, 0, 1 + index, 12) }),
  ]);
  return Object.fromEntries(entries);
}

/** Entries for counted games against Mellem that were lost here, oldest first. */
export function savedLosses(games) {
  const results = savedResults(games.map(() => ({ level: "mellem", margin: -8 })));
  return { ...savedFinishedGames(games, "mellem"), ...results };
}

/** A game under house rules that the person gave up. */
export function savedHouseLoss({ start, moves }, rules) {
  const game = { start: `${start} ${rules}`, moves, gave_up: "south" };
  const seats = { south: "person", north: { computer: "let" } };
  return { [KEYS.recentPrefix + gameId(0xaa)]: envelope({ seats, game, at: 1 }, 3) };
}

/** The same backup file, from a player who has chosen `language`. */
export function withLanguage(backup, language) {
  const file = JSON.parse(backup);
  file.values[KEYS.settings].data.language = language;
  return JSON.stringify(file);
}

// Ways to arrive.

/** Gives the browser these settings, unless it has some already. Call it before `goto`. */
export async function presetSettings(page, settings) {
  await page.context().addInitScript(
    ([key, text]) => {
      if (location.protocol === "about:" || localStorage.getItem(key)) return;
      localStorage.setItem(key, text);
    },
    [KEYS.settings, envelope(settings)],
  );
}

/** Writes `entries` behind the back of the page. */
export async function writeEntries(page, entries) {
  await page.evaluate((json) => {
    for (const [key, text] of Object.entries(JSON.parse(json))) localStorage.setItem(key, text);
  }, JSON.stringify(entries));
}

/** Leaves the app for a page without it, and stores `entries` there. */
export async function store(page, entries) {
  await page.goto("./404.html");
  await writeEntries(page, entries);
}

/** Opens the front page with `entries` stored, and no animation unless `settings` say otherwise. */
export async function openWith(page, entries, settings = {}) {
  await store(page, { ...savedSettings({ speed: "instant", ...settings }), ...entries });
  await page.goto("./");
  await started(page);
}

export async function openAtCrossroads(page, { level, ...settings } = {}) {
  await openWith(page, savedGame(CROSSROADS.game, level), settings);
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

// What the app has stored. Prefer what a player sees, where that tells the same.

/** Every key's text. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function storedData(page, key) {
  return JSON.parse((await stored(page))[key] ?? "{}").data;
}

export async function storedLanguage(page) {
  return (await storedData(page, KEYS.settings))?.language;
}

/** A game with its start in plain notation, and with the seed that its id is to the computer. */
function plainGame({ id, game }) {
  const [rows, side, rules = "standard"] = game.start.split(" ");
  return { id, start: `${rows} ${side}`, moves: game.moves, rules, seed: BigInt(`0x${id}`) };
}

export async function storedGame(page, key = KEYS.game) {
  const saved = await storedData(page, key);
  return saved && plainGame(saved);
}

/** The saved game's moves, which are ahead of a board that is still sowing. */
export async function savedMoves(page, key) {
  return (await storedGame(page, key))?.moves;
}

export async function expectSavedMoves(page, moves) {
  await expect.poll(() => savedMoves(page)).toEqual(moves);
}

/** Of all that `stored` gives: the games on a board or waiting, and the ids of the finished. */
export function gamesIn(entries) {
  const [open, finishedIds] = [[], []];
  for (const [key, text] of Object.entries(entries)) {
    const { data } = JSON.parse(text);
    const saved = data.saved ?? data;
    if (key.startsWith(KEYS.recentPrefix)) finishedIds.push(key.split(".")[2]);
    else if (saved.id && saved.game) open.push(plainGame(saved));
  }
  return { open, finishedIds };
}
