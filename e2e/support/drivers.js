// Firefox and WebKit as the system installs them, which Playwright cannot drive. Each driver has
// `goto(url)`, `reload()`, `click(xpath)`, `evaluate(function, argument)`, `screenshot()` (a PNG in
// base64) and `close()`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxPath, webkitDriverPath } from "./browsers.js";

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (xpath) => page.click(`xpath/${xpath}`),
    evaluate: (script, argument) => page.evaluate(script, argument),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit() {
  const port = await freePort();
  const home = await mkdtemp(path.join(tmpdir(), "kalaha-webkit-"));
  const screen = ["--auto-servernum", "--server-args=-screen 0 1280x1024x24"];
  // A process group of its own lets `stop` end the display, the driver and the browser at once.
  const driver = spawn("xvfb-run", [...screen, webkitDriverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, XDG_CACHE_HOME: home, XDG_DATA_HOME: home, TMPDIR: home },
  });
  const exited = once(driver, "exit");

  async function stop() {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await exited;
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }

  async function send(route, body, method = "POST") {
    const request = { method, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${route}`, request)).json();
    if (value?.error) throw new Error(`WebDriver ${route}: ${value.error}: ${value.message}`);
    return value;
  }

  async function startSession() {
    await expect(() => send("status", undefined, "GET")).toPass({ timeout: 60_000 });
    return `session/${(await send("session", { capabilities: {} })).sessionId}`;
  }

  const session = await startSession().catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    async click(xpath) {
      const element = await send(`${session}/element`, { using: "xpath", value: xpath });
      await send(`${session}/element/${Object.values(element)[0]}/click`, {});
    },
    evaluate: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    screenshot: () => send(`${session}/screenshot`, undefined, "GET"),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}
