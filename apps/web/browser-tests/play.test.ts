import { readFile } from 'node:fs/promises';
import { button, expect, ITS_SOLUTION, linkTo, pressMoves, test, TWO_OF_A_KIND } from './testing/app.ts';

const clock = (page) => page.getByTestId('clock');

test('the standard room can be escaped', async ({ page }) => {
  const { solution } = JSON.parse(await readFile('../../packages/campaign/rooms/standard.json', 'utf8'));
  await page.goto('./#/play');
  await expect(clock(page)).toHaveText('16:00:00');
  await pressMoves(page, solution);
  await expect(page.getByRole('heading', { name: /^Escaped in/ })).toBeVisible();
});

test('Space drops a donut even after a button was clicked', async ({ page }) => {
  await page.goto(linkTo(TWO_OF_A_KIND));
  await button(page, 'Restart').click();
  await pressMoves(page, 'ux');
  await expect(page.getByTestId('donuts')).toHaveText('4');
});

test('the site works under a sub-path, and asks nothing of another host', async ({
  page,
  baseURL,
  serve,
}) => {
  const host = await serve(async (request, response) => {
    if (!request.url.startsWith('/games/cm/')) return response.writeHead(404).end();
    const file = await fetch(new URL(request.url.slice('/games/cm/'.length), baseURL));
    response.writeHead(file.status, { 'content-type': file.headers.get('content-type') ?? '' });
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(`${host}/games/cm/${linkTo(TWO_OF_A_KIND)}`);
  await expect(clock(page)).toHaveText('16:00:00');
  await pressMoves(page, ITS_SOLUTION);
  await expect(page.getByRole('heading', { name: 'Escaped in 16 s' })).toBeVisible();
  await button(page, 'Edit a copy').click();
  await expect(page.getByRole('application', { name: 'Room' })).toBeVisible();
  expect(asked.filter((url) => !url.startsWith(`${host}/games/cm/`))).toEqual([]);
});

test('the JSON Schema is published', async ({ request }) => {
  const schema = await (await request.get('level.schema.json')).json();
  expect(schema.anyOf[0].required).toEqual(['rows']);
});
