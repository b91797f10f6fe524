import { defineConfig } from "@playwright/test";
import { lightChromiumOptions } from "./support/browsers.js";

// A smooth scroll by a key would go on after a test's next step, and move the page from there.
const args = [...lightChromiumOptions.args, "--disable-smooth-scrolling"];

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
    launchOptions: { ...lightChromiumOptions, args },
    locale: "da-DK",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    // A service worker would answer requests before `route` could. Its own specs allow it.
    serviceWorkers: "block",
  },
});
