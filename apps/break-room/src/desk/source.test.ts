import { expect, test } from 'vitest';
import { MAX_BYTES, readSource } from './source.ts';

const opened = (...parts) => readSource(new File(parts, 'data.csv'));
const latin = (text) => Buffer.from(text, 'latin1');

test('UTF-8 and UTF-16 open, with or without a byte-order mark', async () => {
  for (const bytes of [
    Buffer.from('żar;1'),
    Buffer.from('\ufeffżar;1'),
    Buffer.from('\ufeffżar;1', 'utf16le'),
  ])
    expect(await opened(bytes)).toEqual({ value: { text: 'żar;1', notes: [] } });
});

test.each([
  ['D\xb3ugo\x9c\xe6;1', 'Długość;1', 'Windows-1250'],
  ['P\xb3yn;1', 'Płyn;1', 'Windows-1250'],
  ['Gr\xf6\xdfe in m\xb3;1', 'Größe in m³;1', 'Windows-1252'],
  ['\xbfQu\xe9?;\xa35', '¿Qué?;£5', 'Windows-1252'],
])('an old code page opens, and says so: %#', async (bytes, text, name) => {
  expect(await opened(latin(bytes))).toEqual({ value: { text, notes: [{ code: 'codePage', name }] } });
});

test('what is not text is refused by its kind', async () => {
  expect(await opened(latin('PK\x03\x04rest'))).toEqual({ problem: { code: 'workbook' } });
  expect(await opened(latin('\x89PNG\r\n\x1a\n\0\0\0\r'))).toEqual({ problem: { code: 'notText' } });
});

test('over 16 MiB is refused without being read, and exactly 16 MiB opens', async () => {
  const unread = { size: MAX_BYTES + 1, arrayBuffer: () => expect.unreachable() };
  expect(await readSource(unread)).toEqual({ problem: { code: 'tooLarge', bytes: MAX_BYTES + 1 } });
  expect((await opened('1'.repeat(MAX_BYTES))).value.text).toHaveLength(MAX_BYTES);
});
