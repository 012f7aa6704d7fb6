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

/** Holds back the generator's script, so that a room stays in the making until the returned function is called. */
export async function holdGenerator(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(/generator\.worker/, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}
