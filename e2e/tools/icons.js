// Renders public/icons/icon.svg as the PNG files that browsers and home screens want.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { repository } from "../support/builds.js";

// The system rounds the corners of a square icon. A mask may cut all but the middle 80%.
const SQUARE = "#board { clip-path: none }";
const MASKABLE = `${SQUARE} #pit { transform: scale(0.82); transform-origin: center }`;
const ICONS = [
  { name: "favicon", size: 48, style: "" },
  { name: "icon", size: 192, style: "" },
  { name: "icon", size: 512, style: "" },
  { name: "apple-touch", size: 180, style: SQUARE },
  { name: "maskable", size: 512, style: MASKABLE },
];

const folder = path.join(repository, "public/icons");
const svg = await readFile(path.join(folder, "icon.svg"), "utf8");
const browser = await chromium.launch(chromiumOptions);
for (const { name, size, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`);
  await page.screenshot({ path: path.join(folder, `${name}-${size}.png`), omitBackground: true });
}
await browser.close();
