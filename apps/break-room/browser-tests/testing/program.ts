import { expect, expectAccessible } from '@critical-mass/harness/page.ts';

export * from '@critical-mass/harness/page.ts';
export * from '@critical-mass/harness/touch.ts';
export * from '@critical-mass/harness/workers.ts';

export async function openProgram(page, id, seed = 1) {
  await page.goto(`./#/${id}?seed=${seed}`);
  await expect(page.locator('.program')).toBeVisible();
}

/** The value of the instrument with this label. */
export const readout = (page, label) =>
  page
    .locator('.readouts > div')
    .filter({ has: page.getByText(label, { exact: true }) })
    .locator('dd');

export const status = (page) => page.locator('.status').first();

/** Runs axe on the screen as it stands, in both themes. */
export async function expectAccessibleNow(page, name = 'the screen') {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page, `${name}, ${colorScheme}`);
  }
}

/** Headless browsers never hide a tab, so this plays the part. */
export async function setHidden(page, isHidden) {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, isHidden);
}
