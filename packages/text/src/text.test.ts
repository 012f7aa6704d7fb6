import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';
import { ENCODINGS, firstFitting, isEncoding, markedEncoding, nameOf } from './encodings.ts';
import { previewOf } from './preview.ts';

const raw = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');

test('any text comes back whole from UTF-8 and from marked UTF-16, whatever else was chosen', () => {
  const texts = fc.string({ unit: 'binary' }).map((text) => `a${text.replaceAll('\0', '')}\ufffd`);
  fc.assert(
    fc.property(texts, fc.constantFrom(...Object.keys(ENCODINGS)), (text, chosen) => {
      const marked = `\ufeff${text}`;
      expect(decodeText(Buffer.from(text))).toEqual({ text, fault: null });
      for (const bytes of [Buffer.from(marked), utf16(marked), utf16(marked).swap16()])
        expect(decodeText(bytes, chosen)).toEqual({ text, fault: null });
    }),
  );
});

test.each([
  ['windows-1250', raw('P\xb9czek \x9cwi\xeaty'), 'Pączek święty'],
  ['latin2', raw('P\xb1czek \xb6wi\xeaty'), 'Pączek święty'],
  ['cp1252', raw('\x80 5 \x96 Gr\xf6\xdfe'), '€ 5 – Größe'],
  ['windows-1251', raw('\xc4\xee\xec'), 'Дом'],
  ['shift_jis', raw('\x91\x71\x8c\xc9'), '倉庫'],
  ['utf-16le', utf16('{łoś}'), '{łoś}'],
  ['utf-16be', utf16('{ascii}').swap16(), '{ascii}'],
])('%s is a fault until it is named', (encoding, bytes, text) => {
  expect(decodeText(bytes).fault).toMatchObject({ line: 1 });
  expect(decodeText(bytes, encoding)).toEqual({ text, fault: null });
});

test.each([
  ['after LF', raw('a\n\nbc\xb9'), 'utf-8', 3, 3],
  ['after CRLF and CR', raw('a\r\nb\rc\xb9'), 'utf-8', 3, 2],
  ['after a mark', raw('\xef\xbb\xbfab\xb9'), 'utf-8', 1, 3],
  ['in a cut character', Buffer.from('ż\nż').subarray(0, -1), 'utf-8', 2, 1],
  ['in half a UTF-16 unit', utf16('\ufeffa\nbc').subarray(0, -1), 'utf-8', 2, 2],
  ['in a byte that the chosen encoding lacks', raw('a\xd2'), 'windows-1253', 1, 2],
])('a fault has its place: %s', (_name, bytes, encoding, line, column) => {
  expect(decodeText(bytes, encoding).fault).toEqual({ line, column });
});

test.each([
  ['a code page', raw('P\xb9czek'), 'windows-1250'],
  ['unmarked UTF-16', utf16('{"rows": []}'), 'utf-16le'],
  ['a picture', raw('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), undefined],
  ['damaged text with a mark', raw('\xef\xbb\xbfP\xb9czek'), undefined],
])('the first encoding to offer for %s', (_name, bytes, encoding) => {
  expect(firstFitting(bytes)).toBe(encoding);
});

test('encodings are known by the labels of the standard', () => {
  expect([...Object.keys(ENCODINGS), 'CP1250', 'utf8'].filter((label) => !isEncoding(label))).toEqual([]);
  expect(['', 'klingon', 'constructor', 'iso-2022-kr'].filter(isEncoding)).toEqual([]);
  expect(['cp1250', 'latin2'].map(nameOf)).toEqual(['Windows-1250', 'ISO-8859-2']);
  expect([utf16('\ufeffa'), raw('a')].map(markedEncoding)).toEqual(['UTF-16LE', null]);
});

test('a preview shows the letters that tell encodings apart, however far in', () => {
  expect(previewOf(`${'plain\n'.repeat(1000)}  "title": "Łoś",\r\nplain\nP\x9ać`)).toEqual([
    '"title": "Łoś",',
    'P\ufffdć',
  ]);
  expect(previewOf(`${'x'.repeat(5000)}ą${'y'.repeat(5000)}`)).toEqual([
    `...${'x'.repeat(24)}ą${'y'.repeat(39)}...`,
  ]);
  expect(previewOf('ą\n'.repeat(100))).toHaveLength(5);
  expect(previewOf('one\r\ntwo')).toEqual(['one', 'two']);
});
