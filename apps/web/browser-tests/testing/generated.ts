import { button, expect, pressMoves } from './app.ts';

/** A puzzle takes seconds to generate, and longer on a busy machine. */
export const expectPlay = (page) => expect(page.getByTestId('clock')).toBeVisible({ timeout: 60_000 });

/** A generated room, as the app has cached it. */
export async function generated(page, name) {
  await expectPlay(page);
  const entry = await page.evaluate((key) => localStorage.getItem(key), `critical-mass.generated.${name}`);
  return JSON.parse(entry).level;
}

export async function escapeFrom(page, name) {
  await pressMoves(page, (await generated(page, name)).solution);
  await expect(button(page, 'Copy my result')).toBeVisible();
}
