// A live game between two browsers on this machine, through a real ntfy.
import { liveSite } from "../support/builds.js";
import { board, lastFilledPit, pit, position } from "../support/game.js";
import { accept, expectSameBoards, invite, startNtfy } from "../support/live.js";
import { freeAddress, Host } from "../support/server.js";
import { median } from "./median.js";

const MOVES = 15;

export async function live(browser) {
  const [address, host] = [await freeAddress(), await Host.start(liveSite())];
  const stop = await startNtfy(address);
  host.relay = address.href;
  const visit = () => browser.newPage({ baseURL: host.url, locale: "da", serviceWorkers: "block" });
  const [south, north, delays] = [await visit(), await visit(), []];
  await accept(north, await invite(south, "Anna"));
  for (let move = 0; move < MOVES; move++) {
    const name = lastFilledPit(await position(south));
    const [mover, other] = name.startsWith("s") ? [south, north] : [north, south];
    await board(other).evaluate((board) => {
      window.shown = new Promise((resolve) =>
        new MutationObserver(() => resolve(Date.now())).observe(board, {
          attributeFilter: ["data-state"],
        }),
      );
    });
    const tapped = await pit(mover, name).evaluate((pit) => [Date.now(), pit.click()][0]);
    delays.push((await other.evaluate(() => window.shown)) - tapped);
    await other.locator("[data-state=ready]").waitFor();
    await expectSameBoards(other, mover);
  }
  await Promise.all([south.close(), north.close()]);
  await Promise.all([stop(), host.stop()]);
  const name = "From a tap to a sowing on the other board";
  return [
    { name, value: median(delays), unit: "ms", atMost: 300 },
    { name: "The same, at worst", value: Math.max(...delays), unit: "ms" },
  ];
}
