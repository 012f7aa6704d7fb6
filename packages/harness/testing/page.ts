import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { createServer } from 'node:http';

export { expect };

export const test = base.extend({
  /** Every test also fails on an uncaught error or a breach of the content policy. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Starts servers on loopback for one test, and gives their addresses. */
  // eslint-disable-next-line no-empty-pattern
  serve: async ({}, use) => {
    const servers = [];
    await use(async (handler) => {
      const server = createServer(handler);
      servers.push(server);
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function centreOf(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger()]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

export async function chooseFile(page, trigger, contents, name = 'room.json') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), trigger()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
}

export async function expectAccessible(page, name) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
      name,
    )
    .toEqual([]);
}
