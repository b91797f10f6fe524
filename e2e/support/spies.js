// Records what the app asks of the browser. Install each before `goto`.

/** Records the calls of a method such as "Navigator.vibrate", and gives a way to read them. */
export async function spyOn(page, method) {
  await page.addInitScript((method) => {
    const [type, name] = method.split(".");
    // Some are only there over HTTPS or on localhost, and so not on a blank page.
    const prototype = window[type]?.prototype ?? {};
    const original = prototype[name];
    const calls = ((window.calls ??= {})[method] = []);
    prototype[name] = function (...parameters) {
      calls.push(parameters);
      return original.apply(this, parameters);
    };
  }, method);
  return () => page.evaluate((method) => window.calls[method], method);
}

/** Gives a function for what a screen reader has been told since it was last called. */
export async function listen(page) {
  await page.addInitScript(() => {
    window.heard = [];
    const LIVE = "[aria-live], [role=log], [role=status], [role=alert]";
    new MutationObserver((changes) => {
      for (const { target, addedNodes, type } of changes) {
        const region = (type === "characterData" ? target.parentElement : target)?.closest?.(LIVE);
        const news = type === "characterData" ? [target] : [...addedNodes];
        const spoken = news.filter((node) => node.nodeType !== Node.COMMENT_NODE);
        if (region?.checkVisibility())
          window.heard.push(...spoken.map((node) => node.textContent).filter(Boolean));
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => window.heard.splice(0));
}

export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
    });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
