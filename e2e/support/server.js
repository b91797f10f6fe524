// A plain static host: files, folders' index.html and 404.html, and no rewriting.
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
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
    const file = path.join(this.folder, pathname, pathname.endsWith("/") ? "index.html" : "");
    const found = this.isMissing(pathname) ? undefined : await stat(file).catch(() => undefined);
    if (found?.isDirectory()) response.writeHead(301, { location: `${pathname}/${search}` }).end();
    else if (found) await this.#send(response, 200, file);
    else await this.#send(response, 404, path.join(this.folder, "404.html"));
  }

  async #send(response, status, file) {
    let body = await readFile(file).catch(() => "Not found");
    response.setHeader("content-type", TYPES[path.extname(file)] ?? "application/octet-stream");
    if (this.brotli) {
      if (!this.#compressed.has(file)) this.#compressed.set(file, brotliCompressSync(body));
      body = this.#compressed.get(file);
      response.setHeader("content-encoding", "br");
    }
    response.writeHead(status).end(body);
  }
}
