import { nativeMoves, POSITIONS, startEngine, workerMoves } from "../support/engine.js";
import { expect, test } from "../support/fixtures.js";
import { NAMED_SETS } from "../support/house.js";

for (const [simd, wasm] of [
  [true, "kalaha-worker-simd_bg.wasm"],
  [false, "kalaha-worker_bg.wasm"],
]) {
  test(`${wasm} gives the native command's moves and counts`, async ({ page, host }) => {
    await startEngine(page, host, { simd });
    const loaded = host.requests.filter((path) => path.endsWith(".wasm"));
    expect(loaded).toEqual([expect.stringContaining(wasm)]);

    for (const level of ["let", "mellem", "svaer", "mester"]) {
      const moves = await workerMoves(page, POSITIONS, level, 7);
      expect(nativeMoves(POSITIONS, level, 7), level).toMatchObject(moves);
    }
    for (const computer of ["svaer", "mester", "tilpasset10", "tilpasset85"]) {
      const moves = await workerMoves(page, POSITIONS, computer, 7, true);
      expect(nativeMoves(POSITIONS, computer, 7, true), computer).toMatchObject(moves);
    }
    // A search that far from the end depends on the network of its rules.
    const middleGame = [POSITIONS[2]];
    for (const [name, rules] of NAMED_SETS.slice(1)) {
      const moves = await workerMoves(page, middleGame, "mester", 7, false, rules);
      expect(nativeMoves(middleGame, "mester", 7, false, rules), name).toMatchObject(moves);
    }
  });
}

for (const file of ["worker.js", "simd.js", "simd_bg.wasm"]) {
  test(`a worker without its ${file} reports an error`, async ({ page, host, allowErrors }) => {
    allowErrors(/404|WebAssembly|importScripts/);
    host.isMissing = (path) => path.endsWith(file);
    await expect(startEngine(page, host, { simd: true })).rejects.toThrow("reported an error");
  });
}
