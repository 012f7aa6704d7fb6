/** Longer than the gap in a double tap. */
const PAUSE_MS = 400;

export async function tapAt(page, { x, y }) {
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(PAUSE_MS);
}

/** The taps carry their own times, so that a busy machine cannot part them. */
export async function doubleTap(page, point) {
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [point] : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + index * 0.07 });
    await page.waitForTimeout(70);
  }
  await page.waitForTimeout(PAUSE_MS);
}
