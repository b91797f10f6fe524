// The marbles as they are drawn.
import { expect } from "@playwright/test";
import { counts } from "./positions.js";
import { shownCounts } from "./table.js";

/** Each marble's colour, its centre on the board, and the index of the bowl that it is over. */
export function marbles(page) {
  return page.locator("[data-position]").evaluate((board) => {
    const origin = board.getBoundingClientRect();
    const bowls = [...board.querySelectorAll(".bowl")].map((bowl) => bowl.getBoundingClientRect());
    return [...board.querySelectorAll(".marbles i")].map((marble) => {
      const { left, top, width, height } = marble.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      return {
        colour: getComputedStyle(marble).backgroundPositionX,
        centre: [Math.round(x - origin.x), Math.round(y - origin.y)],
        bowl: bowls.findIndex((it) => it.left < x && x < it.right && it.top < y && y < it.bottom),
      };
    });
  });
}

/** The ring around the bowl of `pit`, as a value of `outline`. Empty where it has none. */
export function ring(pit) {
  return pit.locator(".bowl").evaluate((bowl) => {
    const { content, outline, outlineColor } = getComputedStyle(bowl, "::after");
    return content === "none" || outlineColor === "rgba(0, 0, 0, 0)" ? "" : outline;
  });
}

/** Every marble lies in a bowl, and both the marbles and the numbers are those of `position`. */
export async function expectMarbles(page, position) {
  const expected = counts(position).flatMap((count, bowl) => Array(count).fill(bowl));
  const bowls = async () => (await marbles(page)).map(({ bowl }) => bowl).sort((a, b) => a - b);
  await expect.poll(bowls).toEqual(expected);
  expect(await shownCounts(page)).toEqual(counts(position));
}
