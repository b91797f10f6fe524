// The `test` that every spec uses. It serves the site, and fails a test in which any page logs an
// error, throws, or asks another origin for anything.
import { test as base, expect } from "@playwright/test";
import { site } from "./builds.js";
import { Host } from "./server.js";

export const test = base.extend({
  /** The test's own server. */
  host: async ({}, use) => {
    const host = await Host.start(site());
    await use(host);
    await host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  /** Call it with a pattern for each error that the test provokes on purpose. */
  allowErrors: [
    async ({ context, host }, use) => {
      const problems = [];
      const allowed = [];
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
      await use((...patterns) => allowed.push(...patterns));
      const unexpected = problems.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, "errors in the browser").toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
