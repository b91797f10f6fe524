// The recipes in docs/hosting.md, run as they stand.
import { execSync } from "node:child_process";
import { cp, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { nginxPath } from "../support/browsers.js";
import { liveSite, repository } from "../support/builds.js";
import { files } from "../support/contents.js";
import { accept, invite, playLive, startServer } from "../support/live.js";
import { freeAddress } from "../support/server.js";

const doc = await readFile(path.join(repository, "docs/hosting.md"), "utf8");
const codeAfter = (start) => doc.match(new RegExp(`^${start}[^]*?\\n\\n((?: {4}.*\\n)+)`, "m"))[1];

function configuration(address, root) {
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return `load_module /usr/lib/nginx/modules/ngx_http_brotli_static_module.so;
    daemon off; master_process off; pid nginx.pid; events {}
    http {
      include /etc/nginx/mime.types; access_log off;
      ${folders.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server { listen ${address.host}; root "${root}"; ${codeAfter("Then use")} ${codeAfter("A turn waits")} }
    }`;
}

test.describe.configure({ mode: "serial" });
test.skip(!nginxPath && !process.env.CI, "nginx is not installed");

let address;
const stops = [];

test.beforeAll(async () => {
  const [relay, folder] = [await freeAddress(), test.info().outputPath("nginx")];
  const [root, settings] = ["dist", "server.yml"].map((name) => path.join(folder, name));
  const here = (text) =>
    text.replace("127.0.0.1:2586", relay.host).replace("/var/cache/ntfy", folder);
  await cp(liveSite(), root, { recursive: true });
  execSync(codeAfter("For nginx"), { cwd: folder });
  await writeFile(settings, here(codeAfter("The relay sees")).replace(/^ +/gm, ""));
  stops.push(
    await startServer(relay, "ntfy", ["serve", "--log-level=error", "--config", settings]),
  );
  address = await freeAddress();
  await writeFile(path.join(folder, "nginx.conf"), here(configuration(address, root)));
  stops.push(
    await startServer(address, nginxPath, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]),
  );
});

test.afterAll(() => Promise.all(stops.map((stop) => stop())));

test("nginx serves the site compressed, and lets only its code be cached", async ({ request }) => {
  const get = (file, encodings = "gzip, br") =>
    request.get(address + file, { headers: { "accept-encoding": encodings } });
  const wasm = files(liveSite()).find((file) => /^app-.*wasm$/.test(file));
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
});

test("the relay takes a class of 30 at one address, and a game beside them", async ({
  browser,
}) => {
  const topics = Array.from(
    { length: 30 },
    (_, pupil) => `${address}relay/${String(pupil).padStart(26, "a")}`,
  );
  const lesson = new AbortController();
  const subscribe = (topic) => fetch(`${topic}/sse?since=all`, { signal: lesson.signal });
  const answers = await Promise.all([...topics, ...topics].map(subscribe));
  const post = (topic, body = "a move") => fetch(`${topic}?firebase=no`, { method: "POST", body });
  for (let move = 0; move < 25; move++)
    answers.push(...(await Promise.all(topics.map((it) => post(it)))));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
  expect((await post(topics[0], "x".repeat(5000))).status).toBe(413);
  expect((await fetch(`${address}relay/v1/stats`)).status).toBe(404);

  const visit = () => browser.newPage({ baseURL: address.href });
  const [south, north] = [await visit(), await visit()];
  await accept(north, await invite(south, "Anna"));
  await playLive(south, "s2", north);
  await playLive(north, "n3", south);
  lesson.abort();
  await Promise.all([south.close(), north.close()]);
});
