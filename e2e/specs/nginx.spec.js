import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { nginxPath } from "../support/browsers.js";
import { repository, site } from "../support/builds.js";
import { files } from "../support/contents.js";
import { Host } from "../support/server.js";

async function freeAddress() {
  const host = await Host.start(site());
  await host.stop();
  return new URL(host.url);
}

async function configuration(address) {
  const doc = await readFile(path.join(repository, "docs/hosting.md"), "utf8");
  const [, recipe] = doc.match(/^For nginx.*\n\n((?: {4}.*\n)+)/m);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return `daemon off; master_process off; pid nginx.pid; events {}
    http {
      include /etc/nginx/mime.types; access_log off;
      ${folders.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server { listen ${address.host}; root "${site()}"; ${recipe} }
    }`;
}

test("the recipe in docs/hosting.md works in nginx", async ({ request }) => {
  test.skip(!nginxPath && !process.env.CI, "nginx is not installed");
  const [address, folder] = [await freeAddress(), test.info().outputPath("nginx")];
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, "nginx.conf"), await configuration(address));
  const server = spawn(nginxPath, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  const ended = once(server, "exit");
  try {
    const get = (file) => request.get(address + file);
    await expect(() => get("")).toPass({ timeout: 30_000 });
    const wasm = files(site()).find((file) => /^app-.*wasm$/.test(file));
    expect((await get(wasm)).headers()).toMatchObject({
      "content-type": "application/wasm",
      "content-encoding": "gzip",
      "cache-control": "public, max-age=31536000, immutable",
    });
    for (const file of ["opgaver/", "sw.js"]) {
      expect((await get(file)).headers()["cache-control"]).toBe("no-cache");
    }
    expect(await (await get("nowhere")).text()).toContain("Kalaha");
  } finally {
    server.kill();
    await ended;
  }
});
