// What can be seen and reached on the screen.
import { expect } from "@playwright/test";

export const SCREENS = [
  [320, 568],
  [360, 740],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1280, 800],
];

export async function expectNoSidewaysScroll(page) {
  const overflow = await page.evaluate(() => {
    const scrollers = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
    return Math.max(...scrollers.map((it) => it.scrollWidth - it.clientWidth));
  });
  expect(overflow, "pixels of sideways scroll").toBe(0);
}

/** The board, the status and each control are whole on the screen, with nothing over them. */
export async function expectTableInView(page) {
  const parts = page
    .locator(".table")
    .locator(".board, .tally, .seat, .seat > :not(.confetti), .controls > *");
  const outOfView = () =>
    parts.evaluateAll((parts) => {
      const isOutOfView = (part) => {
        const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
        const mayHide = ".sound, .warning ~ .controls > :nth-child(3)";
        if (width === 0 || height === 0)
          return part.matches(`.board, .status, .button:not(${mayHide})`);
        const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
        const isOff = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
        return isOff || !(onTop?.closest(".table") || part.matches(".scores"));
      };
      return parts.filter(isOutOfView).map((part) => `${part.className}: ${part.textContent}`);
    });
  await expect(page.locator(".table .controls")).toContainText("Fortryd");
  await expect.poll(outOfView).toEqual([]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expectNoSidewaysScroll(page);
}

/** The controls in `scope` that are smaller than 44 px. Links in running text are exempt. */
export function smallTargets(scope) {
  const controls = scope.locator("button, label, summary, a:not(.guide p a, .guide li a)");
  return controls.filter({ visible: true }).evaluateAll(async (controls) => {
    // A dialog grows as it opens.
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    return controls
      .map((it) => [it.ariaLabel ?? it.textContent, it.getBoundingClientRect()])
      .filter(([, { width, height }]) => Math.min(width, height) < 43.95)
      .map(([name, { width, height }]) => `${name}: ${width}x${height}`);
  });
}

export const setTextSize = (page, percent) =>
  page.evaluate((percent) => (document.documentElement.style.fontSize = `${percent}%`), percent);

/** What is clipped or lies on top of something else, in the topmost dialog or else on the page. */
export function unreadableText(page) {
  return page.evaluate(() => {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
    const isShown = (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !element.closest(".unseen, .read-aloud, .guide svg");
    // The page scrolls under what is fixed or sticky, so only things in one layer can collide.
    const layer = (element) =>
      around(element).find((it) => /fixed|sticky/.test(getComputedStyle(it).position));

    const lines = [];
    const [walker, range] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), new Range()];
    while (walker.nextNode()) {
      const { parentElement: element, data } = walker.currentNode;
      if (!data.trim() || !isShown(element)) continue;
      range.selectNode(walker.currentNode);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A font's own box is taller than its letters.
        const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
        if (right > left) lines.push({ name: data, element, box, layer: layer(element) });
      }
    }
    const blocks = [...scope.querySelectorAll(".button, .graph, .comment, .advice")]
      .filter(isShown)
      .map((element) => {
        const [name, box] = [
          element.ariaLabel ?? element.className,
          element.getBoundingClientRect(),
        ];
        return { name, element, box, layer: layer(element) };
      });

    const isClipped = ({ element, box }) => {
      const sticksOutOf = (holder) => {
        const { left, right, top, bottom } = holder.getBoundingClientRect();
        const { overflowX, overflowY, display } = getComputedStyle(holder);
        const isFrame = holder.matches("button, label, p, h1, h2, .seat, .board, .card, nav a");
        if (display === "contents" || display === "inline" || holder.matches("html")) return false;
        const sideways = Math.max(left - box.left, box.right - right);
        const upright = Math.max(top - box.top, box.bottom - bottom);
        return (
          ((isFrame || overflowX !== "visible") && sideways > 1) ||
          ((isFrame || overflowY === "hidden") && upright > 1)
        );
      };
      const isOffScreen = box.left < -1 || box.right > document.documentElement.clientWidth + 1;
      const holders = around(element).filter((it) => scope.contains(it));
      return isOffScreen || holders.some(sticksOutOf);
    };
    const collide = (a, b) =>
      a.layer === b.layer &&
      Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left) > 1 &&
      Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top) > 1 &&
      !a.element.contains(b.element) &&
      !b.element.contains(a.element);
    const parts = [...lines, ...blocks];
    const collisions = parts.flatMap((a, index) =>
      parts
        .slice(index + 1)
        .filter((b) => collide(a, b))
        .map((b) => `overlap: ${a.name} / ${b.name}`),
    );
    return [...parts.filter(isClipped).map(({ name }) => `clipped: ${name}`), ...collisions];
  });
}
