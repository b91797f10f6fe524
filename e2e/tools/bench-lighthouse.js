// Lighthouse's mobile scores for the front page. Its performance score varies between runs.
import { chromium } from "@playwright/test";
import audit from "lighthouse";
import puppeteer from "puppeteer-core";
import { lightChromiumOptions } from "../support/browsers.js";

const RUNS = 3;

async function report(url) {
  const browser = await puppeteer.launch({
    executablePath: lightChromiumOptions.executablePath ?? chromium.executablePath(),
    // Chromium will not start as root with its sandbox.
    args: [...lightChromiumOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  });
  const { lhr } = await audit(url, { logLevel: "error" }, undefined, await browser.newPage());
  await browser.close();
  return lhr;
}

export async function lighthouse(_browser, host) {
  const reports = [];
  while (reports.length < RUNS) reports.push(await report(host.url));
  reports.sort((a, b) => a.categories.performance.score - b.categories.performance.score);
  const { categories, audits } = reports[RUNS >> 1];

  const scores = Object.values(categories).map(({ title, score }) => ({
    name: title,
    value: 100 * score,
    atLeast: 95,
  }));
  const shortfalls = Object.values(categories)
    .flatMap((category) => category.auditRefs)
    .filter(({ id, weight }) => weight > 0 && (audits[id].score ?? 1) < 1)
    .map(({ id }) => ({
      name: `  ${id} ${audits[id].displayValue ?? ""}`,
      value: 100 * audits[id].score,
    }));
  return [...scores, ...shortfalls];
}
