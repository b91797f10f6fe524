// A player who presses anything, in an order that a seed decides.
import { started } from "./game.js";
import { SCREENS } from "./layout.js";
import { setHidden } from "./spies.js";

const KEYS = [
  ...["1", "2", "3", "4", "5", "6", "t", "b", "Control+z", "Escape", "Space"],
  ...["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Tab", "Shift+Tab"],
];

// A file dialog is the system's, and another language is another page load.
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
        (it) => it.checkVisibility() && !it.closest(".guide") && it.innerText !== "English",
      );
      const target = targets[ticket % targets.length];
      target?.scrollIntoView({ block: "nearest", behavior: "instant" });
      const box = target?.getBoundingClientRect();
      return box ? [box.x + box.width / 2, box.y + box.height / 2] : [2, 2];
    },
    [selector, ticket],
  );
}

/** Gives a function that does one random thing. */
export function monkey(page, seed) {
  const pick = picker(seed);
  const tickets = Array.from({ length: 1009 }, (_, ticket) => ticket);
  const at = (selector) => aim(page, selector, pick(tickets));
  const weighted = [
    [30, async () => page.mouse.click(...(await at(".playable, .south[data-pit]")))],
    [8, async () => page.touchscreen.tap(...(await at("[data-pit]")))],
    [4, async () => page.mouse.dblclick(...(await at("[data-pit]")))],
    [18, async () => page.mouse.click(...(await at(CONTROLS)))],
    [20, () => page.keyboard.press(pick(KEYS))],
    [14, () => page.clock.runFor(pick([50, 400, 3000]))],
    [2, () => resize(page, pick(SCREENS))],
    [2, () => setHidden(page, true).then(() => setHidden(page, false))],
    [1, () => page.reload().then(() => started(page))],
    [2, () => page.locator(".brand").dispatchEvent("click")],
  ];
  const acts = weighted.flatMap(([weight, act]) => Array(weight).fill(act));
  return () => pick(acts)();
}

const resize = (page, [width, height]) => page.setViewportSize({ width, height });
