// Live games, and the real relay that they go through.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { board, lastFilledPit, open, pit, position } from "./game.js";
import { receive } from "./friends.js";

/** Starts a program, and gives a function that ends it. It has started once `url` answers. */
export async function startServer(url, program, parameters) {
  const server = spawn(program, parameters, { stdio: ["ignore", "ignore", "inherit"] });
  const ended = once(server, "exit");
  const stop = () => (server.kill("SIGKILL"), ended);
  try {
    await Promise.race([
      expect(() => fetch(url)).toPass({ intervals: [50], timeout: 30_000 }),
      ended.then(() => Promise.reject(new Error(`${program} has ended`))),
    ]);
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}

/** It keeps its messages in memory, so a restart loses them. */
export const startNtfy = (address) =>
  startServer(address, "ntfy", [
    "serve",
    "--log-level=error",
    `--listen-http=${address.host}`,
    "--visitor-request-limit-burst=1000",
  ]);

export const expectConnection = (page, state) =>
  expect(board(page)).toHaveAttribute("data-connection", state);

/** Starts a live game on `ven/` after any `choose`, and gives its invitation. */
export async function invite(page, name, choose = () => undefined) {
  await open(page, "ven/");
  await page.getByLabel("Dit navn").fill(name);
  await choose();
  await page.locator("[data-live]").click();
  await expectConnection(page, "waiting");
  return page.locator("[data-invite-link]").getAttribute("data-invite-link");
}

export async function accept(page, link, name = "") {
  await receive(page, link);
  await page.getByLabel("Dit navn").fill(name);
  await page.locator("[data-accept]").click();
  await expectConnection(page, "live");
}

export async function expectSameBoards(...pages) {
  const [first, ...others] = pages;
  const shown = await position(first);
  for (const page of others) await expect(board(page)).toHaveAttribute("data-position", shown);
}

/** Plays one sowing, and waits until each of the `others` shows it. */
export async function playLive(page, name, ...others) {
  const before = await position(page);
  await pit(page, name).and(page.locator(".playable")).dispatchEvent("click");
  await expect(board(page)).not.toHaveAttribute("data-position", before);
  await expectSameBoards(page, ...others);
}

export async function playLiveToEnd(south, north) {
  while ((await board(south).getAttribute("data-state")) !== "over") {
    const name = lastFilledPit(await position(south));
    const [mover, other] = name.startsWith("s") ? [south, north] : [north, south];
    await playLive(mover, name, other);
  }
}
