import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { command, fileWith, jsonLines, LEVEL } from './testing/command.ts';

const titled = (title) => JSON.stringify({ ...LEVEL, title }, null, 2);
const LEGACY = Buffer.from(titled('P\xb9czek'), 'latin1');
const UNMARKED = Buffer.from(titled('Pączek'), 'utf16le');
const titleIn = ({ out }) => JSON.parse(out).title;

test.each(['play', 'run', 'check', 'solve', 'link', 'export'])('%s takes --encoding', async (name) => {
  const refused = await command([name, fileWith(LEGACY)]);
  expect(refused.status).toBe(1);
  expect(refused.err).toMatch(/line 2, column 14: The text is not valid UTF-8\. .*--encoding.*windows-1250/);
  const plain = await command([name, fileWith(titled('Pączek'))]);
  const named = await command([name, fileWith(LEGACY), '--encoding', 'cp1250']);
  const withoutPath = ({ status, out, err }) => [status, out.replace(/\S*level\.json/g, ''), err];
  expect(withoutPath(named)).toEqual(withoutPath(plain));
});

test('standard input has an encoding too', async () => {
  const stdin = Readable.from([LEGACY]);
  expect(titleIn(await command(['export', '-', '--encoding', 'windows-1250'], { stdin }))).toBe('Pączek');
});

test('UTF-16 without a mark is pointed to its own names', async () => {
  expect((await command(['export', fileWith(UNMARKED)])).err).toContain('such as utf-16le or utf-16be.');
  expect(titleIn(await command(['export', fileWith(UNMARKED), '--encoding', 'UTF-16LE']))).toBe('Pączek');
});

test('a byte-order mark outranks the option', async () => {
  const marked = fileWith(`\ufeff${titled('Pączek')}`);
  expect(titleIn(await command(['export', marked, '--encoding', 'latin2']))).toBe('Pączek');
});

test.each([
  [UNMARKED, ['--encoding', 'cp1250'], /not valid Windows-1250/],
  [Buffer.concat([Buffer.from('\ufeff'), LEGACY]), [], /marked as UTF-8, but is damaged here/],
  [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\r', 'latin1'), [], /not text at all/],
])('bytes that are not valid are one line of check --json: %#', async (bytes, options, message) => {
  const result = await command(['check', fileWith(bytes), '--json', ...options]);
  const error = { message: expect.stringMatching(message), place: expect.stringMatching(/^line \d/) };
  expect([result.status, jsonLines(result)]).toEqual([1, [{ ok: false, errors: [error], warnings: [] }]]);
});

test('a Sokoban file is called that, whatever its encoding', async () => {
  const file = fileWith(Buffer.from('; Fran\xe7ois\n\n#####\n#@$.#\n#####\n', 'latin1'));
  expect((await command(['check', file])).err).toContain('Sokoban');
});

test('an unknown encoding is wrong usage', async () => {
  const { status, err } = await command(['export', fileWith(LEVEL), '--encoding', 'polish']);
  expect([status, err]).toEqual([2, expect.stringMatching(/'polish' is invalid.*windows-1250/)]);
});
