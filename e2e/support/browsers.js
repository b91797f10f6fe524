// Finds the browsers, and the one real web server, on this machine.
import which from "which";

/** The first of the programs that is installed. */
function find(...programs) {
  return programs.map((name) => name && which.sync(name, { nothrow: true })).find(Boolean);
}

export const chromiumOptions = {
  // Without one, Playwright uses the Chromium that it has downloaded.
  executablePath: find(process.env.CHROMIUM, "chromium", "chromium-browser", "google-chrome"),
  channel: "chromium",
  args: ["--disable-quic"],
};

/** Without the browser's own interface, a test takes a third less work. */
export const lightChromiumOptions = {
  ...chromiumOptions,
  executablePath: find(
    process.env.CHROMIUM,
    "chromium-headless-shell",
    chromiumOptions.executablePath,
  ),
};

export const firefoxPath = find(
  process.env.FIREFOX,
  "firefox-esr",
  "firefox",
  "/Applications/Firefox.app/Contents/MacOS/firefox",
);

export const webkitDriverPath = find("xvfb-run") && find("WebKitWebDriver");

export const nginxPath = find("nginx", "/usr/sbin/nginx");
