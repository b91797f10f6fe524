// What a built site holds.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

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

/** Gives a function for the bytes that a host sends for a list of addresses. */
export function sizer(folder, compress) {
  // Brotli takes seconds over the app, so each file is compressed once.
  const known = new Map();
  const sizeOf = (address) => {
    const file = path.join(folder, address.replace(/\/$/, "/index.html"));
    if (!known.has(file)) known.set(file, compress(readFileSync(file)).length);
    return known.get(file);
  };
  return (addresses) => [...new Set(addresses)].reduce((sum, address) => sum + sizeOf(address), 0);
}
