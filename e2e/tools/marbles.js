// Renders the six marbles in a row. A picture paints far faster than gradients and a blur would.
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { repository } from "../support/builds.js";

/** Each marble's tint, and the shade at its rim. */
const GLASS = [
  ["#2f8be6", "#0d3a75"],
  ["#22b585", "#08503a"],
  ["#ee4f3e", "#7d130c"],
  ["#fbc02f", "#96590a"],
  ["#f6f2e9", "#8f8877"],
  ["#9866dd", "#3f1d7a"],
];
/** In pixels. marbles.css leaves the same room for the shadow: a quarter on each side. */
const DIAMETER = 96;

const marble = ([tint, shade]) => `<i style="
  float: left; width: 1em; height: 1em; margin: 0.25em; border-radius: 50%;
  background:
    radial-gradient(circle at 33% 26%, #fff 0 5%, #fff5 13%, #fff0 30%),
    radial-gradient(ellipse 46% 34% at 62% 82%, #fff8, #fff0),
    radial-gradient(circle at 45% 42%, ${tint} 28%, ${shade} 88%);
  box-shadow: 0 0.09em 0.14em #1c0d02a6"></i>`;

const browser = await chromium.launch(chromiumOptions);
const cell = 1.5 * DIAMETER;
const page = await browser.newPage({ viewport: { width: GLASS.length * cell, height: cell } });
await page.setContent(
  `<body style="margin: 0; font-size: ${DIAMETER}px">${GLASS.map(marble).join("")}`,
);
const devtools = await page.context().newCDPSession(page);
await devtools.send("Emulation.setDefaultBackgroundColorOverride", {
  color: { r: 0, g: 0, b: 0, a: 0 },
});
const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 88 });
await writeFile(path.join(repository, "public", "marbles.webp"), data, "base64");
await browser.close();
