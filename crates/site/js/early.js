// Runs before the first paint. It must also run in browsers that cannot run the game, to say so,
// and therefore keeps to ES5.
(function () {
  var root = document.documentElement;

  /** @returns {{theme?: unknown, language?: unknown}} */
  function storedSettings() {
    try {
      return JSON.parse(localStorage.getItem("kalaha.settings") || "{}").data || {};
    } catch (_blockedOrBroken) {
      return {};
    }
  }

  /** Makes the browser's own bars follow a chosen theme, and the system's otherwise. */
  function colourBars() {
    var chosen = root.getAttribute("data-theme");
    var colours = document.querySelectorAll("meta[name=theme-color]");
    for (var i = 0; i < colours.length; i++) {
      var scheme = colours[i].getAttribute("data-scheme");
      var forced = chosen === scheme ? "all" : "not all";
      colours[i].setAttribute("media", chosen ? forced : "(prefers-color-scheme: " + scheme + ")");
    }
  }

  // Container queries are the newest thing that the game needs.
  var canPlay =
    typeof WebAssembly === "object" &&
    typeof Worker === "function" &&
    CSS.supports("container-type", "inline-size");
  if (!canPlay) {
    root.setAttribute("data-boot", "unsupported");
    addEventListener("DOMContentLoaded", function () {
      var message = document.getElementById("boot-unsupported");
      if (message) message.removeAttribute("hidden");
    });
  }

  // The router knows a page by its folder.
  var folder = location.pathname.replace(/\/index\.html$/, "/");
  if (folder !== location.pathname) {
    history.replaceState(null, "", folder + location.search + location.hash);
  }

  var settings = storedSettings();
  if (settings.language === "en" && location.href.split("#")[0] === document.baseURI) {
    root.setAttribute("data-boot", "leaving");
    location.replace(document.baseURI + "en/" + location.hash);
  }

  if (settings.theme === "light" || settings.theme === "dark") {
    root.setAttribute("data-theme", settings.theme);
  }
  colourBars();
  new MutationObserver(colourBars).observe(root, { attributeFilter: ["data-theme"] });

  // The browser may offer installation before the app has started.
  addEventListener("beforeinstallprompt", function (event) {
    event.preventDefault();
    window.kalahaInstallPrompt = event;
    dispatchEvent(new Event("kalaha:installable"));
  });
})();
