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

/** Taps one spot twice. The events carry their own times, so a busy machine changes nothing. */
export async function tapTwice(page, target, millisApart) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const start = Date.now();
  for (const millis of [start, start + millisApart]) {
    const touch = (event) =>
      devtools.send("Input.dispatchTouchEvent", { ...event, timestamp: millis / 1000 });
    await touch({ type: "touchStart", touchPoints });
    await touch({ type: "touchEnd", touchPoints: [] });
    // Two frames, in which the page changes under the finger.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }
}
