// Prints the browsers that the tests would not find, for `cargo xtask` to install.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions, firefoxPath, nginxPath, webkitDriverPath } from "../support/browsers.js";

const found = {
  Chromium: existsSync(chromiumOptions.executablePath ?? chromium.executablePath()),
  Firefox: firefoxPath,
  WebKit: webkitDriverPath,
  nginx: nginxPath,
};
const missing = Object.keys(found).filter((browser) => !found[browser]);
console.log(missing.join(", "));
