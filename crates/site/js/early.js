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

  function speaksDanish() {
    return /(^|,)da\b/.test(String(navigator.languages));
  }

  /** An English page was chosen on purpose, unless a friend's link led to it. */
  function mayWantOtherLanguage() {
    if (root.lang === "da") return !speaksDanish();
    return speaksDanish() && /friend=/i.test(location.search + location.hash);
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

  // `svh` and `:has()` are the newest features that the styles need.
  var canPlay =
    typeof WebAssembly === "object" &&
    typeof Worker === "function" &&
    CSS.supports("height", "1svh") &&
    CSS.supports("selector(:has(a))");
  if (!canPlay) {
    root.setAttribute("data-boot", "unsupported");
    addEventListener("DOMContentLoaded", function () {
      var message = document.getElementById("boot-unsupported");
      if (message) message.removeAttribute("hidden");
    });
  }

  // The router matches folders, so index.html is dropped from the address.
  var folder = location.pathname.replace(/\/index\.html$/, "/");
  if (folder !== location.pathname) {
    history.replaceState(null, "", folder + location.search + location.hash);
  }

  var settings = storedSettings();
  var language = settings.language === "da" || settings.language === "en" ? settings.language : "";
  var translation = document.querySelector("link[hreflang='" + language + "']");
  if (location.hash.slice(-CHOSEN_LANGUAGE.length) === CHOSEN_LANGUAGE) {
    // The app saves the choice.
    root.setAttribute("data-chosen", "");
    var content = location.search + location.hash.slice(0, -CHOSEN_LANGUAGE.length);
    history.replaceState(null, "", folder + content);
  } else if (translation && language !== root.lang) {
    var path = (translation.getAttribute("href") || "").replace(/^https?:\/\/[^/]+/, "");
    root.setAttribute("data-boot", "leaving");
    location.replace(path + location.search + location.hash);
  } else if (canPlay && !language && mayWantOtherLanguage()) {
    // The app will offer the other language. Room is kept for that, so that nothing moves.
    root.setAttribute("data-offer", "");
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
