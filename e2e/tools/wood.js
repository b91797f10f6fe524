// Renders the board's wood, lying and upright. A picture paints far faster than the filter would.
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { repository } from "../support/builds.js";

const [LENGTH, WIDTH] = [1200, 480];
const layer = (id, frequency, octaves, colour, alpha, warp) => `
  <filter id="${id}" x="-10%" y="-20%" width="120%" height="140%" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency=".0022 .006" numOctaves="2" seed="11" result="bend"/>
    <feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="${octaves}" seed="7"/>
    <feColorMatrix values="${colour.map((channel) => `0 0 0 0 ${channel}`).join(" ")} ${alpha}"/>
    <feDisplacementMap in2="bend" scale="${warp}" xChannelSelector="R" yChannelSelector="G"/>
    <feGaussianBlur stdDeviation="1.2 .45"/>
  </filter>
  <rect width="100%" height="100%" filter="url(#${id})"/>`;
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${LENGTH}" height="${WIDTH}">
  <rect width="100%" height="100%" fill="#e0b378"/>
  ${layer("bands", ".0008 .016", 2, [0.66, 0.4, 0.17], "1.1 0 0 0 -.36", 90)}
  ${layer("grain", ".0016 .15", 3, [0.5, 0.28, 0.1], "1 0 0 0 -.42", 90)}
  ${layer("pores", ".035 .6", 1, [0.42, 0.23, 0.08], ".8 0 0 0 -.43", 90)}
</svg>`;

async function render([source, isUpright]) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = isUpright
    ? [image.height, image.width]
    : [image.width, image.height];
  const context = canvas.getContext("2d");
  if (isUpright) context.setTransform(0, 1, 1, 0, 0, 0);
  context.drawImage(image, 0, 0);
  return canvas.toDataURL("image/webp", 0.5).split(",")[1];
}

const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage();
for (const name of ["wood", "wood-upright"]) {
  const webp = await page.evaluate(render, [svg, name !== "wood"]);
  await writeFile(path.join(repository, "public", `${name}.webp`), webp, "base64");
}
await browser.close();
