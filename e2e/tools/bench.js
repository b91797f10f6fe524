// Measures the release build in Chromium, and prints each figure beside its target.
// Arguments name the parts to run: sizes, play, engine, review, think, lighthouse, live.
import { cpus, loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { lightChromiumOptions } from "../support/browsers.js";
import { site } from "../support/builds.js";
import { files } from "../support/contents.js";
import { Host } from "../support/server.js";
import { BUDGETS, measureSizes } from "../support/sizes.js";
import { engine } from "./bench-engine.js";
import { lighthouse } from "./bench-lighthouse.js";
import { live } from "./bench-live.js";
import { play } from "./bench-play.js";
import { review } from "./bench-review.js";
import { think } from "./bench-think.js";

async function sizes(browser, host) {
  const measured = await measureSizes(await browser.newPage({ baseURL: host.url }), host);
  const row = (name, part) => ({
    name: `${name}, with brotli`,
    value: measured[part] / 1000,
    unit: "KB",
    atMost: BUDGETS[part] / 1000,
  });
  return [
    row("Until the board takes a tap", "start"),
    { name: "The same, with gzip", value: measured.startWithGzip / 1000, unit: "KB" },
    row("The worker", "worker"),
    row("All that is cached", "offline"),
  ];
}

function print({ name, value, unit = "", digits = 0, atMost, atLeast }) {
  const shown = value.toFixed(digits);
  const limit = atMost ?? atLeast;
  const target = limit === undefined ? "" : `at ${limit === atMost ? "most" : "least"} ${limit}`;
  const miss = Number(shown) > atMost || Number(shown) < atLeast ? "MISSED" : "";
  console.log(name.padEnd(50), shown.padStart(7), unit.padEnd(10), target.padEnd(14), miss);
}

const PARTS = { sizes, play, engine, review, think, lighthouse, live };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

const host = await Host.start(site(), { brotli: true });
// The host compresses a file on its first request, which must not fall in a measurement.
for (const file of files(host.folder)) await (await fetch(host.url + file)).arrayBuffer();
console.log(`${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
for (const part of chosen) {
  const browser = await chromium.launch(lightChromiumOptions);
  console.log(`\n${part}, in Chromium ${browser.version()}`);
  (await PARTS[part](browser, host)).forEach(print);
  await browser.close();
}
await host.stop();
