import { defineConfig } from "@playwright/test";
import { lightChromiumOptions } from "./support/browsers.js";

export default defineConfig({
  testDir: "specs",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // No test is timed: the limits only end one that is stuck, also on a busy machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: "100%",
  reporter: "list",
  use: {
    launchOptions: lightChromiumOptions,
    locale: "da-DK",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    // A service worker would answer requests before `route` could. Its own specs allow it.
    serviceWorkers: "block",
  },
});
