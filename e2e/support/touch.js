// A phone, and a finger that can stay on the screen.
import { devices } from "@playwright/test";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const IPHONE = { ...PHONE, userAgent: devices["iPhone 15"].userAgent };

/** Puts a finger on `target`, and gives a function that lifts it, after a `slide` to the side. */
export async function holdFinger(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const middle = { x: x + width / 2, y: y + height / 2 };
  await touch("touchStart", [middle]);
  return async (slide = 0) => {
    if (slide) await touch("touchMove", [{ ...middle, x: middle.x + slide }]);
    await touch("touchEnd", []);
  };
}
