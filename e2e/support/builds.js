// What the tests run against. `cargo xtask test` builds it all; the variables name other builds.
import { existsSync } from "node:fs";
import path from "node:path";

export const repository = path.resolve(import.meta.dirname, "../..");

function built(variable, usualPath) {
  const location = path.resolve(repository, process.env[variable] ?? usualPath);
  if (existsSync(location)) return location;
  throw new Error(`${location} is missing. Run \`cargo xtask test\`, or set ${variable}.`);
}

export const site = () => built("KALAHA_SITE", "target/sites/root");

/** The site built with `--base /kalaha/`. */
export const subpathSite = () => built("KALAHA_SUBPATH_SITE", "target/sites/subpath");

/** A build whose app and engine both differ from those of `site`. */
export const nextSite = () => built("KALAHA_NEXT_SITE", "target/sites/next");

/** The site built with `--relay /relay/`. */
export const liveSite = () => built("KALAHA_LIVE_SITE", "target/sites/live");

const SUFFIX = process.platform === "win32" ? ".exe" : "";
const COMMAND = `kalaha${SUFFIX}`;

export const xtask = () => built("KALAHA_XTASK", `target/command/xtask${SUFFIX}`);

/** The native `kalaha` command. */
export const command = () => built("KALAHA_COMMAND", `target/command/${COMMAND}`);

/** Another checkout's `dist/` and release command, if the benchmark is to compare with one. */
export function earlierBuild() {
  const checkout = process.env.KALAHA_EARLIER;
  if (!checkout) return undefined;
  const [site, file] = ["dist", `target/release/${COMMAND}`].map((part) =>
    path.resolve(repository, checkout, part),
  );
  if (existsSync(site) && existsSync(file)) return { site, file };
  throw new Error(`KALAHA_EARLIER needs ${site} and ${file}.`);
}
