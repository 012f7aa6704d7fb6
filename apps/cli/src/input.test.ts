import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command, endless, fileWith, folderWith, LEVEL, NO_HOMER, ROWS } from './testing/command.ts';

const TEXT = ROWS.join('\r\n');

test.each([
  ['a level file', () => fileWith(LEVEL)],
  ['a text room', () => fileWith(TEXT, 'room.txt')],
  ['a UTF-16 file', () => fileWith(Buffer.from(`\ufeff${TEXT}`, 'utf16le'))],
  ['standard input', () => '-'],
  ['a json link', () => `https://example.org/#/play?json=${encodeURIComponent(JSON.stringify(LEVEL))}`],
  ['a z link', async () => (await command(['link', fileWith(LEVEL)])).out.trim()],
  ['a file that holds a link', async () => fileWith((await command(['link', fileWith(LEVEL)])).out)],
])('reads %s', async (_, makeInput) => {
  const { status, out, err } = await command(['export', await makeInput()], { stdin: TEXT });
  expect({ status, err, rows: JSON.parse(out).rows }).toEqual({ status: 0, err: '', rows: ROWS });
});

test.each([
  [() => join(folderWith({}), 'gone.json'), /gone\.json: There is no such file\.$/],
  [() => folderWith({}), /This is a directory/],
  [() => 'x'.repeat(5000), /^error: x+…x+: It cannot be read: name too long\.$/],
  [() => fileWith(''), /nothing here to read/],
  [() => fileWith('{\n"rows": [1 2]}'), /level\.json: line 2, column \d+: The JSON is not valid/],
  [() => fileWith({ levels: [LEVEL, NO_HOMER] }), /level 2 "Nobody".*no Homer/],
  [() => 'https://example.org/', /^error: link: This link carries no room/],
  [() => 'https://example.org/#/play?url=https://example.org/a.json', /only points to a file/],
])('names the cause of bad input: %#', async (makeInput, message) => {
  const { status, out, err } = await command(['run', makeInput(), '--json']);
  expect({ status, out }).toEqual({ status: 1, out: '' });
  expect(err.trim().split('\n')).toEqual([expect.stringMatching(message)]);
});

test('reads the first of two links, and warns of the other', async () => {
  const links = ['One', 'Two'].map(
    (title) => `https://example.org/#/play?json=${encodeURIComponent(JSON.stringify({ ...LEVEL, title }))}`,
  );
  const { status, out, err } = await command(['export', '-'], { stdin: links.join('\n') });
  expect([status, JSON.parse(out).title]).toEqual([0, 'One']);
  expect(err).toMatch(/^warning: standard input: There are 2 links/);
});

test('stops reading an input that never ends', async () => {
  const { status, err } = await command(['export', '-'], { stdin: endless('#') });
  expect(status).toBe(1);
  expect(err).toBe('error: standard input: The input is larger than the limit of 8 MiB.\n');
});

test('accepts an input of exactly the limit', async () => {
  const stdin = JSON.stringify(LEVEL).padEnd(8 * 2 ** 20);
  expect((await command(['export', '-'], { stdin })).status).toBe(0);
  expect((await command(['export', '-'], { stdin: `${stdin} ` })).status).toBe(1);
});

test('warns on standard error and goes on', async () => {
  const { status, lines, err } = await command(['run', fileWith({ ...LEVEL, titel: '' }), '--json']);
  expect({ status, count: lines.length }).toEqual({ status: 0, count: 1 });
  expect(err).toMatch(/^warning: .*"titel".*"title"/);
});

test("says that a replay link's moves are not used", async () => {
  const { err } = await command(['run', `#/play?json=${JSON.stringify(LEVEL)}&moves=l`]);
  expect(err).toMatch(/^warning: link: moves: /);
});

test('cuts a long list of errors short', async () => {
  const { err } = await command(['run', fileWith({ levels: Array(25).fill(NO_HOMER) })]);
  expect(err.trim().split('\n').slice(20)).toEqual([expect.stringContaining('and 5 more')]);
});
