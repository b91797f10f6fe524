// What a built site holds.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";

/** Every file's path from the site's root. */
export function files(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
  return paths.filter((name) => path.extname(name)).sort();
}

/** Every page's address from the site's root. */
export function pages(folder) {
  const html = files(folder).filter((file) => file.endsWith("index.html"));
  return html.map((file) => file.replace("index.html", ""));
}

export function workerScript(folder) {
  return files(folder).find((file) => file.endsWith("/worker.js"));
}

/** The bytes that a host with brotli sends for these addresses. */
export function brotliSize(folder, addresses) {
  const read = (address) => readFileSync(path.join(folder, address.replace(/\/$/, "/index.html")));
  const sizes = [...new Set(addresses)].map((address) => brotliCompressSync(read(address)).length);
  return sizes.reduce((sum, size) => sum + size, 0);
}
