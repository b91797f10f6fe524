// Mester in the worker against the native command, on the same positions in the same run.
import { readFileSync } from "node:fs";
import path from "node:path";
import { command, earlierBuild, repository } from "../support/builds.js";
import { commandMoves, startEngine, workerMoves } from "../support/engine.js";
import { Host } from "../support/server.js";
import { median } from "./median.js";

const ROUNDS = 5;
/** The positions of `kalaha bench`. */
const WORK = readFileSync(path.join(repository, "crates/cli/data/bench.txt"), "utf8")
  .split("\n")
  .filter((line) => /^\d/.test(line));

async function timed(work) {
  const start = performance.now();
  const moves = await work();
  const positions = moves.reduce((sum, move) => sum + move.positions, 0);
  return { seconds: (performance.now() - start) / 1000, positions };
}

/** Millions of positions a second, without the time that the command takes to start. */
async function nativeRate(file) {
  const mester = (positions) => timed(() => commandMoves(file, ["--level", "mester"], positions));
  const idle = await mester([]);
  const { seconds, positions } = await mester(WORK);
  return positions / (seconds - idle.seconds) / 1e6;
}

async function inWorker(browser, host, simd) {
  const page = await browser.newPage();
  const startTime = await startEngine(page, host, { simd });
  const { seconds, positions } = await timed(() => workerMoves(page, WORK, "mester", 0));
  // Once loaded, wasm-bindgen's loader only hands back the module's exports.
  const bytes = await page
    .workers()[0]
    .evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
  await page.close();
  return { startTime, rate: positions / seconds / 1e6, bytes };
}

async function oneRound(browser, host, file) {
  const simd = await inWorker(browser, host, true);
  const plain = await inWorker(browser, host, false);
  return { ...simd, plain: plain.rate, native: await nativeRate(file) };
}

function speedUps(rounds, earlierRounds) {
  const row = (name, key, atLeast) => ({
    name: `Against the earlier build, ${name}`,
    value: median(rounds.map((round, index) => round[key] / earlierRounds[index][key])),
    unit: "times",
    digits: 2,
    atLeast,
  });
  return [
    row("native", "native", 1.25),
    row("with SIMD", "rate", 1.5),
    row("without SIMD", "plain", 2.5),
  ];
}

export async function engine(browser, host) {
  const earlier = earlierBuild();
  const earlierHost = earlier && (await Host.start(earlier.site));
  const [rounds, earlierRounds] = [[], []];
  while (rounds.length < ROUNDS) {
    rounds.push(await oneRound(browser, host, command()));
    if (earlier) earlierRounds.push(await oneRound(browser, earlierHost, earlier.file));
  }
  await earlierHost?.stop();
  const typical = (key) => median(rounds.map((round) => round[key]));
  const rate = { unit: "million/s", digits: 1 };
  const share = (100 * typical("rate")) / typical("native");
  return [
    { name: "Worker ready", value: typical("startTime"), unit: "ms", atMost: 300 },
    { name: "Worker's wasm memory", value: typical("bytes") / 1e6, unit: "MB", atMost: 64 },
    { name: "Positions, native", value: typical("native"), ...rate, atLeast: 20 },
    { name: "Positions, worker with SIMD", value: typical("rate"), ...rate },
    { name: "Positions, worker without SIMD", value: typical("plain"), ...rate },
    { name: "Worker with SIMD against native", value: share, unit: "%", atLeast: 60 },
    {
      name: "A move of a million positions",
      value: 1000 / typical("rate"),
      unit: "ms",
      atMost: 100,
    },
    ...(earlier ? speedUps(rounds, earlierRounds) : []),
  ];
}
