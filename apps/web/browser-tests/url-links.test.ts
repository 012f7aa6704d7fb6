import { button, expect, test, TWO_OF_A_KIND } from './testing/app.ts';

const OPEN_TO_ALL = { 'access-control-allow-origin': '*' };
const openUrl = (page, address) => page.goto(`./#/play?url=${encodeURIComponent(address)}`);

test('a file is fetched only after the player agrees, and with no credentials', async ({
  page,
  context,
  serve,
}) => {
  const requests = [];
  const host = await serve(({ headers }, response) => {
    requests.push(headers);
    response
      .writeHead(200, OPEN_TO_ALL)
      .end(Buffer.from(`\ufeff${JSON.stringify(TWO_OF_A_KIND)}`, 'utf16le'));
  });
  await context.addCookies([{ name: 'secret', value: '1', url: host }]);
  await openUrl(page, `${host}/room.json`);
  await expect(button(page, 'Download it')).toBeVisible();
  expect(requests).toEqual([]);
  await button(page, 'Download it').click();
  await expect(page.getByRole('heading', { name: 'Two of a kind' })).toBeVisible();
  expect(requests.map(({ cookie, referer }) => [cookie, referer])).toEqual([[undefined, undefined]]);
});

for (const [name, answer, message] of [
  [
    'a missing file',
    (response) => response.writeHead(404, OPEN_TO_ALL).end(),
    'There is no file at that address',
  ],
  ['a private file', (response) => response.writeHead(403, OPEN_TO_ALL).end(), 'refused to give the file'],
  [
    'a blocked cross-origin read',
    (response) => response.end(JSON.stringify(TWO_OF_A_KIND)),
    'may not let other sites read',
  ],
  [
    'an HTML page',
    (response) => response.writeHead(200, OPEN_TO_ALL).end('\n<!DOCTYPE html><p>Hi'),
    'is a web page',
  ],
  [
    'a file that outgrows the limit',
    (response) => response.writeHead(200, OPEN_TO_ALL).write(' '.repeat(9 * 2 ** 20)),
    'larger than the limit',
  ],
  [
    'a server that never finishes',
    (response) => response.writeHead(200, OPEN_TO_ALL).write('{'),
    'took too long',
  ],
  [
    'a file with an error',
    (response) => response.writeHead(200, OPEN_TO_ALL).end('{"version": 2}'),
    'Update Critical Mass',
  ],
]) {
  test(`${name} is explained`, async ({ page, serve }) => {
    await openUrl(page, await serve((_request, response) => answer(response)));
    await button(page, 'Download it').click();
    await expect(page.getByRole('alert')).toContainText(message, { timeout: 40_000 });
  });
}

test('only an http or https address without a password is offered', async ({ page, serve }) => {
  const withPassword = (await serve(() => undefined)).replace('//', '//user:secret@');
  for (const address of ['javascript:void(0)', 'data:,{}', 'room.json', withPassword]) {
    await openUrl(page, address);
    await expect(page.getByText(address, { exact: true })).toBeVisible();
    await expect(page.getByRole('alert')).toContainText('only from an http or https address');
    await expect(button(page, 'Download it')).toHaveCount(0);
  }
});
