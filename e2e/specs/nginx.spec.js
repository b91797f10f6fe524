import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, readFile, writeFile } from "node:fs/promises";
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

const doc = await readFile(path.join(repository, "docs/hosting.md"), "utf8");
const codeAfter = (start) => doc.match(new RegExp(`^${start}[^]*?\\n\\n((?: {4}.*\\n)+)`, "m"))[1];

function configuration(address, root) {
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return `load_module /usr/lib/nginx/modules/ngx_http_brotli_static_module.so;
    daemon off; master_process off; pid nginx.pid; events {}
    http {
      include /etc/nginx/mime.types; access_log off;
      ${folders.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server { listen ${address.host}; root "${root}"; ${codeAfter("Then use")} }
    }`;
}

test("the recipe in docs/hosting.md works in nginx", async ({ request }) => {
  test.skip(!nginxPath && !process.env.CI, "nginx is not installed");
  const [address, folder] = [await freeAddress(), test.info().outputPath("nginx")];
  const root = path.join(folder, "dist");
  await cp(site(), root, { recursive: true });
  execSync(codeAfter("For nginx"), { cwd: folder });
  await writeFile(path.join(folder, "nginx.conf"), configuration(address, root));
  const server = spawn(nginxPath, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  const ended = once(server, "exit");
  try {
    const get = (file, encodings = "gzip, br") =>
      request.get(address + file, { headers: { "accept-encoding": encodings } });
    await expect(() => get("")).toPass({ timeout: 30_000 });
    const wasm = files(site()).find((file) => /^app-.*wasm$/.test(file));
    expect((await get(wasm)).headers()).toMatchObject({
      "content-type": "application/wasm",
      "content-encoding": "br",
      "cache-control": "public, max-age=31536000, immutable",
    });
    expect((await get(wasm, "gzip")).headers()["content-encoding"]).toBe("gzip");
    for (const file of ["opgaver/", "sw.js"]) {
      const headers = { "cache-control": "no-cache", "content-encoding": "br" };
      expect((await get(file)).headers()).toMatchObject(headers);
    }
    expect(await (await get("nowhere")).text()).toContain("Kalaha");
  } finally {
    server.kill();
    await ended;
  }
});
