import { chromium } from '@playwright/test';
import { expect, test } from './testing/app.ts';
import { chromiumLaunch } from '@critical-mass/harness/browsers.ts';
import { draw } from './testing/editor.ts';

/** The share of a canvas's pixels that reach the screen unchanged. Any scaling or half-pixel shift lowers it. */
async function shareOfExactPixels({ screenshot, index }) {
  const canvas = document.querySelectorAll('.board canvas')[index];
  const { width, height } = canvas;
  const { left, top } = canvas.getBoundingClientRect();
  const bytes = Uint8Array.from(atob(screenshot), (character) => character.charCodeAt(0));
  const screen = new OffscreenCanvas(width, height).getContext('2d');
  screen.drawImage(
    await createImageBitmap(new Blob([bytes])),
    -Math.round(left * devicePixelRatio),
    -Math.round(top * devicePixelRatio),
  );
  const [shown, painted] = [screen, canvas.getContext('2d')].map(
    (context) => new Uint32Array(context.getImageData(0, 0, width, height).data.buffer),
  );
  return shown.filter((pixel, at) => pixel === painted[at]).length / shown.length;
}

for (const ratio of [1.5, 3]) {
  test(`tiles are sharp at ${ratio}×`, async ({ baseURL }) => {
    // Emulating a pixel ratio scales the page instead, so this starts a browser that really has it.
    const launch = chromiumLaunch();
    const browser = await chromium.launch({
      ...launch,
      args: [...launch.args, `--force-device-scale-factor=${ratio}`, '--window-size=1011,803'],
    });
    const page = await (await browser.newContext({ viewport: null, deviceScaleFactor: undefined })).newPage();
    await page.goto(`${baseURL}#/edit`);
    await expect(page.locator('.board canvas')).toHaveCount(9);
    await page.keyboard.type('7f');
    await draw(page, [[5, 5]]);
    await page.mouse.move(1, 1);
    await expect(page.locator('.cursor')).toHaveCount(0);
    expect(await page.evaluate(() => devicePixelRatio)).toBe(ratio);
    const screenshot = (await page.screenshot()).toString('base64');
    for (const index of [0, 4, 8])
      expect(await page.evaluate(shareOfExactPixels, { screenshot, index })).toBe(1);
    await browser.close();
  });
}
