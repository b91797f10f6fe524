// The `test` that every spec uses. It serves the site, seeds the game ids, and fails a test in which
// any page logs an error, throws, or asks another origin for anything.
import { test as base, expect } from "@playwright/test";
import { site } from "./builds.js";
import { contextSeeder } from "./seed.js";
import { Host } from "./server.js";

export const test = base.extend({
  /** The test's own server. */
  host: async ({}, use) => {
    const host = await Host.start(site());
    await use(host);
    await host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  seedContext: ({}, use) => use(contextSeeder()),

  context: async ({ context, seedContext }, use) => {
    seedContext(context);
    await use(context);
  },

  /** Call it with a context, and its errors fail the test unless `allowErrors` names them. */
  watch: async ({ host }, use) => {
    const problems = [];
    const watch = (context) => {
      context.on("console", (message) => {
        if (message.type() !== "error") return;
        problems.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (thrown) => problems.push(String(thrown.error())));
      context.on("request", (request) => {
        const isOwn = [host.url, `blob:${host.url}`, "data:"].some((start) =>
          request.url().startsWith(start),
        );
        if (!isOwn) problems.push(`Request to another origin: ${request.url()}`);
      });
    };
    await use(Object.assign(watch, { problems }));
  },

  /** Call it with a pattern for each error that the test provokes on purpose. */
  allowErrors: [
    async ({ context, watch }, use) => {
      const allowed = [];
      watch(context);
      await use((...patterns) => allowed.push(...patterns));
      const isAllowed = (text) => allowed.some((pattern) => pattern.test(text));
      expect(
        watch.problems.filter((text) => !isAllowed(text)),
        "errors in the browser",
      ).toEqual([]);
    },
    { auto: true },
  ],

  /** Gives a page in a browser that shares nothing with the test's own. */
  otherBrowser: async ({ browser, watch, seedContext }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      watch(context);
      seedContext(context);
      contexts.push(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

export { expect };
