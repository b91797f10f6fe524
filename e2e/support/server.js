// A static host: files, folders' index.html and 404.html. A test can give it worse habits.
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer, request as forward } from "node:http";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export class Host {
  /** The paths that have been asked for, in order. */
  requests = [];
  /** Paths for which this is true get a 404. */
  isMissing = () => false;
  /** Whether `/folder/` is redirected to `/folder`, and not the other way. */
  dropsSlashes = false;
  rewriteHtml = (html) => html;
  /** Each answer waits for what this gives for its path. */
  delay = () => undefined;
  /** The URL that `/relay/` is passed on to. */
  relay;
  /** What has been posted to it. */
  posts = [];
  /** A status that this gives answers a post in the relay's place. */
  refusePost = () => undefined;
  #compressed = new Map();
  #server = createServer((request, response) => {
    this.#respond(request, response).catch(() => response.writeHead(500).end());
  });

  /** Serves `folder` on a free port. Setting `folder` later deploys another build. */
  static async start(folder, { brotli = false } = {}) {
    const host = Object.assign(new Host(), { folder, brotli });
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${host.#server.address().port}/`;
    return host;
  }

  /** Takes the host off the network, which is offline as every browser and worker sees it. */
  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #respond(request, response) {
    const { pathname, search } = new URL(request.url, this.url);
    this.requests.push(pathname);
    await this.delay(pathname);
    if (this.relay && pathname.startsWith("/relay/")) return this.#passOn(request, response);
    const file = path.join(this.folder, pathname);
    const found = this.isMissing(pathname) ? undefined : await stat(file).catch(() => undefined);
    const folder = pathname.replace(/\/?$/, this.dropsSlashes ? "" : "/") || "/";
    if (found?.isFile()) await this.#send(response, 200, file);
    else if (found && pathname === folder) await this.#send(response, 200, `${file}/index.html`);
    else if (found) response.writeHead(301, { location: folder + search }).end();
    else await this.#send(response, 404, path.join(this.folder, "404.html"));
  }

  async #passOn(request, response) {
    const { method, url } = request;
    const body = Buffer.concat(await request.toArray());
    const refusal = method === "POST" && this.refusePost();
    if (refusal) return response.writeHead(refusal).end();
    if (method === "POST") this.posts.push(String(body));
    const onward = forward(this.relay + url.slice("/relay/".length), { method }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      answer.on("error", () => response.destroy()).pipe(response);
    });
    onward.on("error", () => response.destroy()).end(body);
    if (method === "GET") response.on("close", () => onward.destroy());
  }

  async #send(response, status, file) {
    let body = await readFile(file).catch(() => "Not found");
    if (file.endsWith(".html")) body = this.rewriteHtml(String(body));
    response.setHeader("content-type", TYPES[path.extname(file)] ?? "application/octet-stream");
    if (this.brotli) {
      if (!this.#compressed.has(file)) this.#compressed.set(file, brotliCompressSync(body));
      body = this.#compressed.get(file);
      response.setHeader("content-encoding", "br");
    }
    response.writeHead(status).end(body);
  }
}

/** A URL on loopback that nothing listens on. */
export async function freeAddress() {
  const host = await Host.start("");
  await host.stop();
  return new URL(host.url);
}
