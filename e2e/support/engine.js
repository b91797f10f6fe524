// The engine on its own: in the browser's worker, and as the native command. With puppet.js, this
// is all that the tests know of the worker's JSON.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { command } from "./builds.js";
import { workerScript } from "./contents.js";

/** Openings, middle games and endings, for both sides and both numbers of stones. */
export const POSITIONS = [
  "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s",
  "6,6,6,6,6,6/0/6,6,6,6,6,6/0 n",
  "1,9,0,8,9,2/7/3,10,1,9,0,8/5 s",
  "2,0,11,3,10,9/6/9,1,2,10,4,0/5 n",
  "7,2,0,12,1,4/10/0,5,11,2,3,6/9 s",
  "3,8,8,0,2,11/4/8,8,1,0,9,7/3 n",
  "0,6,1,7,2,5/4/6,0,6,1,2,5/3 s",
  "2,0,4,1,6,3/9/1,5,0,2,7,1/7 n",
  "1,0,2,0,0,1/20/0,3,0,0,1,0/20 n",
  "0,0,0,0,0,15/25/1,0,2,0,3,1/25 s",
];

/** Starts a worker as `window.engine` on a page without the app. Gives the time to ready, in ms. */
export async function startEngine(page, host, { simd }) {
  const script = workerScript(host.folder);
  if (!simd) {
    const source = readFileSync(path.join(host.folder, script), "utf8");
    const body = `WebAssembly.validate = () => false;\n${source}`;
    await page.route(host.url + script, (route) =>
      route.fulfill({ body, contentType: "text/javascript" }),
    );
  }
  await page.goto(`${host.url}404.html`);
  return page.evaluate(async (script) => {
    const start = performance.now();
    window.engine = new Worker(script);
    await new Promise((resolve, reject) => {
      window.engine.onmessage = resolve;
      window.engine.onerror = () => reject(new Error("the worker reported an error"));
    });
    return performance.now() - start;
  }, script);
}

/** With `varies`, the moves of an ordinary game, where `level` may also be "tilpasset40". */
export function workerMoves(page, positions, level, seed, varies = false, rules = "standard") {
  const withRules = (position) => (rules === "standard" ? position : `${position} ${rules}`);
  const requests = positions
    .map(withRules)
    .map((position) => ({ move: { position, computer: level, seed, varies } }));
  return page.evaluate(async (requests) => {
    const moves = [];
    for (const request of requests) {
      window.engine.postMessage(JSON.stringify(request));
      const { data } = await new Promise((resolve) => (window.engine.onmessage = resolve));
      moves.push(JSON.parse(data).reply.move);
    }
    return moves;
  }, requests);
}

/** What `kalaha move` answers with these options. */
export function commandMoves(file, options, positions) {
  const output = execFileSync(file, ["move", ...options], { input: positions.join("\n") });
  const lines = String(output).split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line));
}

export function nativeMoves(positions, level, seed, varies = false, rules = "standard") {
  const [, strength] = level.split("tilpasset");
  const player = strength ? ["--strength", strength] : ["--level", level];
  const options = [...player, "--seed", String(seed), ...(varies ? ["--vary"] : [])];
  return commandMoves(command(), [...options, "--rules", rules], positions);
}
