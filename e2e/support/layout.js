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
        if (width === 0 || height === 0)
          return part.matches(".board, .seat, .button:not(.warning ~ .controls > :nth-child(3))");
        const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
        const isOff = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
        return isOff || !onTop?.closest(".table");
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

/** The texts in `scope` that stick out of the box that holds them. */
export function clippedText(scope) {
  const boxes = scope
    .locator("button:not([data-pit]), label, a, p, h1, h2, .seat, .tally")
    .filter({ visible: true });
  return boxes.evaluateAll((boxes) => {
    const sticksOut = (box) => {
      const [outer, range] = [box.getBoundingClientRect(), document.createRange()];
      const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        if (walker.currentNode.parentElement.closest(".unseen")) continue;
        range.selectNode(walker.currentNode);
        const { left, right, top, bottom, width } = range.getBoundingClientRect();
        const sideways = Math.max(outer.left - left, right - outer.right);
        // A font's own box is taller than a tight line.
        if (width && (sideways > 1 || Math.max(outer.top - top, bottom - outer.bottom) > 5))
          return true;
      }
      return false;
    };
    return boxes.filter(sticksOut).map((box) => box.textContent);
  });
}
