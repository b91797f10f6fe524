// Tænk længere, from the press until every pit is proven.
import { execFileSync } from "node:child_process";
import { command } from "../support/builds.js";
import { button, open } from "../support/game.js";
import { counts } from "../support/positions.js";
import { median } from "./median.js";

const IN_PLAY = 36;
const MEMORY = "wasm_bindgen.initSync().memory.buffer.byteLength";

function positions() {
  const all = execFileSync(command(), ["positions", "--seed", "5", "--count", "400"]);
  const inPlay = (it) => counts(it).reduce((sum, count, bowl) => sum + (bowl % 7 < 6) * count, 0);
  return String(all)
    .trim()
    .split("\n")
    .filter((it) => inPlay(it) === IN_PLAY);
}

async function secondsToProve(page, position) {
  await open(page, `analyse/?position=${position}`);
  await page.locator("[data-value]").first().waitFor();
  const think = button(page, "Tænk længere");
  if ((await think.count()) === 0) return 0;
  await think.click();
  const start = performance.now();
  await page.locator(".think").waitFor({ state: "detached", timeout: 0 });
  return (performance.now() - start) / 1000;
}

/** Of a position that is large enough to need the largest table. */
async function mostBytes(page) {
  await open(page, "analyse/?position=3,5,4,6,2,7/9/6,3,5,4,7,2/9 s");
  await button(page, "Tænk længere").click();
  await page.getByText(/efter 7\d af/).waitFor({ timeout: 0 });
  return page.workers().at(-1).evaluate(MEMORY);
}

export async function think(browser, host) {
  const page = await browser.newPage({ baseURL: host.url, locale: "da", serviceWorkers: "block" });
  const times = [];
  for (const position of positions()) times.push(await secondsToProve(page, position));
  const seconds = { unit: "s", digits: 1, atMost: 10 };
  return [
    { name: `Positions with ${IN_PLAY} stones in play`, value: times.length },
    { name: "Every pit proven, the median", value: median(times), ...seconds },
    { name: "Every pit proven, the slowest", value: Math.max(...times), ...seconds },
    {
      name: "Its worker's wasm memory",
      value: (await mostBytes(page)) / 1e6,
      unit: "MB",
      atMost: 256,
    },
  ];
}
