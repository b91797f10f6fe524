// A player who presses anything, in an order that a seed decides.
import { expect } from "@playwright/test";
import { SCREENS } from "./layout.js";
import { workersAtRest } from "./puppet.js";
import { storedLanguage } from "./saved.js";
import { setHidden } from "./spies.js";

const KEYS = [
  ...["1", "2", "3", "4", "5", "6", "t", "b", "Control+z", "Control+y", "Escape", "Space"],
  ...["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Tab", "Shift+Tab"],
];

/** Milliseconds after an act: within a double tap, within a sowing, and longer than a turn. */
const PAUSES = [50, 400, 400, 1000, 3000];

// A file dialog is the system's, and a change of language is an act of its own.
const CONTROLS = ":is(button, label, a):not([data-pit], [rel=external], :has([type=file]))";

/** Gives a function that picks from a list, by Park and Miller's generator. */
function picker(seed) {
  let state = seed;
  return (list) => {
    state = (state * 48_271) % 2_147_483_647;
    return list[state % list.length];
  };
}

/** Where a finger lands on the match of `selector` that `ticket` draws. Only a dialog if open. */
function aim(page, selector, ticket) {
  return page.evaluate(
    ([selector, ticket]) => {
      const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const targets = [...scope.querySelectorAll(selector)].filter(
        (it) =>
          it.checkVisibility() && !it.closest(".guide") && !/^(English|Dansk)$/.test(it.innerText),
      );
      const target = targets[ticket % targets.length];
      target?.scrollIntoView({ block: "nearest", behavior: "instant" });
      const box = target?.getBoundingClientRect();
      return box ? [box.x + box.width / 2, box.y + box.height / 2] : [2, 2];
    },
    [selector, ticket],
  );
}

/** Gives a function that does one random thing, in one of `tabs`. */
export function monkey(tabs, seed) {
  const pick = picker(seed);
  let [page] = tabs;
  const tickets = Array.from({ length: 1009 }, (_, ticket) => ticket);
  const at = (selector) => aim(page, selector, pick(tickets));
  const weighted = [
    [30, async () => page.mouse.click(...(await at(".playable, .south[data-pit]")))],
    [8, async () => page.touchscreen.tap(...(await at("[data-pit]")))],
    [4, async () => page.mouse.dblclick(...(await at("[data-pit]")))],
    [18, async () => page.mouse.click(...(await at(CONTROLS)))],
    [20, () => page.keyboard.press(pick(KEYS))],
    [2, () => resize(page, pick(SCREENS))],
    [2, () => setHidden(page, true).then(() => setHidden(page, false))],
    [2, () => page.reload({ waitUntil: "commit" })],
    [3, () => goBack(page)],
    [3, async () => (page = tabs.find((tab) => tab !== page))],
    [1, () => changeLanguage(page)],
    [3, () => page.locator(".brand").dispatchEvent("click")],
  ];
  const acts = weighted.flatMap(([weight, act]) => Array(weight).fill(act));
  return async () => {
    await pick(acts)().catch((error) => {
      // Back or a change of language can load another page in the middle of an act.
      if (!/context was destroyed|navigat|ERR_ABORTED/.test(error.message)) throw error;
    });
    for (const tab of tabs) await arrived(tab);
    // The clock is stopped, and acts with no pause between them would all be double taps.
    await page.clock.runFor(pick(PAUSES));
    for (const tab of tabs) await arrived(tab);
  };
}

const resize = (page, [width, height]) => page.setViewportSize({ width, height });

async function goBack(page) {
  const staysOnSite = await page.evaluate(() => {
    // Back steps over the spare entry that a closed dialog has left.
    const steps = history.state > 0 && !document.querySelector("dialog[open], .fullscreen") ? 2 : 1;
    return navigation.currentEntry.index >= steps;
  });
  if (staysOnSite) await page.goBack({ waitUntil: "commit" });
}

async function changeLanguage(page) {
  const link = page.locator("footer [hreflang]");
  const language = await link.getAttribute("hreflang");
  await link.dispatchEvent("click");
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

/** Waits for the app and its workers, in the language last chosen unless a dialog holds the change back. */
export function arrived(page) {
  const isThere = (language) => {
    const mayStay = document.querySelector("dialog[open], .fullscreen");
    const isRight = mayStay !== null || document.documentElement.lang === language;
    return document.querySelector("[role=log]") !== null && isRight;
  };
  return expect(async () => {
    expect(await page.evaluate(isThere, (await storedLanguage(page)) ?? "da")).toBe(true);
    await workersAtRest(page);
  }).toPass({ intervals: [20] });
}
