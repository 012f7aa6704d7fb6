import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { command, fileWith, LEVEL } from '../testing/command.ts';

test("links to serve's default address, with the level in zlib form", async () => {
  const { out } = await command(['link', fileWith(LEVEL)]);
  const [, payload] = /^http:\/\/127\.0\.0\.1:1600\/#\/play\?z=([\w-]+)&v=1\n$/.exec(out);
  expect(JSON.parse(inflateSync(Buffer.from(payload, 'base64url')))).toEqual({ version: 1, ...LEVEL });
});

test.each([
  ['https://example.org/game/', 'https://example.org/game/'],
  ['https://example.org/game/#/edit', 'https://example.org/game/'],
  ['https://example.org/my game/', 'https://example.org/my%20game/'],
])('takes the base %s', async (base, start) => {
  const { out } = await command(['link', fileWith(LEVEL), '--base', base]);
  expect(out.split('#/play?z=')[0]).toBe(start);
});
