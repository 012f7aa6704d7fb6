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

test.each([
  [2 ** 20, /^$/],
  [2 ** 20 + 1, /^warning: This link is too long to open in Firefox: it has 1,048,577 characters/],
  [2 ** 21 + 1, /^warning: This link is too long to open in Chrome or Firefox/],
])('prints a link of %i characters, and warns if a browser would refuse it', async (length, warning) => {
  const linkFrom = (base) => command(['link', fileWith(LEVEL), '--base', base]);
  const shortest = (await linkFrom('https://example.org/')).lines[0].length;
  const { status, lines, err } = await linkFrom(`https://example.org/${'a'.repeat(length - shortest)}`);
  expect([status, lines.map((line) => line.length)]).toEqual([0, [length]]);
  expect(err).toMatch(warning);
});

test('warns of a link that would unpack to more than the limit', async () => {
  const level = { description: '\x80'.repeat(2000), title: '\x80'.repeat(200), author: '\x80'.repeat(200) };
  const rows = ['#'.repeat(64), `D@${'.'.repeat(61)}#`, ...Array(20).fill('#'.repeat(64))];
  const pack = Buffer.from(JSON.stringify({ levels: Array(1000).fill({ ...level, rows }) }), 'latin1');
  const { status, err } = await command(['link', fileWith(pack), '--encoding', 'windows-1252']);
  expect([status, err]).toEqual([0, expect.stringMatching(/^warning: This link will not open/)]);
});
