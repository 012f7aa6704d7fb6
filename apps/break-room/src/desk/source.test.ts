import { expect, test } from 'vitest';
import { MAX_BYTES, readSource } from './source.ts';

const opened = (...parts) => readSource({ file: new File(parts, 'data.csv') });
const latin = (text) => Buffer.from(text, 'latin1');

test('UTF-8 opens with or without a byte-order mark, and UTF-16 with one', async () => {
  for (const bytes of [
    Buffer.from('żar;1'),
    Buffer.from('\ufeffżar;1'),
    Buffer.from('\ufeffżar;1', 'utf16le'),
  ])
    expect(await opened(bytes)).toEqual({ value: 'żar;1' });
});

test.each([
  [latin('x;y\nD\xb3ugo\x9c\xe6;1'), 2, 'windows-1250', 'x;y\nDługość;1'],
  [latin('Gr\xf6\xdfe in m\xb3;1'), 1, 'windows-1252', 'Größe in m³;1'],
  [Buffer.from('żar;1', 'utf16le'), 1, 'utf-16le', 'żar;1'],
])(
  'another encoding is never guessed, and opens once it is chosen: %#',
  async (bytes, line, encoding, text) => {
    const file = new File([bytes], 'data.csv');
    expect(await readSource({ file })).toEqual({ problem: { code: 'encoding', line } });
    expect(await readSource({ file, encoding })).toEqual({ value: text });
  },
);

test('a file with a byte-order mark and a bad byte is damaged', async () => {
  expect(await opened('\ufeffx\n', latin('\xb3'))).toEqual({
    problem: { code: 'damaged', line: 2, encoding: 'UTF-8' },
  });
});

test('what is not text is refused by its kind', async () => {
  expect(await opened(latin('PK\x03\x04rest'))).toEqual({ problem: { code: 'workbook' } });
  expect(await opened(latin('%PDF-1.7\n%\xe2\xe3'))).toEqual({ problem: { code: 'notText' } });
  expect(await opened(latin('\x89PNG\r\n\x1a\n\0\0\0\r'))).toEqual({ problem: { code: 'notText' } });
});

test('over 16 MiB is refused without being read, and exactly 16 MiB opens', async () => {
  const unread = { size: MAX_BYTES + 1, arrayBuffer: () => expect.unreachable() };
  expect(await readSource({ file: unread })).toEqual({ problem: { code: 'tooLarge', bytes: MAX_BYTES + 1 } });
  expect((await opened('1'.repeat(MAX_BYTES))).value).toHaveLength(MAX_BYTES);
});
