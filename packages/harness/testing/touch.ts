export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 3,
};

/** Moves fingers across the screen. Each is a pair of points: where it lands and where it lifts. */
export async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = (share) =>
    fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  for (let count = 1; count <= fingers.length; count++) await send('touchStart', at(0).slice(0, count));
  for (let step = 1; step <= 8; step++) await send('touchMove', at(step / 8));
  // A finger that lifts at speed starts a fling, which swallows the next tap.
  await page.waitForTimeout(150);
  await send('touchEnd', []);
  await session.detach();
  await page.waitForTimeout(100);
}
